"""The program of the child process, in which a terminal runs the learner's code.

process.py starts it, and sends pickled messages to its standard input: first the compiled file,
and then one request at a time. Each gets a pickled Reply on standard output.

The requests come from the judge, the code in the parent process that plays the game. One kind runs
the learner's file. The other calls its function `guess` with "facts", which are its arguments, such
as `low` and `high`.
"""

import faulthandler
import marshal
import os
import sys
import threading
import time
from importlib.machinery import PathFinder
from math import inf
from pickle import dumps, load  # by name, in case the learner's code changes the pickle module
from traceback import walk_stack
from typing import NoReturn

from guess_tui.bot.limits import MAX_MEGABYTES, SECONDS_PER_GUESS
from guess_tui.bot.replies import Reply
from guess_tui.bot.runner import Runner

STDIN = 0
STDOUT = 1
STDERR = 2
SECONDS_UNTIL_FORCED_EXIT = 5
NEVER_REPLACED = "__main__", "encodings", "guess_tui"  # modules that this process cannot do without


class Child:
    """Answers the judge's requests, and ends this process if one takes too long."""

    def __init__(self) -> None:
        self.pid = os.getpid()
        self.deadline = inf  # when the request in hand must be done. `inf` between requests.
        # Private copies of the pipes, which the learner's code can neither read nor write into.
        self.requests = os.fdopen(os.dup(STDIN), "rb")
        self.replies = os.fdopen(os.dup(STDOUT), "wb")
        self.null_device = os.open(os.devnull, os.O_RDWR)
        code = marshal.loads(load(self.requests))
        make_way_for_learners_modules(code.co_filename)
        self.runner = Runner(code, is_memory_limited=limit_memory())

    def serve(self) -> NoReturn:
        """Answer requests until the judge closes the pipe, which raises EOFError."""
        main_thread = threading.get_ident()
        threading.Thread(target=self.exit_at_deadline, args=[main_thread], daemon=True).start()
        self.send(Reply("ready"))
        while True:
            job, seconds, facts = load(self.requests)
            self.deadline = time.monotonic() + seconds
            reply = self.run_file(facts) if job == "run file" else self.runner.guess(facts)
            self.deadline = inf
            self.send(reply)

    def run_file(self, offered_facts: list[str]) -> Reply:
        """Run the learner's file for a new game, with the real standard streams on /dev/null."""
        # If the last game opened its own streams, dropping them closes their descriptors. That
        # must happen before the descriptors are set up again.
        sys.stdout = None
        sys.stderr = None
        for descriptor in (STDIN, STDOUT, STDERR):
            os.dup2(self.null_device, descriptor)
        return self.runner.run_file(offered_facts)

    def exit_at_deadline(self, main_thread: int) -> NoReturn:
        """Wait for a request to run out of time, say where the code was, and end the process.

        This runs in a thread of its own, so it works even if the judge has been killed.
        """
        try:
            while True:
                seconds_left = self.deadline - time.monotonic()
                if seconds_left <= 0:
                    break
                # A calculation such as 9**9**9 holds the GIL, so this thread cannot run either.
                # faulthandler's timer needs no GIL: it ends the process unless it is reset here.
                faulthandler.dump_traceback_later(
                    SECONDS_UNTIL_FORCED_EXIT, exit=True, file=self.null_device
                )
                # Wake often: to reset that timer, and to notice a new request's deadline in time.
                time.sleep(min(seconds_left, SECONDS_PER_GUESS))
            stack = walk_stack(sys._current_frames()[main_thread])
            self.send(self.runner.timeout_reply(stack))
        finally:
            os._exit(1)

    def send(self, reply: Reply) -> None:
        """Write the reply. If the learner's code forked, the copy exits, so only one replies."""
        is_a_fork = os.getpid() != self.pid
        if is_a_fork:
            os._exit(0)
        self.replies.write(dumps(reply))
        self.replies.flush()


def make_way_for_learners_modules(learners_file: str) -> None:
    """Unregister each loaded module that has a namesake beside the learner's file.

    Plain Python would import the learner's `numbers.py`. Here `import numbers` would find Python's
    own in sys.modules, only because the runner uses it. The runner keeps what it has imported.
    """
    folder = os.path.dirname(learners_file)  # noqa: PTH120 (pathlib is slow to load)
    for name in [name for name in sys.modules if "." not in name]:
        origin = getattr(sys.modules[name].__spec__, "origin", None)
        if origin in ("built-in", "frozen") or name in NEVER_REPLACED:
            continue  # plain Python would not look in the folder for these either
        namesake = PathFinder.find_spec(name, [folder])
        if namesake and namesake.has_location:  # a folder with no __init__.py hides nothing
            for loaded in [each for each in sys.modules if each.partition(".")[0] == name]:
                del sys.modules[loaded]


def limit_memory() -> bool:
    """Limit this process's memory, and return whether that was done. Only Linux enforces it."""
    if sys.platform != "linux":
        return False
    import resource  # Windows has no such module

    most_bytes = MAX_MEGABYTES * 2**20
    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_DATA)
    has_a_lower_limit = 0 <= soft_limit < most_bytes  # a negative limit means none
    if has_a_lower_limit:
        return False
    resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, hard_limit))
    return True


if __name__ == "__main__":
    try:
        Child().serve()
    finally:
        os._exit(1)  # with no traceback, and no waiting for the learner's threads
