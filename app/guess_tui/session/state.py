"""The state model that both front ends share: it turns a request into a round."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, cast

from guess_tui.engine.game import Game
from guess_tui.engine.language import later, tr
from guess_tui.engine.reading import Refusal
from guess_tui.engine.records import Record, tally
from guess_tui.engine.review import Mark, review
from guess_tui.engine.search import SOLUTION, Search
from guess_tui.engine.text import dated, weekday
from guess_tui.games import catalogue
from guess_tui.games.cards.deck import CLASSIC_TOP, Deck, binary_deck
from guess_tui.games.cards.list_files import read_deck
from guess_tui.games.days import Calendar, DayGame
from guess_tui.games.request import Request
from guess_tui.session.round import G, Round, random_text
from guess_tui.session.saver import Saver
from guess_tui.session.settings import Settings
from guess_tui.store.protocol import Store
from guess_tui.store.sqlite import SQLiteStore

RECENT_GAMES = 5


class NotYet(Refusal):
    """A link from a friend who lives further east may name a day that has not begun here."""

    def __init__(self, request: Request, today: date) -> None:
        said = later("That puzzle opens on {weekday}, {day}. Here it is still {today}.")
        day = request.date or today
        super().__init__(tr(said, weekday=weekday(day), day=dated(day), today=dated(today)))
        self.todays = request._replace(date=today)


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
        return Round(game, self, key)

    def open(self, request: Request) -> Round[Any] | None:
        """None if there is nothing to resume, or if the player has yet to choose."""
        if request.command == catalogue.RESUME.id:
            return self.resume()
        if request.date and request.date > self.today():
            raise NotYet(request, self.today())
        game = catalogue.BY_COMMAND[request.command].start(request, self)
        if request.go_on and isinstance(game, Search) and (left_off := self._half_played(game)):
            return left_off
        return self.enter(game, request.looks_back) if game else None

    def enter(self, game: Game, looks_back: bool = False) -> Round[Any]:
        """A day's puzzle goes on from where it stands: done, begun, or open to another try."""
        if not isinstance(game, DayGame):
            return self.start(game)
        keys = (each.key for each in self.calendar().games(game.mode, game.day))
        tries = [
            self.start(it, key) for key in keys if isinstance(it := self.saver.find(key), DayGame)
        ]
        if tries and tries[0].game.ends_the_day:
            return tries[0]
        last = max(tries, key=lambda it: (not it.game.over, it.game.attempt), default=None)
        if last and (looks_back or not last.game.over):
            return last
        fresh = cast(DayGame, last.game.again("")) if last else game
        return self.start(fresh.begun_on(self.today()))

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
        """Only a search is resumed. In the other games, the player has forgotten the number."""
        latest = self.saver.latest(1, over=False, but=self.calendar().outdone())
        return next((self.start(cast(Search, game), key) for key, game in latest), None)

    def deck(self, top: int | None) -> Deck:
        if top and top != CLASSIC_TOP:
            return binary_deck(top)
        return self._own_deck or read_deck()

    def record(self, mode: str) -> Record:
        return self.records(mode)[mode]

    def records(self, mode: str = "") -> dict[str, Record]:
        """Of every mode, or quickly of one. Games that wait to be saved count too."""
        games = self.saver.summaries(mode)
        calendar = Calendar(games, catalogue.SERIES, self.today())
        outdone = calendar.outdone()
        records = tally(game for game in games if game.key not in outdone)
        for series in catalogue.SERIES.keys() & records.keys():
            records[series].streak = calendar.streak(series)
        return records

    def calendar(self) -> Calendar:
        games = (game for mode in catalogue.SERIES for game in self.saver.summaries(mode))
        return Calendar(games, catalogue.SERIES, self.today())

    def review(self, game: Search) -> list[Mark]:
        """While a day's puzzle is open, what the player has not found alone is held back."""
        is_open = isinstance(game, DayGame) and not self.calendar().is_done(game.mode, game.day)
        return review(game, hold_back=is_open and SOLUTION not in game.moves)

    def offers_solution(self, game: Search) -> bool:
        return isinstance(game, DayGame) and game.day < self.today()

    def recent_games(self) -> list[Search]:
        return [cast(Search, saved.game) for saved in self.saver.latest(RECENT_GAMES, over=True)]
