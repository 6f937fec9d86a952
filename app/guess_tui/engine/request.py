"""What a game is chosen from: the player's wishes, and what only the outside world knows."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple, Protocol

from guess_tui.engine.records import Record
from guess_tui.engine.span import Span
from guess_tui.games.cards.deck import CLASSIC_TOP, Deck

LEVELS = (1, 2, 3)  # of a teaser


class Request(NamedTuple):
    """What the player asked for, on the command line or in a menu."""

    command: str | None = None
    difficulty: str | None = None
    range: Span | None = None
    lives: int | None = None
    seed: str | None = None
    max: int = CLASSIC_TOP
    name: str | None = None  # of a teaser
    level: int | None = None
    key: str | None = None  # of the saved game to resume, if not the latest


class Dealer(Protocol):
    today: Callable[[], date]
    draw_seed: Callable[[], str]

    def deck(self, top: int) -> Deck: ...

    def record(self, mode: str) -> Record: ...
