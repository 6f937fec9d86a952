"""Advice about the shape of a learner's file: a missing `guess`, or code that can never run.

A "fact" is a value that `guess` may ask for by naming it as a parameter, such as `low` or `high`.
"""

import ast
from collections.abc import Collection, Iterator
from itertools import pairwise

from guess_tui.bot.faults import FIRST_LINE, Fault, did_you_mean
from guess_tui.bot.program import Program
from guess_tui.bot.syntax_tree import assigned_in, find_all, names_called_in
from guess_tui.engine.language import tr
from guess_tui.engine.text import join_words
from guess_tui.games.teasers import TEASERS

MAX_FUNCTIONS_NAMED = 3


def unreachable_code(program: Program) -> Iterator[Fault]:
    """Yield a fault for code that never runs, since the learner may think that it does."""
    for owner in ast.walk(program.tree):
        for block in (vars(owner).get("body"), vars(owner).get("orelse")):
            if isinstance(block, list):  # the body of a lambda, for example, is not
                yield from _code_after_return(block, owner, program)
                yield from _unused_guess_functions(block, owner, program)


def _code_after_return(block: list[ast.stmt], owner: ast.AST, program: Program) -> Iterator[Fault]:
    """Point at the statement after the block's first `return`. `owner` holds the block."""
    for statement, following in pairwise(block):
        if not isinstance(statement, ast.Return):
            continue
        what = tr("This never runs: the return on line {line} comes first.", line=statement.lineno)
        if not isinstance(following, ast.Return):
            advice = ""
        elif isinstance(owner, ast.If):
            advice = tr(
                "If this line is for the other case, move it left until it starts under the if."
            )
        else:
            advice = tr("A function ends at its first return. Keep only the one that you want.")
        yield Fault("unused", what, advice, program.place(following.lineno))
        return


def _unused_guess_functions(
    block: list[ast.stmt], owner: ast.AST, program: Program
) -> Iterator[Fault]:
    """Point at each `def guess` in the block that another one plays in place of."""
    definitions: list[ast.stmt] = [statement for statement in block if _defines_guess(statement)]
    if not definitions:
        return
    never_calls_those_inside = _defines_guess(owner) and "guess" not in names_called_in(owner)
    if isinstance(owner, ast.FunctionDef) and never_calls_those_inside:
        definitions.append(owner)  # the outer `guess` plays, so all of those inside it are unused
    *unused, playing = definitions  # each `def` replaces the one before it
    for definition in unused:
        what = tr(
            "The game never calls this guess. It calls the one on line {line}.", line=playing.lineno
        )
        advice = tr("Keep only one function called guess.")
        yield Fault("unused", what, advice, program.place(definition.lineno))


def _defines_guess(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef) and node.name == "guess"


def has_a_guess(program: Program) -> bool:
    """Return whether the file defines or imports something called `guess`."""
    imported = [alias.asname or alias.name for alias in find_all(ast.alias, program.tree)]
    return "guess" in program.functions or "guess" in imported


def no_guess(program: Program) -> Fault:
    """Explain why running the file left no function called `guess`."""
    if "guess" in program.functions:
        return _hidden_guess(program)
    advice = tr("Write one that begins like this: {code}", code=FIRST_LINE)
    if "input" in names_called_in(program.tree):
        whole_game = tr(
            "With input(), this is a whole game that asks a person. A bot is one function that"
            " does the guessing."
        )
        advice = f"{whole_game} {advice}"
    elif program.functions:
        advice = tr(
            "It has {names}. The one that plays must be called guess, in small letters.",
            names=join_words(list(program.functions)[:MAX_FUNCTIONS_NAMED]),
        )
    return Fault("missing", tr("{file} has no function called guess.", file=program.name), advice)


def _hidden_guess(program: Program) -> Fault:
    """Explain a `def guess` that is inside something else, or whose name a variable took."""
    function = program.functions["guess"]
    variables = assigned_in(program.tree)
    is_indented = function.col_offset > 0
    line = function.lineno
    advice = ""
    if is_indented:
        advice = tr("Begin its def at the left edge, so that it is inside nothing else.")
    elif "guess" in variables:
        advice = tr("This line makes a variable that is also called guess. Rename the variable.")
        line = variables["guess"]
    what = tr("The game cannot find your function guess.")
    return Fault("missing", what, advice, program.place(line))


def unknown_fact(name: str, facts: Collection[str], program: Program) -> Fault:
    """Explain that `guess` has a parameter which is not one of this game's facts."""
    what = tr("guess asks for {name}, which this game does not give.", name=name)
    hint = where_to_find(name) or did_you_mean(name, facts)
    choices = tr("Choose from {names}.", names=join_words(facts))
    function = program.functions.get("guess")
    place = program.place(function.lineno) if function else None
    return Fault("unknown", what, f"{hint} {choices}".strip(), place)


def where_to_find(name: str) -> str:
    """Explain a name that learners expect to be a fact of this game. For any other, return ""."""
    if name in ("lives", "coins"):
        return tr("The lives, or coins, that you still have are called left.")
    if name == "secret":
        return tr("Your function is never told the secret. It has to find it.")
    # A brain teaser is a game with other rules, and may offer facts of its own, such as `eggs`.
    for teaser in TEASERS:
        rules = teaser.at_level(1)
        if name in rules.bot_facts(rules.start):
            title = tr(rules.MENU_OPTION.title)
            return tr("You can ask for {name} in the game {game}.", game=title, name=name)
    return ""
