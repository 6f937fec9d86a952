"""A terminal's runner: starts another process, asks it things, and ends it."""

import marshal
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from math import inf
from subprocess import DEVNULL, PIPE, Popen
from types import CodeType
from typing import Any

from guess_tui.bot.runner import SECONDS_A_FILE, SECONDS_A_GUESS, Reply

SECONDS_TO_START, GRACE, TICK = 20, 1, 0.1
DEADLY = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]


class Process:
    def __init__(self, code: CodeType) -> None:
        self._patience, self._ended = inf, threading.Event()
        self._child = Popen(
            # Leaving no __pycache__, and with this folder's modules out of its reach.
            [sys.executable, "-B", "-P", "-m", "guess_tui.bot.child"],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            start_new_session=True,  # so that whatever it starts can be ended with it
        )
        self._signals = [each for each in DEADLY if signal.getsignal(each) == signal.SIG_DFL]
        for each in self._signals:
            signal.signal(each, self._die_together)
        threading.Thread(target=self._watch, daemon=True).start()
        self._ask(marshal.dumps(code), SECONDS_TO_START)

    def run_file(self, offered: list[str]) -> Reply:
        return self._ask(("file", SECONDS_A_FILE, offered), SECONDS_A_FILE)

    def guess(self, facts: dict[str, Any]) -> Reply:
        return self._ask(("guess", SECONDS_A_GUESS, facts), SECONDS_A_GUESS)

    def end(self) -> None:
        self._ended.set()
        with suppress(OSError), self._child:  # which closes the pipes, and waits
            self._kill()
        for each in self._signals:
            signal.signal(each, signal.SIG_DFL)

    def _ask(self, question: object, seconds: float) -> Reply:
        assert self._child.stdin
        assert self._child.stdout
        self._patience = seconds + GRACE
        try:
            self._child.stdin.write(pickle.dumps(question))
            self._child.stdin.flush()
            reply: Reply = pickle.load(self._child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            reply = Reply("slow" if self._patience <= 0 else "gone", is_last=True)
        self._patience = inf
        return reply

    def _watch(self) -> None:
        """The child times itself, but may be too stuck to say so."""
        while not self._ended.wait(TICK):
            self._patience -= TICK  # counted, so that time spent in Ctrl-Z is not
            if self._patience <= 0:
                self._kill()

    def _die_together(self, number: int, frame: object) -> None:
        self._kill()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)
