"""Runs a learner's file, calls its `guess`, and says what happened. It knows no game or secret.

A "fact" is a value that `guess` may ask for by naming it as a parameter, such as `low` or `high`.
This class keeps no time: child.py does that in a terminal, and timed.py in a browser.

Paths are handled with os.path, because each new child process would have to load pathlib.
"""

import inspect
import io
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from numbers import Real
from traceback import walk_tb
from types import CodeType, FrameType, ModuleType
from typing import Any

from guess_tui.bot.limits import LONGEST_TEXT
from guess_tui.bot.replies import HUGE, Call, Crash, Reply, Variable
from guess_tui.bot.streams import CapturedOutput, NobodyIsTypingError, RefusingInput

MODULE_NAME = "__bot__"  # not "__main__", so that a learner's own test code is not run
MAX_CALLS = 30  # of a stack, in a reply
SPARE_BYTES = 4 * 2**20  # held back, so that there is room to report a MemoryError
GUESS_TUI_FOLDER = __file__.rpartition("bot")[0]  # this file's path, up to its own folder's name

Stack = Iterable[tuple[FrameType, int]]  # each frame with its line number, the innermost first


class Runner:
    """Runs one learner's compiled file in this process, afresh for each game."""

    def __init__(self, code: CodeType, is_memory_limited: bool) -> None:
        self.code = code
        self.is_memory_limited = is_memory_limited  # the caller sets the limit. We only report it.
        self.module = ModuleType(MODULE_NAME)
        self.input = RefusingInput()
        self.output = CapturedOutput()
        self.spare_memory = bytes(SPARE_BYTES)  # freed when memory runs out, to build the reply
        self.original_path = sys.path.copy()
        self.library_modules = set(sys.modules)
        self.folder = os.path.dirname(code.co_filename)  # noqa: PTH120
        self.library_folders = _library_folders(code.co_filename)

    def run_file(self, offered_facts: list[str]) -> Reply:
        """Run the file's top-level code for a new game, and say which facts `guess` wants."""
        self.unload_learners_code()
        return self._catching_errors(lambda: self._run_file(offered_facts))

    def guess(self, facts: dict[str, Any]) -> Reply:
        """Call the learner's `guess` with these facts, and say what it returned."""
        return self._catching_errors(lambda: self._call_guess(facts))

    def unload_learners_code(self) -> None:
        """Forget the learner's file, and their own modules that it imported. Libraries stay."""
        for name in sys.modules.keys() - self.library_modules:
            if self.is_learners_file(_file_of(sys.modules[name])):
                del sys.modules[name]
            else:
                self.library_modules.add(name)
        self.module = ModuleType(MODULE_NAME)
        sys.modules[MODULE_NAME] = self.module
        sys.path[:] = self.original_path

    def timeout_reply(self, stack: Stack) -> Reply:
        """Return the reply for code whose time ran out while it was at this place."""
        reply = Reply("slow", printed=self.output.take_text(), was_stopped=True)
        # input() raises an error here. Code that caught it and asked again is waiting, not slow.
        if self.input.asked_at:
            return self._with_place(reply._replace(kind="input"), [self.input.asked_at])
        return self._with_place(reply, stack)

    def learners_frames(self, stack: Stack) -> list[tuple[FrameType, int]]:
        """Return the innermost frames of the stack that run the learner's own code."""
        own = (
            (frame, line)
            for frame, line in stack
            if self.is_learners_file(frame.f_code.co_filename)
        )
        return list(islice(own, MAX_CALLS))

    def is_learners_file(self, file: str) -> bool:
        is_a_real_file = os.path.isabs(file)  # noqa: PTH117 (unlike "<frozen os>")
        return is_a_real_file and not file.startswith(self.library_folders)

    def _run_file(self, offered_facts: list[str]) -> Reply:
        """Execute the file, and check that it left a `guess` whose parameters can be filled in."""
        sys.path.insert(0, self.folder)  # so that it can import the files beside it
        self._replace_standard_streams()
        self.module.__file__ = self.code.co_filename
        exec(self.code, vars(self.module))
        self.function: Any = vars(self.module).get("guess")
        if not callable(self.function):
            return Reply("no guess")
        self.signature = inspect.signature(self.function)
        for parameter in self.signature.parameters.values():
            if not _can_fill_in(parameter, offered_facts):
                without_annotation = str(parameter).partition(":")[0]
                return Reply("unknown parameter", parameter=without_annotation[:LONGEST_TEXT])
        wanted = [name for name in offered_facts if name in self.signature.parameters]
        return Reply("ready", wanted_facts=wanted)

    def _replace_standard_streams(self) -> None:
        """Make input() raise an error, and send all that is printed to `self.output`."""
        self.input = RefusingInput()
        sys.stdin = self.input
        text_output = io.TextIOWrapper(
            self.output, encoding="utf-8", errors="backslashreplace", write_through=True
        )
        sys.stdout = text_output
        sys.stderr = text_output
        sys.__stdout__ = text_output  # type: ignore[misc]

    def _call_guess(self, facts: dict[str, Any]) -> Reply:
        """Call `guess`, and reply with its number or its wrong type, and the line that returned."""
        bound = self.signature.bind_partial()
        for name, fact in facts.items():
            # A range is quick to send between processes, but a beginner knows only lists.
            bound.arguments[name] = list(fact) if isinstance(fact, range | tuple) else fact
        bound.apply_defaults()
        value, frames = _call_keeping_frame(self.function, bound)
        # A finished frame still knows its last line, which is the one that returned.
        stack = [(frame, frame.f_lineno) for frame in frames]
        calls = [
            Call(frame.f_code.co_filename, line, frame.f_code.co_name)
            for frame, line in self.learners_frames(stack)
        ]
        # Python counts True and False as numbers, but they are not guesses.
        if isinstance(value, bool) or not issubclass(type(value), Real):
            return Reply("not a number", calls, type_name=type(value).__name__[:LONGEST_TEXT])
        # HUGE stands for a number that a float may not hold exactly, and for NaN.
        return Reply("number", calls, number=float(value) if abs(value) < HUGE else HUGE)

    def _catching_errors(self, job: Callable[[], Reply]) -> Reply:
        """Do the job, turn any exception into a reply, and add what the code printed."""
        try:
            reply = job()
        except BaseException as error:  # this includes exit()
            reply = self._error_reply(error)
        with suppress(Exception):  # the learner may have closed or replaced it
            sys.stdout.flush()
        if self.output.captured:
            return reply._replace(printed=self.output.take_text())
        return reply

    def _error_reply(self, error: BaseException) -> Reply:
        if isinstance(error, MemoryError):
            self.spare_memory = b""
            reply = Reply("memory", is_memory_limited=self.is_memory_limited, was_stopped=True)
        elif isinstance(error, NobodyIsTypingError):
            reply = Reply("input")
        else:
            reply = Reply("error", crash=self._describe_crash(error))
        outermost_first = list(walk_tb(error.__traceback__))
        return self._with_place(reply, reversed(outermost_first))

    def _with_place(self, reply: Reply, stack: Stack) -> Reply:
        """Add the learner's calls on this stack to the reply, with the innermost's variables."""
        frames = self.learners_frames(stack)
        if not frames:
            return reply
        innermost, _ = frames[0]
        visible = innermost.f_globals | dict(innermost.f_locals)
        return reply._replace(
            calls=[_describe_call(frame, line) for frame, line in frames],
            variables={name: _describe_variable(value) for name, value in visible.items()},
        )

    def _describe_crash(self, error: BaseException) -> Crash:
        """Copy what the advice needs from an exception into plain data, which can be pickled."""
        message = ""
        attributes = []
        module_file = ""
        with suppress(Exception):  # str() and dir() may run more of the learner's code
            message = str(error)[:LONGEST_TEXT]
            if isinstance(error, AttributeError):
                attributes = dir(error.obj)
                module_file = _file_of(error.obj)
            elif isinstance(error, ImportError):
                module_file = error.path or ""
            elif isinstance(error, SyntaxError):
                module_file = error.filename or ""
        return Crash(
            type_name=type(error).__name__,
            message=message,
            missing_name=str(getattr(error, "name", None) or ""),
            attributes=attributes,
            own_module_file=module_file if self.is_learners_file(module_file) else "",
            is_syntax_error=isinstance(error, SyntaxError),
            recursion_limit=sys.getrecursionlimit(),
        )


def _library_folders(learners_file: str) -> tuple[str, ...]:
    """Return the folders whose code is not the learner's, each with a slash at its end."""
    on_the_path = [os.path.join(folder, "") for folder in sys.path if folder]  # noqa: PTH118
    libraries = [folder for folder in on_the_path if not learners_file.startswith(folder)]
    return (*libraries, GUESS_TUI_FOLDER)


def _can_fill_in(parameter: inspect.Parameter, offered_facts: list[str]) -> bool:
    """Return whether the game or a default gives this parameter a value. *args gets none."""
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        return False
    return parameter.name in offered_facts or parameter.default is not parameter.empty


def _call_keeping_frame(
    function: Callable[..., Any], bound: inspect.BoundArguments
) -> tuple[Any, list[FrameType]]:
    """Call the function. Return its result, and a list of the first frame that the call ran.

    Python gives no way to see a frame after it has returned, so a profiler catches it as it starts.
    """
    frames = []

    def keep_first_frame(frame: FrameType, *event: object) -> None:
        frames.append(frame)
        sys.setprofile(None)

    # These two properties run Python code, so they must be read before the profiler is set.
    args = bound.args
    kwargs = bound.kwargs
    sys.setprofile(keep_first_frame)
    return function(*args, **kwargs), frames


def _file_of(module: object) -> str:
    """Return a module's file, or its folder if it has no file. For any other object, return ""."""
    if not isinstance(module, ModuleType):
        return ""
    attributes = vars(module)
    first_folder = next(iter(attributes.get("__path__", ())), "")
    return str(attributes.get("__file__") or first_folder)


def _describe_call(frame: FrameType, line: int) -> Call:
    code = frame.f_code
    parameters = code.co_varnames[: code.co_argcount]
    values = [frame.f_locals.get(name) for name in parameters]
    arguments = [str(value) if _is_short_number(value) else "..." for value in values]
    return Call(code.co_filename, line, code.co_name, arguments)


def _describe_variable(value: Any) -> Variable:
    type_name = type(value).__name__
    if _is_short_number(value):
        return Variable(type_name, str(value))
    if type(value) is list:
        return Variable(type_name, str(len(value)))
    return Variable(type_name, "...")


def _is_short_number(value: Any) -> bool:
    # The exact type is tested, because printing a subclass could run the learner's code.
    return type(value) in (int, float) and abs(value) < HUGE
