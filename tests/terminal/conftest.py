import os
import signal
import sys
import time
from contextlib import suppress

import pexpect
import pyte
import pytest

PATIENCE = 20


class Terminal:
    """A program in a real pseudo-terminal, and the screen that its output makes."""

    def __init__(self, command, environment):
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        environment = os.environ | {"TERM": "xterm-256color"} | environment
        self.child = pexpect.spawn(command[0], command[1:], env=environment, dimensions=(24, 80))
        self.child.delaybeforesend = self.child.ptyproc.delayafterclose = 0

    def send(self, keys):
        self.child.send(keys)

    def read(self, seconds=0.02):
        """Take in what has been written. False once the program has closed the terminal."""
        try:
            with suppress(pexpect.TIMEOUT):
                data = self.child.read_nonblocking(65536, seconds)
                self.output += data
                self.stream.feed(data)
        except pexpect.EOF:
            return False
        return True

    def wait_until(self, condition, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, f"Still waiting, with this screen:\n{self.text}"
            self.read()

    def wait_for(self, *phrases, patience=PATIENCE):
        self.wait_until(lambda: all(phrase in self.text for phrase in phrases), patience)

    def status(self):
        self.wait_until(lambda: not self.read())
        self.child.wait()
        return self.child.exitstatus

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def click_code(self, text, within=""):
        lines = enumerate(self.screen.display, start=1)
        y, line = next((y, line) for y, line in lines if text in line and within in line)
        x = line.index(text) + 1
        return f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)


@pytest.fixture
def start():
    """Start `guess-tui WORDS...`, or another `program`, with more environment variables."""
    if sys.platform == "win32":
        pytest.skip("Windows has no pseudo-terminals")
    terminals = []

    def start(*words, program=(sys.executable, "-m", "guess_tui"), **environment):
        terminals.append(Terminal([*map(str, program), *words], environment))
        return terminals[-1]

    yield start
    for terminal in terminals:
        if terminal.child.isalive():
            terminal.child.kill(signal.SIGKILL)
            terminal.child.wait()
        terminal.child.close()
