"""What a game tells the catalogue about itself."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from guess_tui.engine.game import Game, Setup
from guess_tui.engine.reading import read_day
from guess_tui.engine.rules import Rules
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.games.request import DATE, Dealer, Flag, Request


class Item(NamedTuple):
    """One line of a menu."""

    id: str
    key: str
    title: str
    about: str = ""


class Series(NamedTuple):
    """A puzzle of the day, over all its days. Its games' keys start with the mode and the day."""

    mode: str
    title: str  # one word, over its column in the calendar
    request: Request  # which opens one, given its date


class Entry(NamedTuple):
    item: Item  # its id is the command
    start: Callable[[Request, Dealer], Game | None]  # None if the player has yet to choose
    restore: Callable[[str, Setup], Game]  # from a saved mode and setup
    flags: tuple[Flag, ...] = ()
    check: Callable[[Request], object] = lambda request: None  # refuses flags that clash
    words: Callable[[Search], SearchWords] | None = None  # only a search has them
    levels: Mapping[str, str] = {}  # their modes and titles, if there are several
    series: tuple[Series, ...] = ()  # the home screen shows the streak of the first
    suggests: Request | None = None  # what to play next

    @property
    def modes(self) -> Mapping[str, str]:
        return self.levels or {self.item.id: self.item.title}

    def flags_on(self, today: date) -> list[Flag]:
        """What "yesterday" means depends on the clock."""
        dated = DATE._replace(read=partial(read_day, today=today))
        return [dated if flag == DATE else flag for flag in self.flags]


def deal(rules: Rules[Any], request: Request, dealer: Dealer) -> Search:
    seed = rules.key or request.seed or dealer.draw_seed()
    return Search(rules, seed, seeded=seed == request.seed)
