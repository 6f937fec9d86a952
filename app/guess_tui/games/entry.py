"""How a game describes itself to the catalogue. Each game's folder has its own entry.py.

The catalogue is the list of all games. A request is a command with its flags, such as `guess
--lives 3`. A game is saved with its mode, a name such as "hard", and its setup, a dictionary of
what was fixed before the first move. A search is a game in which the player guesses the program's
number, and its seed is the text that picks that number.
"""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from guess_tui.engine.game import Game, Setup
from guess_tui.engine.parsing import parse_day, parse_seed
from guess_tui.engine.rules import Rules
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.games.days import Series
from guess_tui.games.request import DATE, Flag, GameContext, Request


class MenuOption(NamedTuple):
    """One line of a menu. Its title and description are passed to `tr` when they are shown."""

    id: str
    key: str  # the letter that chooses it
    title: str
    description: str = ""


class CatalogueEntry(NamedTuple):
    """Everything that the menus, the command line and saving need to know about one game."""

    # Its line in the main menu. The id is also its command.
    item: MenuOption
    # Makes the game that a request asks for. Returns None if the player must first choose a level.
    start: Callable[[Request, GameContext], Game | None]
    # Rebuilds a saved game, before its first move, from its mode and setup.
    restore: Callable[[str, Setup], Game]
    flags: tuple[Flag, ...] = ()
    # Raises InputError if the request has flags that cannot go together.
    check: Callable[[Request], object] = lambda request: None
    # Makes the game's sentences. It is None for a game that is not a search.
    words: Callable[[Search], SearchWords] | None = None
    # The title of each of its modes. If this is empty, its one mode has the id and title of `item`.
    levels: Mapping[str, str] = {}
    # Its puzzles of the day.
    series: tuple[Series, ...] = ()

    @property
    def modes(self) -> Mapping[str, str]:
        """The title of each mode under which this game is saved."""
        return self.levels or {self.item.id: self.item.title}

    def flags_on(self, today: date) -> list[Flag]:
        """Return the flags, with a --date that knows which days "today" and "yesterday" are."""
        date_flag = DATE._replace(parse=partial(parse_day, today=today))
        return [date_flag if flag == DATE else flag for flag in self.flags]


def new_search(rules: Rules[Any], request: Request, context: GameContext) -> Search:
    """Start a search with the player's own seed, or else with a random one."""
    if request.seed:
        return Search(rules, request.seed, seeded=True)
    return Search(rules, context.draw_seed())


def restore_search(rules: Rules[Any], setup: Setup) -> Search:
    """Rebuild a saved search as it was before its first move."""
    return Search(rules, parse_seed(setup["seed"]), seeded=bool(setup["seeded"]))
