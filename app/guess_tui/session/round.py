"""The game on the table. Every change to it is saved before anyone can show it."""

import os
from dataclasses import replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from guess_tui.engine.game import GIVE_UP, Game
from guess_tui.store.protocol import Overtaken

if TYPE_CHECKING:
    from guess_tui.session.state import State

G = TypeVar("G", bound=Game)


class Action(Enum):
    MOVE = auto()
    TAKE_BACK = auto()
    REVIEW = auto()
    AGAIN = auto()
    STOP = auto()


def random_text() -> str:
    return os.urandom(16).hex()


class Round(Generic[G]):
    def __init__(self, game: G, state: "State", key: str | None = None) -> None:
        self.game = game
        # The mode comes first, so that one mode's games are quick to find.
        self.key = key or game.key or f"{game.mode}-{random_text()}"
        self._state = state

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
        following = self._state.enter(self.game.again(self._state.draw_seed()))
        self.game, self.key = following.game, following.key

    def _become(self, game: G) -> None:
        if game != self.game:
            try:
                self._state.saver.save(self.key, game, before=self.game)
            except Overtaken:
                self.game = cast(G, self._state.saver.find(self.key) or self.game)
                raise
            self.game = game
