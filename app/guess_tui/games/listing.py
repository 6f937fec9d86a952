"""What the catalogue says of one game. Code is named, not imported, so it loads when needed."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

from guess_tui.engine.game import Game, Setup
from guess_tui.engine.reading import read_seed
from guess_tui.engine.request import Dealer, Request
from guess_tui.games.menu import Name


def load(name: str) -> Any:
    """The module, or what is at `module:name`. A leading dot stands for this package."""
    module, _, attribute = name.partition(":")
    loaded = import_module(module, "guess_tui")
    return getattr(loaded, attribute) if attribute else loaded


class Item(NamedTuple):
    """One line of a menu."""

    id: str
    key: str
    name: Name


class Listing(NamedTuple):
    item: Item  # its id is the command
    rules: str  # a class or a module, with `chosen` and `restore`
    flags: tuple[str, ...] = ("--seed",)
    words: str = ""  # the sentences of a search. Only a search has them.
    screen: str = ".tui.screens.search:SearchScreen"
    talk: str = ".plain.search:SearchTalk"
    # For when the request leaves a choice open: a screen, and a function for line mode.
    choice_screen: str = ""
    choice_talk: str = ""
    levels: Mapping[str, str] = {}  # their modes and titles, if there are several
    daily_mode: str = ""  # of its puzzle of the day, whose streak the home screen shows
    has_own_statistics: bool = False  # and so no rows in the table of levels
    objection: str = ""  # a function that says what is wrong with a request, if anything

    @property
    def is_search(self) -> bool:
        return bool(self.words)

    @property
    def modes(self) -> Mapping[str, str]:
        return self.levels or {self.item.id: self.item.name.title}

    def start(self, request: Request, dealer: Dealer) -> Game | None:
        """None if the player has yet to choose."""
        chosen: Game | Any = load(self.rules).chosen(request, dealer)
        if chosen and self.is_search:
            seed = chosen.key or request.seed or dealer.draw_seed()
            return _search(chosen, seed, seeded=seed == request.seed)
        return chosen

    def restore(self, mode: str, setup: Setup) -> Game:
        restored: Game = load(self.rules).restore(mode, setup)
        if self.is_search:
            return _search(restored, read_seed(setup["seed"]), bool(setup["seeded"]))
        return restored


def _search(rules: Any, seed: str, seeded: bool) -> Game:
    from guess_tui.engine.search import Search

    return Search(rules, seed, seeded)
