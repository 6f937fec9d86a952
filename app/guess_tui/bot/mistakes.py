"""Advice on code that runs without an error, but does not play: found by reading that code."""

import ast
from collections.abc import Collection, Iterator
from itertools import pairwise

from guess_tui.bot.faults import FIRST_LINE, Fault, did_you_mean
from guess_tui.bot.program import Program, called_in, every, given_values, names_in, own_nodes
from guess_tui.bot.runner import HUGE, MOST_MEGABYTES, SECONDS_A_FILE, Reply
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.text import join_words
from guess_tui.games.teasers import TEASERS

NOT_NUMBERS = {
    "NoneType": translatable("guess gave back nothing, and not a number."),
    "ellipsis": translatable("guess gave back three dots, and not a number."),
    "str": translatable("guess gave back text, and not a number."),
    "bool": translatable("guess gave back True or False, and not a number."),
    "list": translatable("guess gave back a list, and not one number."),
    "tuple": translatable("guess gave back several things, and not one number."),
    "function": translatable("guess gave back a function, and not a number."),
}

# Before any game


def never_run(program: Program) -> Iterator[Fault]:
    """Code that the learner may think is playing."""
    for node in ast.walk(program.tree):
        for block in (vars(node).get("body"), vars(node).get("orelse")):
            if isinstance(block, list):
                yield from _never_run_in(block, node, program)


def _never_run_in(block: list[ast.stmt], owner: ast.AST, program: Program) -> Iterator[Fault]:
    for first, second in pairwise(block):
        if isinstance(first, ast.Return):
            what = tr("This never runs: the return on line {line} comes first.", line=first.lineno)
            advice = tr("A function ends at its first return. Keep only the one that you want.")
            if isinstance(owner, ast.If):
                advice = tr("If it is for the other case, begin it as far left as the if.")
            is_another = isinstance(second, ast.Return)
            yield Fault("unused", what, advice * is_another, program.place(second.lineno))
            break
    guesses = [each for each in block if isinstance(each, ast.FunctionDef) and each.name == "guess"]
    if (
        isinstance(owner, ast.FunctionDef)
        and owner.name == "guess"
        and "guess" not in called_in(owner)
    ):
        guesses.append(owner)  # it plays, and never calls those that are inside it
    for first in guesses[:-1]:
        what = tr("This guess never plays: the one on line {line} does.", line=guesses[-1].lineno)
        advice = tr("Keep only one function called guess.")
        yield Fault("unused", what, advice, program.place(first.lineno))


def has_a_guess(program: Program) -> bool:
    imported = [each.asname or each.name for each in every(ast.alias, program.tree)]
    return "guess" in (*program.functions, *imported)


def no_guess(program: Program) -> Fault:
    functions, variables = program.functions, given_values(program.tree)
    if function := functions.get("guess"):
        what, line = tr("The game cannot reach the function guess."), function.lineno
        if function.col_offset:
            advice = tr("Begin its def at the left edge, so that it is inside nothing else.")
        elif "guess" in variables:
            advice, line = tr("This line takes its name. Rename the variable."), variables["guess"]
        else:
            advice = ""
        return Fault("missing", what, advice, program.place(line))
    what = tr("{file} has no function called guess.", file=program.name)
    advice = tr("Write one that begins like this: {code}", code=FIRST_LINE)
    if "input" in called_in(program.tree):
        whole_game = tr(
            "With input(), this is a whole game that asks a person. A bot is one function that"
            " does the guessing."
        )
        return Fault("missing", what, f"{whole_game} {advice}")
    if functions:
        advice = tr(
            "It has {names}. The one that plays must be called guess, in small letters.",
            names=join_words(list(functions)[:3]),
        )
    return Fault("missing", what, advice)


def unknown_fact(name: str, facts: Collection[str], program: Program) -> Fault:
    what = tr("guess asks for {name}, which this game does not give.", name=name)
    choice = tr("Choose from {names}.", names=join_words(facts))
    advice = f"{about_a_fact(name) or did_you_mean(name, facts)} {choice}".strip()
    function = program.functions.get("guess")
    return Fault("unknown", what, advice, program.place(function.lineno) if function else None)


def about_a_fact(name: str) -> str:
    """Where to get something that this game does not give by that name."""
    if name in ("lives", "coins"):
        return tr("The lives, or coins, that you still have are called left.")
    if name == "secret":
        return tr("Your function is never told the secret. It has to find it.")
    firsts = [teaser.at_level(1) for teaser in TEASERS]
    if games := [game.ITEM.title for game in firsts if name in game.bot_facts(game.start)]:
        return tr("It is the teaser {game} that gives {name}.", game=tr(games[0]), name=name)
    return ""


# What came back


def not_a_number(kind: str, program: Program, line: int) -> Fault:
    what = NOT_NUMBERS.get(
        kind, translatable("guess gave back something of type {kind}, not a number.")
    )
    return Fault(kind, tr(what, kind=kind), _about_what_came_back(kind, program, line))


def _about_what_came_back(kind: str, program: Program, line: int) -> str:
    returns = program.around(ast.Return, line)
    if kind == "NoneType" and not returns:
        scope = program.scope(line)
        if any(isinstance(node, ast.Return) for node in own_nodes(scope)):
            return tr("It got to its end without meeting a return. Each way through needs one.")
        if "print" in called_in(scope):
            return tr("It has no return. print only shows a number, and return gives it back.")
        return tr("It has no return. End it with return and your guess.")
    match kind, returns and returns[0].value:
        case "NoneType", None:
            return tr("Put your guess after return, on the same line.")
        case "NoneType", ast.Call(func=ast.Name("print")):
            return tr("Leave out print. It only shows a number, and gives back nothing.")
        case "NoneType", ast.Call(func=ast.Name(name)) if name in program.functions:
            return tr("{name} gave back nothing. Each way through it needs a return.", name=name)
        case "ellipsis", _:
            return tr("Put your guess in place of the dots.")
        case "str", ast.Constant() | ast.JoinedStr():
            return tr("Quotation marks make text. Return only a number, or a sum, without them.")
        case "function", ast.Name(name) if name != "guess":
            return tr("To use {name}, put brackets after it, with its values.", name=name)
        case "list", ast.List(elts=[_]):
            return tr("Leave out the square brackets.")
        case "list" | "tuple", _:
            return tr("Return just one number. The game calls guess again for the next.")
    return ""


def not_whole(number: float, program: Program, line: int) -> Fault:
    divides = every(ast.Div, *_worked_out_from(program, line))
    advice = tr("/ gives a number with a decimal point. // gives a whole one.") if divides else ""
    return Fault("fraction", tr("{number} is not a whole number.", number=number), advice)


def refused(number: int, game: Search, program: Program, line: int) -> Fault:
    span, is_repeat = game.rules.span, number in game.guesses
    if is_repeat:
        what = tr("It guessed {number} again.", number=number)
    elif number == HUGE:
        what = tr("Its guess is not from {low} to {high}.", low=span.low, high=span.high)
    else:
        what = tr(
            "{number} is not from {low} to {high}.", number=number, low=span.low, high=span.high
        )
    sums = _worked_out_from(program, line)
    advice = next(filter(None, (_about_a_sum(each, number > span.high) for each in sums)), "")
    if is_repeat and sums and isinstance(sums[0], ast.Constant):
        advice = tr(
            "This line always guesses the same. Work it out from low and high, which change."
        )
    for name in ("low", "high"):
        if is_repeat and _is_set_to_a_number(name, program.scope(line)):
            advice = tr(
                "Leave out the line that sets {name}. The game moves it for you.", name=name
            )
    return Fault(advice or ("repeat" if is_repeat else "range"), what, advice)


def _is_set_to_a_number(name: str, scope: ast.FunctionDef | ast.Module) -> bool:
    settings = (each for each in scope.body if isinstance(each, ast.Assign))
    return any(name in names_in(*it.targets) and not names_in(it.value) for it in settings)


def _about_a_sum(node: ast.expr, is_too_high: bool) -> str:
    match ast.unparse(node).replace("//", "/").removeprefix("int(").replace("2)", "2"):
        case "low + high / 2" | "high + low / 2":
            return tr("Python divides before it adds. To add first, put the sum in brackets.")
        case "(high - low) / 2":
            return tr("That is half of the way from low to high. Add low to it.")
        case "low + left" | "low + left - 1" if is_too_high:
            return tr("This step can go past high. min(number, high) keeps a number from that.")
    return ""


def _worked_out_from(program: Program, line: int) -> list[ast.expr]:
    """What this line returns, and what its function puts in the variables that are part of that."""
    sums = [each.value for each in program.around(ast.Return, line) if each.value]
    assignments = every(ast.Assign, program.scope(line))
    for each in sorted(assignments, key=lambda each: -each.lineno):
        if names_in(*each.targets) & names_in(*sums):
            sums.append(each.value)
    return sums


# What had to be stopped


def asked_for_input() -> Fault:
    advice = tr("Nobody is typing, so leave out input(). The game gives you low and high.")
    return Fault("input", tr("It waits for someone to type."), advice)


def out_of_memory(is_limited: bool) -> Fault:
    if is_limited:
        what = tr(
            "It wanted more than the {most} MB of memory that a bot has.", most=MOST_MEGABYTES
        )
        return Fault("memory", what)
    return Fault("memory", tr("It ran out of memory."))


def gone() -> Fault:
    return Fault("gone", tr("Python itself stopped while it ran your file."))


def too_slow(is_playing: bool) -> Fault:
    if is_playing:
        return Fault("slow", tr("It took more than a second over one guess."))
    what = tr(
        "The file took more than {most} seconds to run, before any guess.", most=SECONDS_A_FILE
    )
    return Fault("slow", what)


def why_slow(reply: Reply, program: Program) -> tuple[str, int]:
    """The advice, and its line. A loop may be stopped anywhere, so that is the loop's first."""
    calls = [call for call in reply.calls if call.file == program.code.co_filename]
    for call in calls:
        for loop in program.around(ast.While, call.line):
            if advice := _why_endless(loop, program):
                return advice, loop.lineno
    running = [call.function for call in calls]
    again = [it for it in program.functions.values() if running.count(it.name) > 1]
    if again and not any(each.decorator_list for each in again):
        advice = tr(
            "{name} calls itself, and works everything out anew each time. To have it remember,"
            " put @cache on the line above its def, and this at the top of the file:"
            " from functools import cache",
            name=again[0].name,
        )
        return advice, again[0].lineno
    loops = [loop for call in calls for loop in program.around(ast.While, call.line)]
    if loops:
        return tr("It was still going round this loop."), loops[-1].lineno
    return "", calls[0].line


def _why_endless(loop: ast.While, program: Program) -> str:
    inside = list(ast.walk(loop))
    if any(isinstance(node, ast.Break | ast.Return | ast.Raise | ast.Yield) for node in inside):
        return ""
    tested = list(dict.fromkeys(name.id for name in every(ast.Name, loop.test)))
    if not tested:
        return tr("This loop never ends: it has no break and no return.")
    # Only a number is sure to stay as it is when no line gives it another value.
    are_numbers = set(tested) <= {"low", "high", "left", "eggs"} and not every(
        ast.Global, program.tree
    )
    if are_numbers and not set(tested) & set(given_values(loop)):
        return tr(
            "This loop never ends: nothing in it changes {names}. The game calls guess again for"
            " each turn, so one guess needs no loop for that.",
            names=join_words(tested, "or"),
        )
    return ""
