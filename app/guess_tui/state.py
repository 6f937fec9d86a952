"""The state model that both front ends share: it starts, plays, saves and resumes games."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from guess_tui import lists
from guess_tui.core import cards
from guess_tui.core.game import Game
from guess_tui.core.guessing import Guessing, daily
from guess_tui.core.levels import USUAL_RANGE, Level
from guess_tui.core.refusal import Problem, Refusal
from guess_tui.core.span import Span
from guess_tui.store.games import Overtaken, Store

if TYPE_CHECKING:
    from guess_tui.core.stats import Stats

G = TypeVar("G", bound=Game)

RECENT_GAMES = 5


@dataclass(frozen=True)
class Request:
    """What the player asked for, on the command line or in a menu."""

    command: str | None = None
    level: Level | None = None
    span: Span = USUAL_RANGE
    top: int = cards.CLASSIC_TOP


def random_text() -> str:
    return os.urandom(16).hex()


class State:
    """By default nothing is saved, and the trick uses the lists that come with the game."""

    def __init__(
        self,
        store: Store | None = None,
        *,
        seed: str | None = None,
        lists_folder: Path | None = None,
        no_aids: bool = False,
        today: Callable[[], date] = date.today,
        draw_seed: Callable[[], str] = random_text,
    ) -> None:
        self.store = store or Store(None)
        self.first_seed = seed
        self.today = today
        self.draw_seed = draw_seed
        # By key, oldest first. They wait for a fault to pass, and can be continued meanwhile.
        self._unsaved: dict[str, Round[Any]] = {}
        # The player's own lists are read at once, so that a bad set is refused before play.
        self._classic_deck = lists.read_deck(lists_folder) if lists_folder else None
        settings = self.store.settings()
        self.aids = not no_aids and settings.get("aids") != "off"
        self.theme = "light" if settings.get("theme") == "light" else "dark"

    def start(self, game: G) -> "Round[G]":
        return Round(self, game)

    def start_guessing(self, level: Level) -> "Round[Guessing]":
        seed, self.first_seed = self.first_seed, None
        return self.start(Guessing(level, seed or self.draw_seed(), seeded=seed is not None))

    def start_daily(self) -> "Round[Guessing]":
        """Today's puzzle, as far as it has been played."""
        game = daily(self.today())
        if game.seed in self._unsaved:
            return self._unsaved[game.seed]
        saved = self.store.find(game.seed)
        return Round(self, saved.game if saved else game, key=game.seed)

    def daily_is_open(self) -> bool:
        return not self.start_daily().game.over

    def resume(self) -> "Round[Guessing] | None":
        """The latest unfinished guessing game."""
        self.catch_up()
        for waiting in reversed(self._unsaved.values()):
            if isinstance(waiting.game, Guessing) and not waiting.game.over:
                return waiting
        saved = self.store.latest_unfinished()
        if saved is None or saved.key in self._unsaved:  # it has ended, though its row says not
            return None
        return Round(self, saved.game, saved.key)

    def open_guessing(self, request: Request) -> "Round[Guessing] | None":
        """A new game on the request's level, the daily, or else the game to resume."""
        if request.level:
            return self.start_guessing(request.level)
        return self.start_daily() if request.command == "daily" else self.resume()

    def save(self, key: str, changed: "Round[Any]") -> None:
        self._unsaved.pop(key, None)
        self._unsaved[key] = changed
        self.catch_up()

    def catch_up(self) -> None:
        """Write the rounds that are not saved yet, in the order of their last moves."""
        for key, waiting in list(self._unsaved.items()):
            if not waiting.write():
                return
            del self._unsaved[key]

    def deck(self, top: int) -> cards.Deck:
        if top != cards.CLASSIC_TOP:
            return cards.binary_deck(top)
        self._classic_deck = self._classic_deck or lists.read_deck()
        return self._classic_deck

    def stats(self) -> "Stats":
        from guess_tui.core.stats import tally  # not at the top, for a quick start

        return tally(self.store.summaries(), self.today())

    def recent_games(self) -> list[Guessing]:
        return self.store.latest_finished(RECENT_GAMES)

    def toggle_aids(self) -> None:
        self.aids = not self.aids
        self.store.remember("aids", "on" if self.aids else "off")

    def toggle_theme(self) -> None:
        self.theme = "light" if self.theme == "dark" else "dark"
        self.store.remember("theme", self.theme)


class Round(Generic[G]):
    """The game on the table. Every change to it is saved before anyone can show it."""

    def __init__(self, state: State, game: G, key: str | None = None) -> None:
        self.state = state
        self.game = game
        self._key = key or random_text()
        self._last_saved = game

    def play(self, move: int | str) -> None:
        """Raises Refusal, and costs nothing, if the move cannot be made."""
        self._become(self.game.play(move))

    def take_back(self) -> None:
        """Undo the last answer, in the games where the player has the secret."""
        self._become(replace(cast(Any, self.game), moves=self.game.moves[:-1]))

    def again(self) -> "Round[G]":
        return Round(self.state, self.game.again(self.state.draw_seed()))

    def write(self) -> bool:
        """False if the store failed. If another window has played on, its game is taken over."""
        try:
            if not self.state.store.save(self._key, self.game, self._last_saved):
                return False
        except Overtaken as overtaken:
            self.game = cast(G, overtaken.game)
        self._last_saved = self.game
        return True

    def _become(self, game: G) -> None:
        if game != self.game:
            self.game = game
            self.state.save(self._key, self)
            if self.game is not game:
                raise Refusal(Problem.OVERTAKEN)
