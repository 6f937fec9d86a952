"""What a game is chosen from: the player's wishes, and what only the outside world knows."""

import datetime
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from guess_tui.engine.language import later
from guess_tui.engine.reading import read_range, read_seed
from guess_tui.engine.records import Record
from guess_tui.engine.span import Span

if TYPE_CHECKING:
    from guess_tui.games.cards.deck import Deck


class Request(NamedTuple):
    """What the player asked for, on the command line, in a link or in a menu."""

    command: str | None = None
    difficulty: str | None = None
    range: Span | None = None
    lives: int | None = None
    seed: str | None = None
    max: int | None = None
    lists: str | None = None
    name: str | None = None  # of a teaser
    level: int | None = None
    date: datetime.date | None = None  # of a puzzle of the day
    go_on: bool = False  # with this very puzzle, if it was left half played
    looks_back: bool = False  # a lost day opens on its ending, and not on another try
    own: Mapping[str, str] = {}  # any other flags, as typed: a teaser may have its own

    def has(self, flag: "Flag") -> bool:
        return flag.name in self.own or getattr(self, flag.name, None) is not None


def request_from(values: Mapping[str, Any]) -> Request:
    """From a command and its flags, by name."""
    usual = {name: value for name, value in values.items() if name in Request._fields}
    return Request(**usual, own={name: values[name] for name in values if name not in usual})


class Flag(NamedTuple):
    """One part of a request, as the command line and a link give it."""

    name: str
    example: str
    read: Callable[[str], object]  # raises Refusal
    about: str
    is_bare: bool = False  # on the command line, its value stands alone
    is_list: bool = False  # its value may come as several words


RANGE = Flag("range", "LOW-HIGH", read_range, later("such as 1-30"))
DATE = Flag("date", "DAY", str, later("that day's puzzle: today, yesterday or YYYY-MM-DD"))
SEED = Flag("seed", "TEXT", read_seed, later("fixes the first secret, or puzzle"))


class Dealer(Protocol):
    today: Callable[[], datetime.date]
    draw_seed: Callable[[], str]

    def deck(self, top: int | None) -> "Deck": ...

    def record(self, mode: str) -> Record: ...
