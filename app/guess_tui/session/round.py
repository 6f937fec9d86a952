"""The game on the table. Every change to it is saved before anyone can show it."""

import os
from dataclasses import replace
from enum import Enum, auto
from typing import Any, Generic, TypeVar, cast

from guess_tui.engine.game import GIVE_UP, Game
from guess_tui.games.request import Dealer
from guess_tui.session.saver import Saver
from guess_tui.store.protocol import Overtaken

G = TypeVar("G", bound=Game)


class Action(Enum):
    MOVE = auto()
    TAKE_BACK = auto()
    REVIEW = auto()
    AGAIN = auto()
    STOP = auto()


def random_text() -> str:
    return os.urandom(16).hex()


def _key_for(game: Game) -> str:
    """It starts with the mode, so that one mode's games are quick to find."""
    return game.key or f"{game.mode}-{random_text()}"


class Round(Generic[G]):
    def __init__(self, game: G, saver: Saver, dealer: Dealer, key: str | None = None) -> None:
        self.game = game
        self.key = key or _key_for(game)
        self._saver = saver
        self._dealer = dealer

    def allows(self, action: Action) -> bool:
        game = self.game
        return {
            Action.MOVE: not game.over,
            Action.TAKE_BACK: game.can_take_back and bool(game.moves),
            Action.REVIEW: game.can_review,
            Action.AGAIN: game.over or game.can_give_up,
            Action.STOP: game.over,
        }[action]

    def play(self, move: int | str) -> None:
        """Raises Refusal, and costs nothing, if the move cannot be made."""
        self._become(self.game.play(move))

    def take_back(self) -> None:
        self._become(replace(cast(Any, self.game), moves=self.game.moves[:-1]))

    def again(self) -> None:
        if self.game.can_give_up:
            self.play(GIVE_UP)  # so that it counts as lost, and is not offered to continue
        self.game = self.game.again(self._dealer.draw_seed()).begun_on(self._dealer.today())
        self.key = _key_for(self.game)

    def _become(self, game: G) -> None:
        if game != self.game:
            try:
                self._saver.save(self.key, game, before=self.game)
            except Overtaken:
                self.game = cast(G, self._saver.find(self.key) or self.game)
                raise
            self.game = game
