"""The standard input and output that a learner's code gets in place of the real ones."""

import io
import os
import sys
from types import FrameType
from typing import Any, NoReturn

MAX_BYTES_KEPT = 4096  # of what one guess prints


class NobodyIsTypingError(BaseException):
    """Raised by `input()` in a bot.

    It is not an Exception, so that a loop which asks again after `except Exception` still ends.
    """


class RefusingInput(io.StringIO):
    """A standard input that refuses to be read, and remembers which line tried."""

    asked_at: tuple[FrameType, int] | None = None  # the caller's frame and line

    def readline(self, size: int = -1, /) -> NoReturn:  # type: ignore[override]
        caller = sys._getframe(1)
        self.asked_at = caller, caller.f_lineno
        raise NobodyIsTypingError


class CapturedOutput(io.RawIOBase):
    """Keeps the start of what is printed. It takes bytes, so the learner may wrap it anew."""

    name = "<stdout>"
    captured = b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        room = MAX_BYTES_KEPT - len(self.captured)
        self.captured += data[:room]
        return len(data)

    def fileno(self) -> int:
        """Return a new descriptor each time, because code that opens it will also close it."""
        return os.open(os.devnull, os.O_WRONLY)

    def close(self) -> None:
        """Stay open, because the next game prints here too."""

    def take_text(self) -> str:
        """Return what was printed since the last call, and forget it."""
        text = self.captured.decode(errors="replace")
        self.captured = b""
        return text
