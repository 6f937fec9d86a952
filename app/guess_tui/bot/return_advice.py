"""Advice for a bot whose `guess` returned something that the game cannot use.

In each function, `line` is the number of the line that returned it.
"""

import ast

from guess_tui.bot.faults import Fault
from guess_tui.bot.program import Program
from guess_tui.bot.replies import HUGE
from guess_tui.bot.syntax_tree import find_all, names_called_in, names_in, nodes_in_scope
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search

RETURNED_BY_TYPE = {
    "NoneType": translatable("guess gave back nothing, and not a number."),
    "ellipsis": translatable("guess gave back three dots, and not a number."),
    "str": translatable("guess gave back text, and not a number."),
    "bool": translatable("guess gave back True or False, and not a number."),
    "list": translatable("guess gave back a list, and not one number."),
    "tuple": translatable("guess gave back several things, and not one number."),
    "function": translatable("guess gave back a function, and not a number."),
}
RETURNED_ANOTHER_TYPE = translatable("guess gave back something of type {kind}, not a number.")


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
        return tr("It got to its end without meeting a return. Each way through needs one.")
    if "print" in names_called_in(function):
        return tr("It has no return. print only shows a number, and return gives it back.")
    return tr("It has no return. End it with return and your guess.")


def _advise_on_returned_expression(
    type_name: str, expression: ast.expr | None, program: Program
) -> str:
    """Advise on the code after `return`, which gave this type. Return "" if no cause is sure."""
    match type_name, expression:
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
    """Explain that `guess` returned a fraction, and name `/` if that helped to make it."""
    divisions = find_all(ast.Div, *_expressions_behind_return(program, line))
    advice = tr("/ gives a number with a decimal point. // gives a whole one.") if divisions else ""
    return Fault("fraction", tr("{number} is not a whole number.", number=number), advice)


def _expressions_behind_return(program: Program, line: int) -> list[ast.expr]:
    """Return what this line returns, and what its function assigns to the variables in that."""
    expressions = [each.value for each in program.nodes_at(ast.Return, line) if each.value]
    assignments = find_all(ast.Assign, program.scope_at(line))
    for assignment in sorted(assignments, key=lambda each: each.lineno, reverse=True):
        if names_in(*assignment.targets) & names_in(*expressions):
            expressions.append(assignment.value)
    return expressions


def refused(number: int, game: Search, program: Program, line: int) -> Fault:
    """Explain a guess that the rules refuse: a repeat, or one outside the game's range."""
    span = game.rules.span
    is_repeat = number in game.guesses
    if is_repeat:
        what = tr("It guessed {number} again.", number=number)
    elif number == HUGE:
        what = tr("Its guess is not from {low} to {high}.", low=span.low, high=span.high)
    else:
        what = tr(
            "{number} is not from {low} to {high}.", number=number, low=span.low, high=span.high
        )
    sums = _expressions_behind_return(program, line)
    advice = next(filter(None, (_about_a_sum(each, number > span.high) for each in sums)), "")
    if is_repeat and sums and isinstance(sums[0], ast.Constant):
        advice = tr(
            "This line always guesses the same. Work it out from low and high, which change."
        )
    for name in ("low", "high"):
        if is_repeat and _is_set_to_a_number(name, program.scope_at(line)):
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
