"""Advice for a bot whose `guess` returned something that the game cannot use.

`line` is always the number of the line that returned it. A "fact" is a value that `guess` may ask
for by naming it as a parameter, such as `low` or `high`. The number HUGE stands for any guess that
was too large to pass on, or was NaN, so no message quotes it.
"""

import ast
import reprlib
from collections.abc import Sequence

from guess_tui.bot.faults import Fault
from guess_tui.bot.program import Program
from guess_tui.bot.replies import HUGE
from guess_tui.bot.syntax_tree import find_all, names_called_in, names_in, nodes_in_scope
from guess_tui.bot.trial import Trial
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import join_words

RETURNED_BY_TYPE = {
    "NoneType": translatable("guess returned nothing. It must return a number."),
    "ellipsis": translatable("guess returned three dots. It must return a number."),
    "str": translatable("guess returned text. It must return a number."),
    "bool": translatable("guess returned True or False. It must return a number."),
    "list": translatable("guess returned a list. It must return one number."),
    "tuple": translatable("guess returned several things. It must return one number."),
    "function": translatable("guess returned a function. It must return a number."),
}
RETURNED_ANOTHER_TYPE = translatable(
    "guess returned something of type {kind}. It must return a number."
)


def not_a_number(type_name: str, program: Program, line: int) -> Fault:
    """Explain that `guess` returned a value of this type."""
    what = tr(RETURNED_BY_TYPE.get(type_name, RETURNED_ANOTHER_TYPE), kind=type_name)
    returns = program.nodes_at(ast.Return, line)
    if type_name == "NoneType" and not returns:
        advice = _advise_on_missing_return(program.scope_at(line))
    else:
        expression = returns[0].value if returns else None
        advice = _advise_on_returned_expression(type_name, expression, program)
    return Fault(type_name, what, advice)


def _advise_on_missing_return(function: ast.AST) -> str:
    if any(isinstance(node, ast.Return) for node in nodes_in_scope(function)):
        return tr(
            "The function ended before it reached a return. Add a return for the missing case."
        )
    if "print" in names_called_in(function):
        return tr("It has no return. print only shows a number. Use return to give it to the game.")
    return tr("It has no return. End it with return and your guess.")


def _advise_on_returned_expression(
    type_name: str, expression: ast.expr | None, program: Program
) -> str:
    """Advise on the code after `return`, which gave this type. Return "" if no cause is sure."""
    match type_name, expression:
        case "NoneType", None:
            return tr("Put your guess after return, on the same line.")
        case "NoneType", ast.Call(func=ast.Name("print")):
            return tr(
                "Remove print from this line. print only shows a number, and returns nothing."
            )
        case "NoneType", ast.Call(func=ast.Name(name)) if name in program.functions:
            return tr("{name} returned nothing. Give it a return for every case.", name=name)
        case "ellipsis", _:
            return tr("Put your guess in place of the dots.")
        case "str", ast.Constant() | ast.JoinedStr():
            return tr(
                "Quotation marks make text. Return a number or a calculation, with no quotation"
                " marks."
            )
        case "function", ast.Name(name) if name != "guess":
            return tr("To use {name}, put brackets after it, with its values.", name=name)
        case "list", ast.List(elts=[_]):
            return tr("Remove the square brackets.")
        case "list" | "tuple", _:
            return tr("Return just one number. The game calls guess again for the next turn.")
    return ""


def not_whole(number: float, program: Program, line: int) -> Fault:
    """Explain that `guess` returned a fraction, and name `/` if that helped to make it."""
    divisions = find_all(ast.Div, *_expressions_behind_return(program, line))
    advice = tr("/ gives a number with a decimal point. // gives a whole one.") if divisions else ""
    return Fault("fraction", tr("{number} is not a whole number.", number=number), advice)


def _expressions_behind_return(program: Program, line: int) -> list[ast.expr]:
    """Return what this line returns, and what its function assigns to the variables in that."""
    expressions = [each.value for each in program.nodes_at(ast.Return, line) if each.value]
    assignments = find_all(ast.Assign, program.scope_at(line))
    # From the bottom up, so that a chain is followed: `return a`, then `a = b`, then `b = n / 2`.
    for assignment in sorted(assignments, key=lambda each: each.lineno, reverse=True):
        if names_in(*assignment.targets) & names_in(*expressions):
            expressions.append(assignment.value)
    return expressions


def refused(number: int, game: Trial, wanted_facts: Sequence[str], program: Program) -> Fault:
    """Explain a guess that the rules refuse: a repeat, or one outside the game's range.

    The advice gives the facts of the call. It never guesses which calculation was meant.
    """
    span = game.rules.span
    if number in game.guesses:
        what = tr("It guessed {number} again.", number=number)
    elif number == HUGE:
        what = tr("Its guess is not from {low} to {high}.", low=span.low, high=span.high)
    else:
        what = tr(
            "{number} is not from {low} to {high}.", number=number, low=span.low, high=span.high
        )
    return Fault("refused", what, _explain_call(number, game, wanted_facts, program))


def advise_on_impossible_guess(game: Trial, wanted_facts: Sequence[str], program: Program) -> str:
    """Explain the game's first guess that earlier answers had ruled out. Return "" if none was."""
    for turn in game.turns:
        if turn.was_ruled_out:
            return _explain_call(
                turn.guess, game.after_turn(turn.number - 1), wanted_facts, program
            )
    return ""


def _explain_call(number: int, game: Trial, wanted_facts: Sequence[str], program: Program) -> str:
    """Say what `guess` was given and what it returned, beside what the secret could be.

    `game` is as it was before the call. `wanted_facts` are the parameters that the game filled in.
    """
    facts = game.facts()
    arguments = ", ".join(f"{name}={_show_briefly(facts[name])}" for name in wanted_facts)
    call = f"guess({arguments})"
    if number == HUGE:
        returned = tr("{call} returned a number that the game cannot use.", call=call)
    else:
        returned = tr("{call} returned {number}.", call=call, number=number)
    possible = game.possible
    if possible.size == 1:
        secret = tr("The secret can only be {number}.", number=possible.low)
    else:
        secret = tr("The secret is from {low} to {high}.", low=possible.low, high=possible.high)
    return f"{returned} {secret} {_advise_on_low_and_high(wanted_facts, program)}".strip()


def _show_briefly(fact: object) -> str:
    """Write a fact as the bot received it. A long list is cut short, and ends in three dots."""
    return reprlib.repr(list(fact) if isinstance(fact, range | tuple) else fact)


def _advise_on_low_and_high(wanted_facts: Sequence[str], program: Program) -> str:
    """Say so if `guess` never got the game's `low` and `high`, or if it overwrites one of them."""
    function = program.functions.get("guess")
    if not function:
        return ""
    not_given = {"low", "high"} - set(wanted_facts)
    uses_one_not_given = bool(not_given & names_in(function))
    if uses_one_not_given or not wanted_facts:
        parameters = dict.fromkeys(["low", "high", *wanted_facts])  # in order, with no repeats
        return tr(
            "The game gives you low and high only if they are in the brackets of guess: {code}",
            code=f"def guess({', '.join(parameters)}):",
        )
    # Look for a constant, as in `low = 1`. `low = low + 1` still uses what the game gave.
    for statement in function.body:
        if isinstance(statement, ast.Assign) and not names_in(statement.value):
            overwritten = [name for name in ("low", "high") if name in names_in(*statement.targets)]
            if overwritten:
                return tr(
                    "Line {line} replaces what the game gave you in {names}.",
                    line=statement.lineno,
                    names=join_words(overwritten),
                )
    return ""
