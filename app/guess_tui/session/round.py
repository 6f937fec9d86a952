"""A round: the game that is being played now. It saves each move before anyone can show it."""

import os
from dataclasses import replace
from enum import Enum, auto
from typing import Any, Generic, TypeVar, cast

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Game
from guess_tui.engine.search import Search
from guess_tui.games import catalogue
from guess_tui.session.saver import Saver
from guess_tui.store.protocol import ConflictError

G = TypeVar("G", bound=Game)


class Action(Enum):
    """Something that a player can ask of a round."""

    MOVE = auto()
    UNDO = auto()
    REVIEW = auto()
    AGAIN = auto()  # start the next round
    STOP = auto()  # answer no to "Play again?"


def random_text() -> str:
    return os.urandom(16).hex()


class Round(Generic[G]):
    """Holds the current game, which each move replaces, and the key that it is saved under."""

    def __init__(self, game: G, saver: Saver, key: str | None = None) -> None:
        self.game = game
        # A new key starts with the mode, so that the store can find one mode's games quickly.
        self.key = key or game.key or f"{game.mode}-{random_text()}"
        self._saver = saver

    def allows(self, action: Action) -> bool:
        game = self.game
        match action:
            case Action.MOVE:
                return not game.over
            case Action.UNDO:
                return game.can_undo and bool(game.moves)
            case Action.REVIEW:
                return game.can_review
            case Action.AGAIN:
                return game.over or game.can_give_up
            case Action.STOP:
                return game.over

    def play(self, move: int | str) -> None:
        """Make the move and save it. A move that is not allowed raises InputError, at no cost."""
        game = self.game
        after_the_move = game.play(move)
        if isinstance(game, Search) and isinstance(move, int) and game.is_too_expensive(move):
            raise InputError(catalogue.words_for(game).why_too_expensive(move))
        self._save_and_switch_to(after_the_move)

    def undo(self) -> None:
        # The cast is for mypy, which does not know that every game is a dataclass.
        self._save_and_switch_to(replace(cast(Any, self.game), moves=self.game.moves[:-1]))

    def _save_and_switch_to(self, game: G) -> None:
        """Make `game` the current one.

        If another window has moved in the same game, switch to its game and raise ConflictError.
        """
        if game == self.game:
            return
        try:
            self._saver.save(self.key, game, before=self.game)
        except ConflictError:
            self.game = cast(G, self._saver.find(self.key) or self.game)
            raise
        self.game = game
