"""What a game tells the catalogue about itself."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from guess_tui.engine.game import Game, Setup
from guess_tui.engine.reading import read_day, read_seed
from guess_tui.engine.rules import Rules
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.games.days import Series
from guess_tui.games.request import DATE, Dealer, Flag, Request


class Item(NamedTuple):
    """One line of a menu."""

    id: str
    key: str
    title: str
    about: str = ""


class Entry(NamedTuple):
    item: Item  # its id is the command
    start: Callable[[Request, Dealer], Game | None]  # None if the player has yet to choose
    restore: Callable[[str, Setup], Game]  # from a saved mode and setup, unless it is a day's
    flags: tuple[Flag, ...] = ()
    check: Callable[[Request], object] = lambda request: None  # refuses flags that clash
    words: Callable[[Search], SearchWords] | None = None  # only a search has them
    levels: Mapping[str, str] = {}  # their modes and titles, if there are several
    series: tuple[Series, ...] = ()  # its puzzles of the day

    @property
    def modes(self) -> Mapping[str, str]:
        return self.levels or {self.item.id: self.item.title}

    def flags_on(self, today: date) -> list[Flag]:
        """What "yesterday" means depends on the clock."""
        dated = DATE._replace(read=partial(read_day, today=today))
        return [dated if flag == DATE else flag for flag in self.flags]


def deal(rules: Rules[Any], request: Request, dealer: Dealer) -> Search:
    return Search(rules, request.seed or dealer.draw_seed(), seeded=bool(request.seed))


def dealt(rules: Rules[Any], setup: Setup) -> Search:
    return Search(rules, read_seed(setup["seed"]), bool(setup["seeded"]))
