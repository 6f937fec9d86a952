"""Runs the learner's file, and says what happened. It knows no game and no secret.

A terminal has it in another process (child.py), and a page in a web worker (browser/lesson).
"""

import inspect
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from numbers import Real
from traceback import walk_tb
from types import CodeType, FrameType, ModuleType
from typing import Any, Literal, NamedTuple, NoReturn

SECONDS_A_GUESS, SECONDS_A_FILE = 1, 2  # a file may import a large library
MOST_MEGABYTES = 500
LONGEST_TEXT, MOST_PRINTED, MOST_CALLS = 160, 4096, 30
HUGE = 10**15  # stands for any number that is larger still, or no real number

Frames = Iterable[tuple[FrameType, int]]  # each with its line, the innermost first


class Call(NamedTuple):
    """A place in the learner's own code."""

    file: str
    line: int
    function: str
    arguments: Sequence[str] = ()


class Value(NamedTuple):
    """What is worth knowing of a variable."""

    kind: str
    shown: str  # a number itself, the length of a list, or else "..."


class Crash(NamedTuple):
    kind: str
    message: str
    name: str  # that Python could not find
    members: list[str]  # of the thing in which it looked for that name
    module_file: str  # if that thing is a module of the learner's own
    is_syntax: bool  # and then that is the module which Python could not read


class Reply(NamedTuple):
    kind: Literal[
        "ready",
        "no guess",
        "unknown",
        "number",
        "other",
        "error",
        "input",
        "memory",
        "slow",
        "gone",
    ]
    value: Any = None
    calls: Sequence[Call] = ()  # where it happened, the innermost first
    variables: dict[str, Value] = {}  # there
    printed: str = ""
    is_last: bool = False  # it had to be stopped, and the next game needs another runner


class NobodyIsTyping(BaseException):
    """Not an Exception, so that a loop that asks again after any of those lets it through."""


class Keyboard(io.StringIO):
    asked_at: FrameType | None = None
    line = 0

    def readline(self, size: int = -1, /) -> NoReturn:  # type: ignore[override]
        self.asked_at = sys._getframe(1)
        self.line = self.asked_at.f_lineno
        raise NobodyIsTyping


class Paper(io.RawIOBase):
    """Keeps the start of what is printed, whatever the learner wraps round it."""

    text = b""

    def writable(self) -> bool:
        return True

    def write(self, text: Any) -> int:
        self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)

    def fileno(self) -> int:
        return os.open(os.devnull, os.O_WRONLY)  # for whoever opens it anew, and so will close it

    def close(self) -> None:
        """The next game needs it too."""

    def torn_off(self) -> str:
        text, self.text = self.text, b""
        return text.decode(errors="replace")


class Runner:
    def __init__(self, code: CodeType, is_memory_limited: bool) -> None:
        self.code, self.is_memory_limited = code, is_memory_limited
        self.paper, self.keyboard, self.module = Paper(), Keyboard(), ModuleType("__bot__")
        self.spare = bytes(2**22)  # given up when memory runs out, to be able to say so
        self.path, self.modules = sys.path.copy(), set(sys.modules)
        self.folder = os.path.dirname(code.co_filename)  # noqa: PTH120 (quick to load)
        folders = [os.path.join(each, "") for each in sys.path if each]  # noqa: PTH118
        libraries = [each for each in folders if not code.co_filename.startswith(each)]
        self.libraries = (*libraries, __file__.rpartition("bot")[0])

    def run_file(self, offered: list[str]) -> Reply:
        """Start a game afresh, and say which facts the function wants."""
        self.forget()
        return self.attempt(lambda: self._run_file(offered))

    def guess(self, facts: dict[str, Any]) -> Reply:
        return self.attempt(lambda: self._guess(facts))

    def forget(self) -> None:
        """Leave nothing of the learner's code, in any of its files. Libraries stay loaded."""
        for name in sys.modules.keys() - self.modules:
            if self.is_own(_file_of(sys.modules[name])):
                del sys.modules[name]
            else:
                self.modules.add(name)
        self.module = sys.modules["__bot__"] = ModuleType("__bot__")
        sys.path[:] = self.path

    def _run_file(self, offered: list[str]) -> Reply:
        sys.path.insert(0, self.folder)
        sys.stdin = self.keyboard = Keyboard()
        sys.__stdout__ = sys.stdout = sys.stderr = io.TextIOWrapper(  # type: ignore[misc]
            self.paper,
            encoding="utf-8",
            errors="backslashreplace",
            write_through=True,
        )
        self.module.__file__ = self.code.co_filename
        exec(self.code, vars(self.module))
        self.function: Any = vars(self.module).get("guess")
        if not callable(self.function):
            return Reply("no guess")
        self.signature = inspect.signature(self.function)
        for name, parameter in self.signature.parameters.items():
            has_stars = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
            if has_stars or (name not in offered and parameter.default is parameter.empty):
                return Reply("unknown", str(parameter).partition(":")[0][:LONGEST_TEXT])
        return Reply("ready", [name for name in offered if name in self.signature.parameters])

    def _guess(self, facts: dict[str, Any]) -> Reply:
        call = self.signature.bind_partial()
        for name, fact in facts.items():  # a range is quick to send, but a beginner knows lists
            call.arguments[name] = list(fact) if isinstance(fact, range | tuple) else fact
        call.apply_defaults()
        args, kwargs, frames = call.args, call.kwargs, []

        def keep_frame(frame: FrameType, *event: object) -> None:
            frames.append(frame)  # afterwards, it tells which line returned
            sys.setprofile(None)

        sys.setprofile(keep_frame)
        value = self.function(*args, **kwargs)
        calls = [
            Call(frame.f_code.co_filename, line, frame.f_code.co_name)
            for frame, line in self.own((frame, frame.f_lineno) for frame in frames)
        ]
        if isinstance(value, bool) or not issubclass(type(value), Real):
            return Reply("other", type(value).__name__[:LONGEST_TEXT], calls)
        return Reply("number", float(value) if abs(value) < HUGE else HUGE, calls)

    def attempt(self, job: Callable[[], Reply]) -> Reply:
        try:
            reply = job()
        except BaseException as error:  # exit() too
            if isinstance(error, MemoryError):
                self.spare = b""
            frames = [*walk_tb(error.__traceback__)][::-1]
            if isinstance(error, MemoryError):
                reply = self.at(frames, Reply("memory", self.is_memory_limited, is_last=True))
            elif isinstance(error, NobodyIsTyping):
                reply = self.at(frames, Reply("input"))
            else:
                reply = self.at(frames, Reply("error", self.crash(error)))
        with suppress(Exception):  # it may be anything by now
            sys.stdout.flush()
        return reply._replace(printed=self.paper.torn_off()) if self.paper.text else reply

    def overrun(self, frames: Frames) -> Reply:
        """What to say if the time is up here."""
        reply, keyboard = Reply("slow", printed=self.paper.torn_off(), is_last=True), self.keyboard
        if keyboard.asked_at:  # and it has been asking ever since
            return self.at([(keyboard.asked_at, keyboard.line)], reply._replace(kind="input"))
        return self.at(frames, reply)

    def at(self, frames: Frames, reply: Reply) -> Reply:
        """The reply, with where it happened and the variables there."""
        own = self.own(frames)
        scope = own[0][0].f_globals | dict(own[0][0].f_locals) if own else {}
        return reply._replace(
            calls=[_call(frame, line) for frame, line in own],
            variables={name: _value(each) for name, each in scope.items()},
        )

    def own(self, frames: Frames) -> list[tuple[FrameType, int]]:
        own = (each for each in frames if self.is_own(each[0].f_code.co_filename))
        return list(islice(own, MOST_CALLS))

    def is_own(self, file: str) -> bool:
        return os.path.isabs(file) and not file.startswith(self.libraries)  # noqa: PTH117

    def crash(self, error: BaseException) -> Crash:
        name = getattr(error, "name", None) or ""
        message, members, file = "", [], ""
        with suppress(Exception):  # each of these may run the learner's code
            message = str(error)[:LONGEST_TEXT]
            if isinstance(error, AttributeError):
                members, file = dir(error.obj), _file_of(error.obj)
            elif isinstance(error, ImportError):
                file = error.path or ""
            elif isinstance(error, SyntaxError):
                file = error.filename or ""
        own_file = file if self.is_own(file) else ""
        is_syntax = isinstance(error, SyntaxError)
        return Crash(type(error).__name__, message, str(name), members, own_file, is_syntax)


def _file_of(module: object) -> str:
    """Its file, or its folder if it is only that."""
    facts = vars(module) if isinstance(module, ModuleType) else {}
    return str(facts.get("__file__") or next(iter(facts.get("__path__", ())), ""))


def _call(frame: FrameType, line: int) -> Call:
    code = frame.f_code
    given = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
    arguments = [_value(each).shown if type(each) in (int, float) else "..." for each in given]
    return Call(code.co_filename, line, code.co_name, arguments)


def _value(value: Any) -> Value:
    kind = type(value)
    if kind in (int, float) and abs(value) < HUGE:
        return Value(kind.__name__, str(value))
    return Value(kind.__name__, str(len(value)) if kind is list else "...")
