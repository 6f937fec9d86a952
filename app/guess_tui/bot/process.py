"""Starts the process that runs the learner's code, asks it things, and ends it."""

import json
import marshal
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from math import inf
from subprocess import PIPE, STDOUT, Popen
from types import CodeType
from typing import Any

from guess_tui.bot import runner
from guess_tui.bot.runner import LONGEST_TEXT, SECONDS_A_FILE, SECONDS_A_GUESS, Reply

SECONDS_TO_START, GRACE, TICK = 20, 1, 0.1
MOST_LINES, PIECE = 20, 4096  # lines kept of what a game prints; bytes read at once


class Process:
    def __init__(self, code: CodeType) -> None:
        self.printed: list[tuple[int, str]] = []  # in this game, each with its guess's number
        self._guesses, self._patience = 0, inf
        self._marker = os.urandom(8).hex().encode()
        self._ended = threading.Event()
        self._child = Popen(
            # Unbuffered, leaving no __pycache__, and with this folder's modules out of its reach.
            [sys.executable, "-u", "-B", "-P", runner.__file__, self._marker.decode()],
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            env=os.environ | {"PYTHONIOENCODING": "utf-8:backslashreplace"},
            start_new_session=True,  # so that whatever it starts can be ended with it
        )
        threading.Thread(target=self._watch, daemon=True).start()
        self._ask(marshal.dumps(code), SECONDS_TO_START)

    def run_file(self, offered: list[str]) -> Reply:
        self.printed, self._guesses = [], 0
        return self._ask(("file", SECONDS_A_FILE, offered), SECONDS_A_FILE)

    def guess(self, facts: dict[str, Any]) -> Reply:
        self._guesses += 1
        return self._ask(("guess", SECONDS_A_GUESS, facts), SECONDS_A_GUESS)

    def _ask(self, question: object, seconds: float) -> Reply:
        assert self._child.stdin
        assert self._child.stdout
        self._patience = seconds + GRACE
        with suppress(OSError):  # it has gone
            self._child.stdin.write(pickle.dumps(question))
            self._child.stdin.flush()
            while line := self._child.stdout.readline(PIECE):
                if line.startswith(self._marker):
                    self._patience = inf
                    return Reply(*json.loads(line.removeprefix(self._marker)))
                self._keep(line)
        return Reply("slow" if self._patience <= 0 else "gone")

    def _keep(self, line: bytes) -> None:
        if len(self.printed) <= MOST_LINES and line.strip():
            text = line.decode(errors="replace").rstrip().expandtabs(4)
            if len(self.printed) == MOST_LINES:
                text = "(and more, which is not shown)"
            shown = text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}..."
            self.printed.append((self._guesses, shown))

    def _watch(self) -> None:
        """The runner times itself, but may be too stuck to say so."""
        while not self._ended.wait(TICK):
            self._patience -= TICK  # counted, so that time spent in Ctrl-Z is not
            if self._patience <= 0:
                self._kill()

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)

    def end(self) -> None:
        if not self._ended.is_set():
            self._ended.set()
            with suppress(OSError), self._child:  # which closes the pipes, and waits
                self._kill()
