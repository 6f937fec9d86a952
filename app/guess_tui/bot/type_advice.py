"""Advice for a bot that raised TypeError: finds the part of the line whose types cannot work.

Types are handled by name, such as "int". The name "" means that the type is not known for sure.
A function that returns advice returns "" if it finds nothing that is sure to be wrong.
"""

import ast
import builtins
from collections.abc import Iterator, Mapping

from guess_tui.bot.program import Program
from guess_tui.bot.replies import Variable
from guess_tui.bot.syntax_tree import find_all, names_called_in, parameters_of
from guess_tui.engine.language import tr

NUMBER_TYPES = {"int", "float"}
UNHASHABLE_TYPES = {"list", "dict"}
CACHED_FUNCTION_TYPE = "_lru_cache_wrapper"  # what @cache turns a function into
ORDER_COMPARISONS = ast.Lt, ast.LtE, ast.Gt, ast.GtE


class TypeAdviser:
    """Looks at one line that raised TypeError, and at the variables that it could see."""

    def __init__(self, program: Program, line: int, variables: Mapping[str, Variable]) -> None:
        self.program = program
        self.variables = variables
        self.scope = program.scope_at(line)
        self.expressions = program.nodes_at(ast.expr, line)

    def advice(self) -> Iterator[str]:
        """Yield advice for each expression on the line that must fail, the innermost first."""
        for expression in self.expressions:
            if advice := self._advise_on(expression):
                yield advice

    def _advise_on(self, expression: ast.expr) -> str:
        if self._is_number(expression) and self._is_looped_over(expression):
            return tr(
                "{name} is one number. Loop over range(low, high + 1), or over numbers.",
                name=ast.unparse(expression),
            )
        match expression:
            case ast.Call():
                return self._advise_on_call(expression)
            case ast.Subscript(value=ast.Name(name) as indexed) if self._is_number(indexed):
                return tr("{name} is one number, and not a list.", name=name)
            case ast.Subscript(value=indexed, slice=index):
                if self._type_of(indexed) == "list" and self._type_of(index) == "float":
                    return _advise_whole_numbers([index])
            case ast.BinOp(left, operator, right):
                return self._advise_on_operands(left, operator, right)
            # Only comparisons of order can fail: any two values can be tested for equality.
            case ast.Compare(left, [comparison], [right]):
                if isinstance(comparison, ORDER_COMPARISONS):
                    return self._advise_on_operands(left, comparison, right)
        return ""

    def _advise_on_call(self, call: ast.Call) -> str:
        """Advise on calling a number or a list, or on arguments of the wrong type or count."""
        name = ast.unparse(call.func)
        if self._is_number(call.func):  # as in `2(low + high)`
            missing_star = tr(
                "There is a number just before a bracket. To multiply, put * between them."
            )
            return advise_on_shadowed_function(name, self.program) or missing_star
        if not isinstance(call.func, ast.Name):  # a method, say, of which nothing is known here
            return ""
        if self._type_of(call.func) == "list":
            wrong_brackets = tr(
                "{name} is a list. To get an item from it, use square brackets.", name=name
            )
            return advise_on_shadowed_function(name, self.program) or wrong_brackets

        argument_types = {self._type_of(argument) for argument in call.args}
        if name in ("len", "max", "min", "sum") and len(call.args) == 1:
            if self._is_number(call.args[0]):
                return tr("{name} works on several numbers, and was given only one.", name=name)
            return ""
        if name == "range" and "float" in argument_types:
            return _advise_whole_numbers(call.args)
        if call.keywords:  # the checks below see only positional arguments, and could be wrong
            return ""
        if self._type_of(call.func) == CACHED_FUNCTION_TYPE and argument_types & UNHASHABLE_TYPES:
            return tr("@cache cannot remember a list or a dictionary given to {name}.", name=name)
        return self._advise_on_argument_count(name, call.args)

    def _advise_on_argument_count(self, name: str, arguments: list[ast.expr]) -> str:
        """Advise if the learner's own function was called with too many or too few arguments."""
        function = self.program.functions.get(name)
        if not function:
            return ""
        count_may_vary = (
            function.args.defaults or function.args.vararg or find_all(ast.Starred, *arguments)
        )
        parameters = parameters_of(function)
        if count_may_vary or len(parameters) == len(arguments):
            return ""
        return tr(
            "Give {name} one value for each name in its def: {code}",
            name=name,
            code=f"{name}({', '.join(parameters)})",
        )

    def _advise_on_operands(
        self, left: ast.expr, operator: ast.operator | ast.cmpop, right: ast.expr
    ) -> str:
        """Advise on a calculation or comparison in which one side is not a number."""
        code_by_type = {self._type_of(side): ast.unparse(side) for side in (left, right)}
        if "NoneType" in code_by_type:
            name = code_by_type["NoneType"]
            return tr("{name} gives nothing (None), and not a number.", name=name)
        works_on_text_and_lists = isinstance(operator, ast.Mult | ast.Mod)  # [0] * 3, "%d" % 3
        has_a_number = self._is_number(left) or self._is_number(right)
        if works_on_text_and_lists or not has_a_number:
            return ""
        if "str" in code_by_type:
            if "print" in names_called_in(*self.expressions):
                return tr(
                    "Python cannot calculate with text and a number. To print both: print('low is',"
                    " low)"
                )
            return tr("{name} is text, and not a number.", name=code_by_type["str"])
        if "list" in code_by_type:
            return tr("{name} is a list, and not one number.", name=code_by_type["list"])
        if "tuple" in code_by_type:
            return tr(
                "{name} is not one number, because a comma makes it a group of values.",
                name=code_by_type["tuple"],
            )
        return ""

    def _is_looped_over(self, expression: ast.expr) -> bool:
        iterables = [loop.iter for loop in find_all(ast.For, self.scope)]
        iterables += [loop.iter for loop in find_all(ast.comprehension, self.scope)]
        return expression in iterables

    def _is_number(self, expression: ast.expr) -> bool:
        return self._type_of(expression) in NUMBER_TYPES

    def _type_of(self, expression: ast.expr) -> str:
        """Return the name of the expression's type, or "" if that is not certain."""
        match expression:
            case ast.Name(name) if name in self.variables:
                return self.variables[name].type_name
            case ast.Constant(value):
                return type(value).__name__
            case ast.List():
                return "list"
            case ast.Tuple():
                return "tuple"
            case ast.Call(func=ast.Name("len")):
                return "int"
            case ast.Call(func=ast.Name(name)) if name in self.program.functions:
                has_a_return = find_all(ast.Return, self.program.functions[name])
                return "" if has_a_return else "NoneType"
            case ast.BinOp(left, operator, right):
                types = {self._type_of(left), self._type_of(right)}
                if types <= NUMBER_TYPES:
                    return "float" if "float" in types or isinstance(operator, ast.Div) else "int"
        return ""


def advise_on_shadowed_function(name: str, program: Program) -> str:
    """Advise on a variable that was called, if it has taken the name of a function."""
    if name in program.functions:
        return tr("{name} is both a variable and your function. Rename the variable.", name=name)
    if hasattr(builtins, name):
        return tr(
            "{name} is both a variable and Python's function. Rename the variable.", name=name
        )
    return ""


def _advise_whole_numbers(expressions: list[ast.expr]) -> str:
    """Advise on expressions that gave a float where Python needs an int."""
    if find_all(ast.Div, *expressions):
        return tr("/ gives a number with a decimal point. // gives a whole one.")
    return tr("This needs a whole number, and was given one with a decimal point.")
