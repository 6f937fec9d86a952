"""Advice on an error. It comes from the line and its variables, never from Python's wording."""

import ast
import builtins
import sys
from collections.abc import Collection, Iterator
from keyword import kwlist
from pathlib import Path

from guess_tui.bot.faults import Fault, did_you_mean
from guess_tui.bot.mistakes import about_a_fact
from guess_tui.bot.program import Program, called_in, every, given_values, names_in
from guess_tui.bot.runner import Crash, Reply
from guess_tui.engine.language import plural, tr

NUMBERS = "int", "float"
ORDERS = ast.Lt, ast.LtE, ast.Gt, ast.GtE
CHOICES = ast.If, ast.IfExp, ast.BoolOp, ast.Match, ast.For, ast.While, ast.comprehension, ast.Try
FROM_MODULES = {
    **dict.fromkeys(["cache", "lru_cache"], "functools"),
    **dict.fromkeys(["randint", "randrange", "choice"], "random"),
    **dict.fromkeys(["floor", "ceil", "sqrt"], "math"),
}


def fault_in(reply: Reply, program: Program, line: int, facts: Collection[str]) -> Fault:
    crash: Crash = reply.value
    error = f"{crash.kind}: {crash.message}".removesuffix(": ")
    what = tr("Python stopped with an error ({error}).", error=error)
    return Fault(crash.kind, what, next(CrashScene(reply, program, line, facts).advice(), ""))


class CrashScene:
    """The line at which Python stopped, and what its variables held."""

    def __init__(self, reply: Reply, program: Program, line: int, facts: Collection[str]) -> None:
        self.crash: Crash = reply.value
        self.calls, self.variables = reply.calls, reply.variables
        self.program, self.line, self.facts = program, line, facts
        self.scope, self.pieces = program.scope(line), program.around(ast.expr, line)

    def advice(self) -> Iterator[str]:
        """The surest comes first."""
        crash = self.crash
        module = Path(crash.module_file)
        if module.stem in sys.stdlib_module_names:
            yield tr(
                "Your own file {file} hides Python's module {name}. Rename your file.",
                file=module.name,
                name=module.stem,
            )
        match crash.kind:
            case "NameError":
                yield from self.unknown_name(crash.name)
            case "UnboundLocalError":
                yield from self.no_value_yet()
            case "TypeError":
                yield from filter(None, map(self.wrong_kind, self.pieces))
            case "RecursionError":
                yield from self.endless_calls()
            case "AttributeError":
                yield did_you_mean(crash.name, crash.members)
            case "ModuleNotFoundError" if crash.name not in sys.stdlib_module_names:
                yield did_you_mean(crash.name, sys.stdlib_module_names)
            case "SystemExit":
                yield tr("That ends the whole program. Use return to give your guess.")
            case "IndexError" | "KeyError" | "ValueError" | "ZeroDivisionError":
                yield " ".join(self.values())

    def unknown_name(self, name: str) -> Iterator[str]:
        functions, tree = self.program.functions, self.program.tree
        if name in self.facts and self.scope is functions.get("guess"):
            yield tr("To be given {name}, name it in the brackets of def guess.", name=name)
        for function in functions.values():
            has_it = name in {*given_values(function), *_parameters(function)}
            if has_it and function not in self.program.around(ast.FunctionDef, self.line):
                yield tr("{name} exists only inside {function}.", name=name, function=function.name)
        made = given_values(tree) | {each: it.lineno for each, it in functions.items()}
        if name in made and self.scope is tree and made[name] > self.line:
            yield tr("{name} is not made until line {line}.", name=name, line=made[name])
        dotted = names_in(*(each.value for each in every(ast.Attribute, *self.pieces)))
        if name in sys.stdlib_module_names and name in dotted and name not in self.facts:
            yield _put_at_the_top(f"import {name}")
        decorators = [each for it in functions.values() for each in it.decorator_list]
        if name in FROM_MODULES and name in called_in(*self.pieces) | names_in(*decorators):
            yield _put_at_the_top(f"from {FROM_MODULES[name]} import {name}")
        if words := [word for word in kwlist if word.lower() == name.lower()]:
            yield tr("Python writes it like this: {word}", word=words[0])
        is_called = name in called_in(*self.pieces)
        yield (
            did_you_mean(name, self.variables)
            or about_a_fact(name)
            or did_you_mean(name, ["return", *dir(builtins)] if is_called else [])
        )

    def no_value_yet(self) -> Iterator[str]:
        own, outside = given_values(self.scope), given_values(self.program.tree)
        for name in sorted(called_in(*self.pieces) & set(own)):
            yield from self.name_taken(name)
        used = {it.id for it in every(ast.Name, *self.pieces) if isinstance(it.ctx, ast.Load)}
        used |= names_in(*(each.target for each in self.program.around(ast.AugAssign, self.line)))
        for name in sorted(used & set(own) & set(outside)):
            yield tr(
                "To change the {name} that is outside the function, begin the function with:"
                " global {name}",
                name=name,
            )
        for name in sorted(used & set(own) - set(self.variables)):
            if name in self.facts and self.scope is self.program.functions.get("guess"):
                yield tr("To be given {name}, name it in the brackets of def guess.", name=name)
            yield tr("No line that gives {name} a value had run yet in this call.", name=name)

    def name_taken(self, name: str) -> Iterator[str]:
        if name in self.program.functions:
            yield tr("{name} is both a variable and your function. Rename the variable.", name=name)
        elif hasattr(builtins, name):
            yield tr(
                "{name} is both a variable and Python's function. Rename the variable.", name=name
            )

    def wrong_kind(self, piece: ast.expr) -> str:
        """What is sure to be wrong with this piece of the line, if anything."""
        kind, text = self.kind_of, ast.unparse
        loops = [*every(ast.For, self.scope), *every(ast.comprehension, self.scope)]
        if kind(piece) in NUMBERS and any(vars(loop)["iter"] is piece for loop in loops):
            return tr(
                "{name} is one number. Loop over range(low, high + 1), or over numbers.",
                name=text(piece),
            )
        match piece:
            case ast.Call(func=called) if kind(called) in NUMBERS:
                no_star = tr("A number stands before a bracket. To multiply, put * between them.")
                return next(self.name_taken(text(called)), no_star)
            case ast.Call(func=ast.Name(name) as called) if kind(called) == "list":
                round_ones = tr("{name} is a list, and so takes square brackets.", name=name)
                return next(self.name_taken(name), round_ones)
            case ast.Call(func=ast.Name("len" | "max" | "min" | "sum" as name), args=[only]):
                if kind(only) in NUMBERS:
                    return tr("{name} works on several numbers, and was given only one.", name=name)
            case ast.Call(func=ast.Name("range"), args=parts) if "float" in map(kind, parts):
                return _whole_numbers_only(parts)
            case ast.Subscript(value=ast.Name(name) as whole) if kind(whole) in NUMBERS:
                return tr("{name} is one number, and not a list.", name=name)
            case ast.Subscript(whole, place) if (kind(whole), kind(place)) == ("list", "float"):
                return _whole_numbers_only([place])
            case ast.Call(func=ast.Name(name) as called, args=given, keywords=[]):
                if kind(called) == "_lru_cache_wrapper" and {"list", "dict"} & set(
                    map(kind, given)
                ):
                    return tr(
                        "@cache cannot remember a list or a dictionary given to {name}.", name=name
                    )
                return self.wrong_count(name, given)
            case ast.BinOp(left=left, right=right) | ast.Compare(left=left, comparators=[right]):
                return self.does_not_mix(piece, left, right)
        return ""

    def wrong_count(self, name: str, given: list[ast.expr]) -> str:
        function = self.program.functions.get(name)
        if not function or function.args.defaults or function.args.vararg:
            return ""
        wanted = _parameters(function)
        if len(wanted) == len(given) or every(ast.Starred, *given):
            return ""
        return tr(
            "Give {name} one value for each name in its def: {code}",
            name=name,
            code=f"{name}({', '.join(wanted)})",
        )

    def does_not_mix(self, piece: ast.expr, left: ast.expr, right: ast.expr) -> str:
        sides = {self.kind_of(left): left, self.kind_of(right): right}
        if isinstance(piece, ast.Compare) and not isinstance(piece.ops[0], ORDERS):
            return ""  # anything may be equal to anything, or in it
        if "NoneType" in sides:
            return tr(
                "{name} gives nothing (None), and not a number.",
                name=ast.unparse(sides["NoneType"]),
            )
        if isinstance(vars(piece).get("op"), ast.Mult | ast.Mod) or not sides.keys() & NUMBERS:
            return ""  # those two work on text and lists as well
        if "str" in sides:
            if "print" in called_in(*self.pieces):
                return tr("Text and numbers do not mix. To print both: print('low is', low)")
            return tr("{name} is text, and not a number.", name=ast.unparse(sides["str"]))
        if "list" in sides:
            return tr("{name} is a list, and not one number.", name=ast.unparse(sides["list"]))
        if "tuple" in sides:
            return tr("With a comma, {name} is not one number.", name=ast.unparse(sides["tuple"]))
        return ""

    def kind_of(self, piece: ast.expr) -> str:
        """The name of its type, where that is certain."""
        match piece:
            case ast.Name(name) if name in self.variables:
                return self.variables[name].kind
            case ast.Constant(value):
                return type(value).__name__
            case ast.List() | ast.Tuple():
                return type(piece).__name__.lower()
            case ast.Call(func=ast.Name("len")):
                return "int"
            case ast.Call(func=ast.Name(name)) if name in self.program.functions:
                return "" if every(ast.Return, self.program.functions[name]) else "NoneType"
            case ast.BinOp(left, sign, right):
                kinds = {self.kind_of(left), self.kind_of(right)}
                if kinds <= set(NUMBERS):
                    return "float" if "float" in kinds or isinstance(sign, ast.Div) else "int"
        return ""

    def endless_calls(self) -> Iterator[str]:
        functions = self.program.functions
        calls = [call for call in self.calls if call.function in functions]
        names = [call.function for call in calls]
        again = [each for name, each in functions.items() if names.count(name) > 1]
        if not again:
            return
        name = again[0].name
        if name == "guess" and "guess" in called_in(again[0]):
            yield tr("guess calls itself. It need not: the game calls it again for each turn.")
        if not any(isinstance(node, CHOICES) for each in again for node in ast.walk(each)):
            yield tr("{name} always calls itself. Give it a case in which it stops.", name=name)
        last = [f"{name}({', '.join(call.arguments)})" for call in calls if call.function == name]
        yield tr(
            "{name} kept calling itself. Its last calls: {calls}",
            name=name,
            calls=", ".join(last[2::-1]),
        )

    def values(self) -> Iterator[str]:
        for name in sorted(names_in(*self.pieces) & set(self.variables)):
            kind, shown = self.variables[name]
            if kind in NUMBERS:
                yield tr("{name} was {value}.", name=name, value=shown)
            elif kind == "list":
                yield plural(
                    "{name} had {count} place, counted from 0.",
                    "{name} had {count} places, counted from 0.",
                    int(shown),
                    name=name,
                )


def _parameters(function: ast.FunctionDef) -> list[str]:
    return [each.arg for each in every(ast.arg, function.args)]


def _put_at_the_top(code: str) -> str:
    return tr("Put this at the top of the file: {code}", code=code)


def _whole_numbers_only(parts: list[ast.expr]) -> str:
    if every(ast.Div, *parts):
        return tr("/ gives a number with a decimal point. // gives a whole one.")
    return tr("This needs a whole number, and was given one with a decimal point.")
