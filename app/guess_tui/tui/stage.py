"""What a screen may ask of the app, without importing it or any other screen."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol, TypeVar

from guess_tui.engine.request import Request
from guess_tui.games.cards.deck import Deck
from guess_tui.session.state import State

T = TypeVar("T")


class Place(Enum):
    """The screens that are no game's first. routes.py knows where each is."""

    HELP = auto()
    STATS = auto()
    CUSTOM = auto()
    CARDS = auto()
    PRINT = auto()
    REVIEW = auto()
    EXPLANATION = auto()


class Stage(Protocol):
    state: State
    notice: str

    async def open(self, request: Request) -> None: ...

    async def visit(self, place: Place, *about: object) -> None: ...

    async def action_back(self) -> None: ...

    async def action_home(self, remark: str = "") -> None: ...

    async def print_cards(self, deck: Deck) -> None: ...

    async def copy(self, text: str) -> str: ...

    async def in_background(self, work: Callable[[], T]) -> T: ...

    def announce(self, notice: str) -> None: ...

    def page_drawn(self) -> None: ...
