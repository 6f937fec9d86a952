"""The state model that both front ends share: it turns a request into a round."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from guess_tui.engine.records import Record, tally
from guess_tui.engine.request import Request
from guess_tui.games import catalogue
from guess_tui.games.cards import deck as cards
from guess_tui.games.cards import list_files as lists
from guess_tui.session.round import G, Round, random_text
from guess_tui.session.saver import Saver
from guess_tui.session.settings import Settings
from guess_tui.store.games import Store

if TYPE_CHECKING:
    from guess_tui.engine.search import Search

RECENT_GAMES = 5


class State:
    """By default nothing is saved, and the trick uses the lists that come with the game."""

    def __init__(
        self,
        store: Store | None = None,
        *,
        lists_folder: Path | None = None,
        no_aids: bool = False,
        today: Callable[[], date] = date.today,
        draw_seed: Callable[[], str] = random_text,
    ) -> None:
        self.store = store or Store(None)
        self.today = today
        self.draw_seed = draw_seed
        # The player's own lists are read at once, so that a bad set is refused before play.
        self._own_deck = lists.read_deck(lists_folder) if lists_folder else None
        self.saver = Saver(self.store)
        self.settings = Settings(self.store, no_aids)

    def start(self, game: G, key: str | None = None) -> Round[G]:
        return Round(game, self.saver, self.draw_seed, key)

    def open(self, request: Request) -> Round[Any] | None:
        """None if there is nothing to resume, or if the player has yet to choose."""
        if request.command == catalogue.RESUME.id:
            return self.resume(request.key)
        game = catalogue.for_command(request.command).start(request, self)
        # A puzzle of the day may have been begun, or lost and be open to another try.
        while game and game.key and (saved := self.saver.find(game.key)):
            game = saved.again("") if saved.over and not saved.won else saved
            if game is saved or not game.key:
                return self.start(saved)
        return self.start(game) if game else None

    def resume(self, key: str | None = None) -> "Round[Search] | None":
        """The saved search with this key, or else the latest that is unfinished."""
        saved = (key, self.saver.find(key)) if key else self.saver.latest_unfinished()
        return self.start(cast("Search", saved[1]), saved[0]) if saved and saved[1] else None

    def deck(self, top: int) -> cards.Deck:
        if top != cards.CLASSIC_TOP:
            return cards.binary_deck(top)
        return self._own_deck or lists.read_deck()

    def record(self, mode: str) -> Record:
        """One mode's, found quickly. The first release had the mode in a daily's key alone."""
        return tally(self.saver.summaries(mode), self.today())[mode]

    def records(self) -> dict[str, Record]:
        return tally(self.store.summaries(), self.today())

    def recent_games(self) -> list["Search"]:
        modes = catalogue.search_modes()
        latest = self.store.latest(RECENT_GAMES, True, modes, catalogue.restore)
        return [cast("Search", saved.game) for saved in latest]
