"""The program of the other process, which runs the learner's file. It knows no game or secret.

Questions come in on standard input. Replies go out among whatever the learner prints, each on a
line that begins with a marker, so the two stay in order.
"""

import faulthandler
import inspect
import io
import marshal
import os
import pickle
import sys
import threading
import time
from collections.abc import Iterable
from json import dumps  # by name, so that it stays ours whatever the learner does to json
from math import inf
from numbers import Real
from traceback import walk_stack, walk_tb
from types import FrameType, ModuleType
from typing import Any, Literal, NamedTuple, NoReturn

SECONDS_A_GUESS, SECONDS_A_FILE = 1, 2  # a file may import a large library
LONGEST_TEXT = 160
HUGE = 10**15  # stands for any number that is larger still, or no real number


class Reply(NamedTuple):
    kind: Literal["ready", "no guess", "unknown", "number", "other", "error", "slow", "gone"]
    value: Any = None
    line: int | None = None  # of the learner's file


class Runner:
    def __init__(self, marker: str) -> None:
        self.marker, self.pid, self.deadline = marker, os.getpid(), inf
        # Our own copies of the pipes, which input() cannot read and the learner cannot close.
        self.questions, self.replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
        self.nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(self.nowhere, 0)
        self.code = marshal.loads(pickle.load(self.questions))
        sys.path.insert(0, os.path.dirname(self.code.co_filename))  # noqa: PTH120 (quick to load)

    def serve(self) -> NoReturn:
        threading.Thread(target=self.watch, args=[threading.get_ident()], daemon=True).start()
        self.send(Reply("ready"))
        while True:
            job, seconds, facts = pickle.load(self.questions)
            self.deadline = time.monotonic() + seconds
            try:
                reply = self.run_file(facts) if job == "file" else self.guess(facts)
            except BaseException as error:  # exit() too
                told = f"{type(error).__name__}: {error}".removesuffix(": ")[:LONGEST_TEXT]
                reply = Reply("error", told, self.line_in([*walk_tb(error.__traceback__)][::-1]))
            self.deadline = inf
            self.send(reply)

    def run_file(self, offered: list[str]) -> Reply:
        """Start a game afresh, and say which facts the function wants."""
        sys.stdin = io.StringIO()
        module = sys.modules["__bot__"] = ModuleType("__bot__")
        module.__file__ = self.code.co_filename
        exec(self.code, vars(module))
        self.function: Any = vars(module).get("guess")
        if not callable(self.function):
            return Reply("no guess")
        self.signature = inspect.signature(self.function)
        for name, parameter in self.signature.parameters.items():
            has_stars = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
            if has_stars or (name not in offered and parameter.default is parameter.empty):
                return Reply("unknown", str(parameter).partition(":")[0][:LONGEST_TEXT])
        return Reply("ready", [name for name in offered if name in self.signature.parameters])

    def guess(self, facts: dict[str, Any]) -> Reply:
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
        line = self.line_in((frame, frame.f_lineno) for frame in frames)
        if isinstance(value, bool) or not issubclass(type(value), Real):
            return Reply("other", type(value).__name__[:LONGEST_TEXT], line)
        return Reply("number", float(value) if abs(value) < HUGE else HUGE, line)

    def watch(self, thread: int) -> NoReturn:
        """End an overrun, and say where it was. This works even if the judge has been killed."""
        while (left := self.deadline - time.monotonic()) > 0:
            # One huge sum can hold up this thread too. Then the alarm is not put off, and it exits.
            faulthandler.dump_traceback_later(5, exit=True, file=self.nowhere)
            time.sleep(min(left, SECONDS_A_GUESS))
        try:
            self.send(Reply("slow", None, self.line_in(walk_stack(sys._current_frames()[thread]))))
        finally:
            os._exit(1)

    def line_in(self, frames: Iterable[tuple[FrameType, int]]) -> int | None:
        """The first of these places that is in the learner's file."""
        file = self.code.co_filename
        return next((line for frame, line in frames if frame.f_code.co_filename == file), None)

    def send(self, reply: Reply) -> None:
        if os.getpid() != self.pid:  # the learner made a copy of this process
            os._exit(0)
        os.write(self.replies, f"\n{self.marker}{dumps(reply)}\n".encode())


if __name__ == "__main__":
    try:
        Runner(sys.argv[1]).serve()
    finally:
        os._exit(1)  # with no traceback, and no waiting for the learner's threads
