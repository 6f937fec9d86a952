"""Advice for a bot that had to be stopped: it was too slow, used up memory, or waited for input.

A bot is a learner's file with a function called `guess`, which the game calls once for each turn.
"""

import ast
from collections import Counter

from guess_tui.bot.faults import Fault
from guess_tui.bot.limits import MAX_MEGABYTES, SECONDS_PER_FILE
from guess_tui.bot.program import Program
from guess_tui.bot.replies import Call, Reply
from guess_tui.bot.syntax_tree import assigned_in, find_all
from guess_tui.engine.language import tr
from guess_tui.engine.text import join_words

WAYS_OUT_OF_A_LOOP = ast.Break, ast.Return, ast.Raise, ast.Yield
NUMBER_PARAMETERS = {"low", "high", "left", "eggs"}  # those for which the game passes a number


def asked_for_input() -> Fault:
    advice = tr("Nobody is typing, so remove input(). The game gives you low and high.")
    return Fault("input", tr("It waits for someone to type."), advice)


def out_of_memory(is_limited: bool) -> Fault:
    """Name our limit only if it was in force, since the computer's own may be what ran out."""
    if not is_limited:
        return Fault("memory", tr("It ran out of memory."))
    what = tr("It wanted more than the {most} MB of memory that a bot has.", most=MAX_MEGABYTES)
    return Fault("memory", what)


def python_stopped() -> Fault:
    return Fault(
        "gone",
        tr(
            "Python stopped while it ran your code, and gave no reason. Undo your last"
            " change, and try again."
        ),
    )


def too_slow(reply: Reply, program: Program, is_playing: bool) -> Fault:
    """Explain a timeout: in a call of `guess` if `is_playing`, or else in the top-level code."""
    if is_playing:
        what = tr("It took more than a second to make one guess.")
    else:
        what = tr(
            "The file took more than {most} seconds to run, before any guess.",
            most=SECONDS_PER_FILE,
        )
    # Only the calls in this file can be looked up in its syntax tree.
    calls = [call for call in reply.calls if call.file == program.code.co_filename]
    if not calls:
        return Fault("slow", what)
    advice, line = _why_slow(calls, program)
    return Fault("slow", what, advice, program.place(line))


def _why_slow(calls: list[Call], program: Program) -> tuple[str, int]:
    """Return advice and the line that it is about, given the stack with the innermost call first.

    A loop may be stopped on any of its lines, so the line given is its `while`.
    """
    running_loops = [loop for call in calls for loop in program.nodes_at(ast.While, call.line)]
    for loop in running_loops:
        if advice := _why_endless(loop, program):
            return advice, loop.lineno

    times_on_stack = Counter(call.function for call in calls)
    recursive = [each for each in program.functions.values() if times_on_stack[each.name] > 1]
    may_have_a_cache = any(function.decorator_list for function in recursive)
    if recursive and not may_have_a_cache:
        advice = tr(
            "{name} calls itself, and does not remember its results. To make it remember, put"
            " @cache on the line above its def. Then put this at the top of the file: from"
            " functools import cache",
            name=recursive[0].name,
        )
        return advice, recursive[0].lineno

    if running_loops:
        outermost_loop = running_loops[-1]
        return tr("This loop was still running. Check that it can end."), outermost_loop.lineno
    return "", calls[0].line


def _why_endless(loop: ast.While, program: Program) -> str:
    """Say why the loop can never end. Return "" unless that is certain."""
    if any(isinstance(node, WAYS_OUT_OF_A_LOOP) for node in ast.walk(loop)):
        return ""
    tested = list(dict.fromkeys(name.id for name in find_all(ast.Name, loop.test)))
    if not tested:  # the condition has no variable, as in `while True`
        return tr("This loop never ends: it has no break and no return.")
    # A list can change without being assigned, and so can a global. A local number cannot.
    are_local_numbers = set(tested) <= NUMBER_PARAMETERS and not find_all(ast.Global, program.tree)
    is_any_assigned = any(name in assigned_in(loop) for name in tested)
    if are_local_numbers and not is_any_assigned:
        return tr(
            "This loop never ends: nothing in it changes {names}. You need no loop for the"
            " turns, because the game calls guess again for each turn.",
            names=join_words(tested, "or"),
        )
    return ""
