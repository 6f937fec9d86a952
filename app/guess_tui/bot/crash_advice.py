"""Advice for a bot that raised an exception. type_advice.py has the part about TypeError.

The advice comes from the failing line and its variables. It never reads Python's own message,
whose wording changes between versions. A "fact" is a value that the bot's `guess` may ask for by
naming it as a parameter, such as `low` or `high`.
"""

import ast
import builtins
import sys
from collections import Counter
from collections.abc import Collection, Iterator
from keyword import kwlist
from pathlib import Path

from guess_tui.bot.faults import Fault, did_you_mean
from guess_tui.bot.file_advice import where_to_find
from guess_tui.bot.program import Program
from guess_tui.bot.replies import Reply
from guess_tui.bot.syntax_tree import (
    assigned_in,
    find_all,
    names_called_in,
    names_in,
    parameters_of,
)
from guess_tui.bot.type_advice import NUMBER_TYPES, TypeAdviser, advise_on_shadowed_function
from guess_tui.engine.language import format_count, plural, tr

# A recursive function needs one of these to be able to stop calling itself.
BRANCHES = ast.If, ast.IfExp, ast.BoolOp, ast.Match, ast.For, ast.While, ast.comprehension, ast.Try
MODULE_OF_FUNCTION = {  # for those that learners often use without importing them
    **dict.fromkeys(["cache", "lru_cache"], "functools"),
    **dict.fromkeys(["randint", "randrange", "choice"], "random"),
    **dict.fromkeys(["floor", "ceil", "sqrt"], "math"),
}
RECURSIVE_CALLS_SHOWN = 3


def fault_for(reply: Reply, program: Program, line: int, facts: Collection[str]) -> Fault:
    """Describe the exception in an "error" reply, with the surest advice that there is.

    `line` is the number of the line that raised it, and `facts` names those that this game offers.
    """
    adviser = CrashAdviser(reply, program, line, facts)
    crash = adviser.crash
    error = f"{crash.type_name}: {crash.message}" if crash.message else crash.type_name
    what = tr("Python stopped with an error ({error}).", error=error)
    if crash.type_name == "RecursionError":
        limit = format_count(crash.recursion_limit)
        what += " " + tr("It reached the limit of {limit} calls inside other calls.", limit=limit)
    return Fault(crash.type_name, what, advice=next(adviser.advice(), ""))


class CrashAdviser:
    """Looks at the line that raised an exception. Its methods yield advice, the surest first."""

    def __init__(self, reply: Reply, program: Program, line: int, facts: Collection[str]) -> None:
        assert reply.crash
        self.crash = reply.crash
        self.calls = reply.calls  # the learner's part of the stack, the innermost call first
        self.variables = reply.variables  # by name, all that had a value at the failing line
        self.program = program
        self.line = line
        self.facts = facts
        self.scope = program.scope_at(line)  # the function that the line is in, or the module
        self.expressions = program.nodes_at(ast.expr, line)

    def advice(self) -> Iterator[str]:
        """Yield the advice that fits this type of exception. "" means that there is none."""
        crash = self.crash
        own_module = Path(crash.own_module_file)  # the learner's module that lacked a name, if any
        if own_module.stem in sys.stdlib_module_names:
            yield tr(
                "Your own file {file} hides Python's module {name}. Rename your file.",
                file=own_module.name,
                name=own_module.stem,
            )
        match crash.type_name:
            case "NameError":
                yield from self._name_is_out_of_reach(crash.missing_name)
                yield from self._name_is_not_imported(crash.missing_name)
                yield self._name_is_misspelt(crash.missing_name)
            case "UnboundLocalError":
                yield from self._variable_has_no_value_yet()
            case "TypeError":
                yield from TypeAdviser(self.program, self.line, self.variables).advice()
            case "RecursionError":
                yield from self._recursion_is_too_deep()
            case "AttributeError":
                yield did_you_mean(crash.missing_name, crash.attributes)
            case "ModuleNotFoundError" if crash.missing_name not in sys.stdlib_module_names:
                yield did_you_mean(crash.missing_name, sys.stdlib_module_names)
            case "SystemExit":
                yield tr("That ends the whole program. Use return to give your guess.")
            case "IndexError" | "KeyError" | "ValueError" | "ZeroDivisionError":
                yield " ".join(self._values_on_the_line())

    def _name_is_out_of_reach(self, name: str) -> Iterator[str]:
        """Advise on a name that exists, but not here or not yet."""
        yield from self._fact_is_not_asked_for(name)

        functions = self.program.functions
        enclosing_functions = self.program.nodes_at(ast.FunctionDef, self.line)
        for function in functions.values():
            is_its_local = name in assigned_in(function) or name in parameters_of(function)
            if is_its_local and function not in enclosing_functions:
                yield tr("{name} exists only inside {function}.", name=name, function=function.name)

        defining_lines = assigned_in(self.program.tree)
        defining_lines |= {function.name: function.lineno for function in functions.values()}
        is_top_level = self.scope is self.program.tree
        if is_top_level and name in defining_lines and defining_lines[name] > self.line:
            yield tr(
                "{name} is not made until line {line}. Use it only after that line.",
                name=name,
                line=defining_lines[name],
            )

    def _fact_is_not_asked_for(self, name: str) -> Iterator[str]:
        if name in self.facts and self.scope is self.program.functions.get("guess"):
            yield tr("To use {name}, add it in the brackets of def guess.", name=name)

    def _name_is_not_imported(self, name: str) -> Iterator[str]:
        """Advise an import, if the line uses the name as that module or function is used."""
        attributes = find_all(ast.Attribute, *self.expressions)
        is_before_a_dot = name in names_in(*(attribute.value for attribute in attributes))
        if is_before_a_dot and name in sys.stdlib_module_names and name not in self.facts:
            yield _put_at_the_top(f"import {name}")

        functions = self.program.functions.values()
        decorators = [each for function in functions for each in function.decorator_list]
        is_used_as_a_function = name in names_called_in(*self.expressions) | names_in(*decorators)
        if is_used_as_a_function and name in MODULE_OF_FUNCTION:
            yield _put_at_the_top(f"from {MODULE_OF_FUNCTION[name]} import {name}")

    def _name_is_misspelt(self, name: str) -> str:
        """Suggest the keyword, variable or function that was meant. Return "" if none is close."""
        for keyword in kwlist:
            if keyword.lower() == name.lower():
                return tr("Python writes it like this: {word}", word=keyword)
        # Of Python's own names, offer only those that could stand where this one does.
        is_a_whole_statement = self.program.place(self.line).quote == name
        if name in names_called_in(*self.expressions):
            pythons_names = ["return", *dir(builtins)]  # `retrun (a + b)` is read as a call
        elif is_a_whole_statement:
            pythons_names = ["break", "continue", "pass", "return"]
        else:
            pythons_names = ["True", "False", "None"]
        return (
            did_you_mean(name, self.variables)
            or where_to_find(name)  # it may be a fact of another game
            or did_you_mean(name, pythons_names)
        )

    def _variable_has_no_value_yet(self) -> Iterator[str]:
        """Advise on a local variable that the line reads before any line has assigned it."""
        local_names = set(assigned_in(self.scope))
        for name in sorted(names_called_in(*self.expressions) & local_names):
            if advice := advise_on_shadowed_function(name, self.program):
                yield advice

        locals_read = self._names_read() & local_names
        global_names = set(assigned_in(self.program.tree))
        # Assigning to a name anywhere in a function makes it local, which hides the global one.
        for name in sorted(locals_read & global_names):
            yield tr(
                "To change the {name} that is outside the function, begin the function with:"
                " global {name}",
                name=name,
            )
        for name in sorted(locals_read - set(self.variables)):
            yield from self._fact_is_not_asked_for(name)
            yield tr(
                "{name} has no value yet. Give it a value before this line, in every case.",
                name=name,
            )

    def _names_read(self) -> set[str]:
        """Return the names whose values the line needs. That includes `n` in `n += 1`."""
        names = find_all(ast.Name, *self.expressions)
        loaded = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        updates = self.program.nodes_at(ast.AugAssign, self.line)
        return loaded | names_in(*(update.target for update in updates))

    def _recursion_is_too_deep(self) -> Iterator[str]:
        """Advise on a function that is on the stack more than once, and show its last calls."""
        times_on_stack = Counter(call.function for call in self.calls)
        functions = self.program.functions.values()
        recursive = [function for function in functions if times_on_stack[function.name] > 1]
        if not recursive:
            return
        name = recursive[0].name
        if name == "guess" and "guess" in names_called_in(recursive[0]):
            yield tr(
                "guess calls itself. It does not need to, because the game calls it again for"
                " each turn."
            )

        nodes = (node for function in recursive for node in ast.walk(function))
        if not any(isinstance(node, BRANCHES) for node in nodes):
            yield tr(
                "{name} always calls itself. Add an if for the case where it should stop.",
                name=name,
            )

        newest_first = [call for call in self.calls if call.function == name]
        last_calls = reversed(newest_first[:RECURSIVE_CALLS_SHOWN])
        yield tr(
            "{name} kept calling itself. Its last calls: {calls}",
            name=name,
            calls=", ".join(f"{name}({', '.join(call.arguments)})" for call in last_calls),
        )

    def _values_on_the_line(self) -> Iterator[str]:
        """Say what each number on the line was, and how long each list was."""
        for name in sorted(names_in(*self.expressions) & set(self.variables)):
            variable = self.variables[name]
            if variable.type_name in NUMBER_TYPES:
                yield tr("{name} was {value}.", name=name, value=variable.shown)
            elif variable.type_name == "list":
                yield plural(
                    "{name} had {count} place, counted from 0.",
                    "{name} had {count} places, counted from 0.",
                    int(variable.shown),  # for a list, this holds its length
                    name=name,
                )


def _put_at_the_top(code: str) -> str:
    return tr("Put this at the top of the file: {code}", code=code)
