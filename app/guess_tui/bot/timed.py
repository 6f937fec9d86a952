"""The runner for a browser, where there is no second process or thread to stop slow code.

A runner executes a learner's file and calls its function `guess`. This one adds a time limit.
"""

import gc
import sys
import time
from collections.abc import Callable
from math import inf
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any

from guess_tui.bot.limits import SECONDS_PER_FILE, SECONDS_PER_GUESS
from guess_tui.bot.replies import Reply
from guess_tui.bot.runner import Runner, Stack

SECONDS_PER_HEARTBEAT = 0.25
# How deep calls may go on the page. This is Python's usual limit, as in a terminal.
RECURSION_LIMIT = 1000
# A call that passes through C, as with @cache or min(), can overflow the browser's own stack before
# that limit, which ends the worker with no line to show. The page then runs the code again with
# this limit, so that Python stops first. docs/learning.md has the depths that a browser survived.
SAFE_RECURSION_LIMIT = 250


class TimeIsUpError(BaseException):
    """Raised inside the learner's code to stop it. `except Exception` does not catch it."""


class TimedRunner(Runner):
    """A runner that checks the clock at each call and each loop turn of the learner's code.

    It hears of those through sys.monitoring. Code that is stuck anywhere else, such as in the
    one calculation 9**9**9, cannot be stopped from here. So this runner calls `heartbeat` while all
    is well, and the page ends the whole web worker when the heartbeats stop.
    """

    def __init__(self, code: CodeType, heartbeat: Callable[[], None], recursion_limit: int) -> None:
        super().__init__(code, is_memory_limited=True)  # by the web worker, in judge.js
        self.heartbeat = heartbeat
        self.last_heartbeat = 0.0
        self.deadline = inf
        self.reply_at_timeout: Reply | None = None
        sys.setrecursionlimit(recursion_limit)

        self.monitoring = vars(sys)["monitoring"]  # new in Python 3.12, so mypy does not know it
        self.tool_id = self.monitoring.DEBUGGER_ID
        events = self.monitoring.events
        self.monitoring.use_tool_id(self.tool_id, __name__)
        for event in (events.PY_START, events.JUMP, events.LINE):
            self.monitoring.register_callback(self.tool_id, event, self._check_clock)
        # A call is a PY_START, and a loop turn is a JUMP. LINE is switched on only when time is up.
        self.monitoring.set_events(self.tool_id, events.PY_START | events.JUMP)

    def run_file(self, offered_facts: list[str]) -> Reply:
        self._start_clock(SECONDS_PER_FILE)
        return self._stop_clock(super().run_file(offered_facts))

    def guess(self, facts: dict[str, Any]) -> Reply:
        self._start_clock(SECONDS_PER_GUESS)
        return self._stop_clock(super().guess(facts))

    def close(self) -> None:
        """Stop monitoring, and free the learner's variables, which may hold all the memory."""
        self.monitoring.set_events(self.tool_id, self.monitoring.events.NO_EVENTS)
        self.monitoring.free_tool_id(self.tool_id)
        vars(self.module).clear()
        self.unload_learners_code()
        gc.collect()

    def learners_frames(self, stack: Stack) -> list[tuple[FrameType, int]]:
        """Leave out a call that was stopped on its `def` line: its caller's line says more."""
        frames = super().learners_frames(stack)
        if len(frames) < 2:
            return frames
        (innermost, line), *callers = frames
        has_only_begun = line == innermost.f_code.co_firstlineno
        return callers if has_only_begun else frames

    def _start_clock(self, seconds: float) -> None:
        """Give the code this long from now, and send a heartbeat if one is due."""
        now = time.monotonic()
        if now > self.last_heartbeat + SECONDS_PER_HEARTBEAT:
            self.heartbeat()
            self.last_heartbeat = now
        self.deadline = now + seconds

    def _stop_clock(self, reply: Reply) -> Reply:
        """Return the reply if it came in time, or else one that says the code was too slow."""
        is_late = time.monotonic() > self.deadline
        self.deadline = inf
        if not is_late or reply.was_stopped:  # it may have run out of memory, which says more
            return reply
        return self.reply_at_timeout or Reply("slow", printed=reply.printed, was_stopped=True)

    def _check_clock(self, code: CodeType, *position: int) -> object:
        """Raise TimeIsUpError in the learner's code if time is up. sys.monitoring calls this."""
        if code.co_filename != self.code.co_filename:
            return self.monitoring.DISABLE  # do not report this place in a library again
        if time.monotonic() <= self.deadline:
            return None
        if self.reply_at_timeout is None:
            self.reply_at_timeout = self.timeout_reply(walk_stack(sys._getframe(1)))
        # From now on every line raises, so that no `except` can keep the code going.
        events = self.monitoring.events
        self.monitoring.set_events(self.tool_id, events.LINE | events.JUMP)
        raise TimeIsUpError
