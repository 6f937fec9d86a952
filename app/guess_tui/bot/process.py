"""The runner for a terminal, which runs the learner's code in a child process (see child.py).

The judge, which plays the game, makes two kinds of request: to run the learner's file, and to call
its function `guess`. "Facts" are the arguments that `guess` may ask for, such as `low` and `high`.
"""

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

from guess_tui.bot.limits import SECONDS_PER_FILE, SECONDS_PER_GUESS
from guess_tui.bot.replies import Reply

SECONDS_TO_START = 20
SECONDS_OF_GRACE = 1  # for the child to report its own timeout, before it is killed
SECONDS_PER_TICK = 0.1
FATAL_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]


class ProcessRunner:
    """Starts a child process, passes the judge's requests to it, and makes sure that it ends."""

    def __init__(self, code: CodeType) -> None:
        self._seconds_left = inf  # until the child is killed for not replying
        self._closed = threading.Event()
        self._child = Popen(
            # -B leaves no __pycache__. -P keeps the current folder's modules from replacing ours.
            [sys.executable, "-B", "-P", "-m", "guess_tui.bot.child"],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            start_new_session=True,  # so that whatever it starts can be killed with it
        )
        # The child is in its own session, so a signal that ends us would leave it running. A
        # signal that is ignored, or already has a handler, is left alone.
        self._handled_signals = [
            each for each in FATAL_SIGNALS if signal.getsignal(each) == signal.SIG_DFL
        ]
        for each in self._handled_signals:
            signal.signal(each, self._kill_child_and_exit)
        threading.Thread(target=self._kill_child_when_overdue, daemon=True).start()
        self._ask(marshal.dumps(code), SECONDS_TO_START)  # pickle cannot hold compiled code

    def run_file(self, offered_facts: list[str]) -> Reply:
        return self._ask(("run file", SECONDS_PER_FILE, offered_facts), SECONDS_PER_FILE)

    def guess(self, facts: dict[str, Any]) -> Reply:
        return self._ask(("guess", SECONDS_PER_GUESS, facts), SECONDS_PER_GUESS)

    def close(self) -> None:
        """Kill the child, wait for it, and put the signal handlers back."""
        self._closed.set()
        with suppress(OSError), self._child:  # leaving this block closes the pipes, and waits
            self._kill_child()
        for each in self._handled_signals:
            signal.signal(each, signal.SIG_DFL)

    def _ask(self, request: object, seconds: float) -> Reply:
        """Send the request and return the reply. If the child ends first, reply in its place."""
        assert self._child.stdin
        assert self._child.stdout
        self._seconds_left = seconds + SECONDS_OF_GRACE
        try:
            self._child.stdin.write(pickle.dumps(request))
            self._child.stdin.flush()
            reply: Reply = pickle.load(self._child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            was_overdue = self._seconds_left <= 0
            reply = Reply("slow" if was_overdue else "gone", was_stopped=True)
        self._seconds_left = inf
        return reply

    def _kill_child_when_overdue(self) -> None:
        """Count down in a thread. The child times itself too, but may be too stuck to say so."""
        while not self._closed.wait(SECONDS_PER_TICK):
            # Ticks are counted, and no clock is read, so that a pause with Ctrl-Z takes no time.
            self._seconds_left -= SECONDS_PER_TICK
            if self._seconds_left <= 0:
                self._kill_child()

    def _kill_child_and_exit(self, signal_number: int, frame: object) -> None:
        """Handle a fatal signal: kill the child, and then let the signal end this process."""
        self._kill_child()
        signal.signal(signal_number, signal.SIG_DFL)
        signal.raise_signal(signal_number)

    def _kill_child(self) -> None:
        with suppress(OSError):  # it may have ended already
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)
