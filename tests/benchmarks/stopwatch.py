"""Times a program in a pseudo-terminal, from a key to the text that it paints. Needs Linux."""

import os
import re
import select
import signal
import time
from pathlib import Path

import pexpect

ESCAPE_CODE = re.compile(rb"\x1b\[[0-9;?<>$]*[a-zA-Z]")
PATIENCE = 60


class Timed:
    def __init__(self, command, home, ready):
        environment = os.environ | {"GUESS_TUI_HOME": str(home), "TERM": "xterm-256color"}
        started = time.perf_counter()
        self.child = pexpect.spawn(command[0], command[1:], env=environment, dimensions=(24, 80))
        self.wait_for(ready)
        self.launch = time.perf_counter() - started

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.child.kill(signal.SIGKILL)
        self.child.wait()
        self.child.close()

    def wait_for(self, text):
        output = b""
        while text.encode() not in ESCAPE_CODE.sub(b"", output):
            if not select.select([self.child], [], [], PATIENCE)[0]:
                raise TimeoutError(f"{text!r} never came")
            output += os.read(self.child.fileno(), 65536)

    def send(self, keys):
        os.write(self.child.fileno(), keys.encode())

    def time(self, keys, until):
        started = time.perf_counter()
        self.send(keys)
        self.wait_for(until)
        return time.perf_counter() - started

    def rest(self, seconds=0.1):
        """Wait, and throw away whatever is painted meanwhile."""
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self.child], [], [], left)[0]:
                os.read(self.child.fileno(), 65536)

    def megabytes(self):
        status = Path(f"/proc/{self.child.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6

    def cpu_seconds(self):
        threads = Path(f"/proc/{self.child.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
