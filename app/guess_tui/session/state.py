"""The state model that both front ends share: it turns a request into a round."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, cast

from guess_tui.engine.records import Record, tally
from guess_tui.engine.review import Mark, review
from guess_tui.engine.search import Search
from guess_tui.games import catalogue
from guess_tui.games.calendar import Calendar, Standing
from guess_tui.games.cards.deck import CLASSIC_TOP, Deck, binary_deck
from guess_tui.games.cards.list_files import read_deck
from guess_tui.games.request import Request
from guess_tui.session.round import G, Round, random_text
from guess_tui.session.saver import Saver
from guess_tui.session.settings import Settings
from guess_tui.store.protocol import Store
from guess_tui.store.sqlite import SQLiteStore

RECENT_GAMES = 5


class State:
    """By default nothing is saved, and the trick uses the lists that come with the game."""

    def __init__(
        self,
        store: Store | None = None,
        *,
        lists_folder: str | Path | None = None,
        no_aids: bool = False,
        today: Callable[[], date] = date.today,
        draw_seed: Callable[[], str] = random_text,
    ) -> None:
        self.store = store or SQLiteStore(None)
        self.today = today
        self.draw_seed = draw_seed
        # The player's own lists are read at once, so that a bad set is refused before play.
        self._own_deck = read_deck(lists_folder) if lists_folder else None
        self.saver = Saver(self.store)
        self.settings = Settings(self.store, no_aids)

    def start(self, game: G, key: str | None = None) -> Round[G]:
        return Round(game, self.saver, self, key)

    def open(self, request: Request) -> Round[Any] | None:
        """None if there is nothing to resume, or if the player has yet to choose."""
        if request.command == catalogue.RESUME.id:
            return self.resume()
        game = catalogue.BY_COMMAND[request.command].start(request, self)
        if request.go_on and isinstance(game, Search) and (left_off := self._half_played(game)):
            return left_off
        # A puzzle of the day may have been begun, or lost and be open to another try.
        while game and game.key and (saved := self.saver.find(game.key)) and saved.key == game.key:
            game = saved.again("") if saved.over and not saved.won else saved
            if game is saved or not game.key:
                return self.start(saved)
        return self.start(game.begun_on(self.today())) if game else None

    def _half_played(self, game: Search) -> Round[Search] | None:
        """A secret that is drawn at random makes a new puzzle, unless the host has none."""
        if game.key or not (game.seeded or game.rules.dodges):
            return None
        for summary in reversed(self.saver.summaries(game.mode)):
            saved = self.saver.find(summary.key) if summary.won is None else None
            if (
                isinstance(saved, Search)
                and saved.rules.setup == game.rules.setup
                and (saved.seed == game.seed or not game.seeded)
            ):
                return self.start(saved, summary.key)
        return None

    def resume(self) -> Round[Search] | None:
        saved = self.saver.latest_unfinished()
        return self.start(cast(Search, saved.game), saved.key) if saved else None

    def deck(self, top: int | None) -> Deck:
        if top and top != CLASSIC_TOP:
            return binary_deck(top)
        return self._own_deck or read_deck()

    def record(self, mode: str) -> Record:
        """One mode's, found quickly. The first release had the mode in a daily's key alone."""
        return tally(self.saver.summaries(mode), self.today())[mode]

    def records(self) -> dict[str, Record]:
        return tally(self.saver.summaries(), self.today())

    def calendar(self) -> Calendar:
        return Calendar(game for mode in catalogue.SERIES for game in self.saver.summaries(mode))

    def review(self, game: Search) -> list[Mark]:
        day = game.rules.day if game.rules.keeps_quiet else None
        is_open = day and self.calendar().standing(game.mode, day) is not Standing.SOLVED
        return review(game, hold_back=bool(is_open))

    def recent_games(self) -> list[Search]:
        latest = self.store.latest(RECENT_GAMES, True, catalogue.SEARCH_MODES, catalogue.restore)
        return [cast(Search, saved.game) for saved in latest]
