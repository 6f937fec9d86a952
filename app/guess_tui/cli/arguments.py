"""What the command line can say. parser.py reads it, and is loaded only if there is any."""

from collections.abc import Sequence
from typing import NamedTuple

from guess_tui.games.request import Request


class Arguments(NamedTuple):
    """What the command line can say, with the value of each thing that it leaves out."""

    request: Request
    plain: bool = False
    no_save: bool = False
    no_aids: bool = False
    liar: bool = False
    output: str | None = None
    lists_to: str | None = None
    force: bool = False
    json: bool = False
    reset: bool = False
    review: int | None = None
    export_to: str | None = None
    import_from: str | None = None
    file: str = ""
    new: bool = False
    game: Sequence[str] = ()  # the command line of the game that a bot plays


class UsageError(Exception):
    """The message says what is wrong with the arguments."""

    def __init__(self, message: str, command: str = "guess-tui") -> None:
        super().__init__(message)
        self.command = command
