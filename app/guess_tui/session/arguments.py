"""What the command line can say, with the value of each thing that it leaves out."""

from pathlib import Path
from typing import NamedTuple

from guess_tui.engine.request import Request


class Arguments(NamedTuple):
    request: Request = Request()
    plain: bool = False
    no_save: bool = False
    no_aids: bool = False
    lists: Path | None = None
    liar: bool = False
    output: str | None = None
    lists_to: Path | None = None
    force: bool = False
    json: bool = False
    reset: bool = False
    review: int | None = None


class UsageError(Exception):
    """The message says what is wrong with the arguments."""

    def __init__(self, message: str, command: str = "guess-tui") -> None:
        super().__init__(message)
        self.command = command
