"""The program of the other process. Questions come in on standard input, and replies go out."""

import faulthandler
import marshal
import os
import sys
import threading
import time
from math import inf
from pickle import dumps, load  # by name, so that they stay ours whatever the learner does
from traceback import walk_stack
from typing import NoReturn

from guess_tui.bot.runner import MOST_MEGABYTES, SECONDS_A_GUESS, Reply, Runner


class Child:
    def __init__(self) -> None:
        self.pid, self.deadline = os.getpid(), inf
        # Our own copies of the pipes, which the learner can neither read nor write into.
        self.questions, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self.nowhere = os.open(os.devnull, os.O_RDWR)
        self.runner = Runner(marshal.loads(load(self.questions)), limit_memory())

    def serve(self) -> NoReturn:
        threading.Thread(target=self.watch, args=[threading.get_ident()], daemon=True).start()
        self.send(Reply("ready"))
        while True:
            job, seconds, facts = load(self.questions)
            self.deadline = time.monotonic() + seconds
            reply = self.run_file(facts) if job == "file" else self.runner.guess(facts)
            self.deadline = inf
            self.send(reply)

    def run_file(self, offered: list[str]) -> Reply:
        sys.stdout = sys.stderr = None  # if the last game opened them anew, this closes them
        for standard in (0, 1, 2):
            os.dup2(self.nowhere, standard)
        return self.runner.run_file(offered)

    def watch(self, thread: int) -> NoReturn:
        """End an overrun, and say where it was. This works even if the judge has been killed."""
        try:
            while (left := self.deadline - time.monotonic()) > 0:
                # One huge sum can hold up this thread too. Then the alarm is not put off.
                faulthandler.dump_traceback_later(5, exit=True, file=self.nowhere)
                time.sleep(min(left, SECONDS_A_GUESS))
            self.send(self.runner.overrun(walk_stack(sys._current_frames()[thread])))
        finally:
            os._exit(1)

    def send(self, reply: Reply) -> None:
        if os.getpid() != self.pid:  # the learner made a copy of this process
            os._exit(0)
        self.replies.write(dumps(reply))
        self.replies.flush()


def limit_memory() -> bool:
    """Only Linux holds a process to this."""
    if sys.platform != "linux":
        return False
    import resource

    most, (soft, hard) = MOST_MEGABYTES * 2**20, resource.getrlimit(resource.RLIMIT_DATA)
    if 0 <= soft < most:  # the user's own limit is lower still
        return False
    resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
    return True


if __name__ == "__main__":
    try:
        Child().serve()
    finally:
        os._exit(1)  # with no traceback, and no waiting for the learner's threads
