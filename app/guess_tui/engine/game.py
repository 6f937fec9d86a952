"""What every game has in common.

A game is its setup (such as the range and the seed) plus its moves. Everything else, from the
lives left to who won, is calculated from those two. A game never changes: a move returns a new one.
"""

from abc import ABC, abstractmethod
from datetime import date
from typing import Any, Final, NamedTuple, Self

Setup = dict[str, Any]  # holds only plain values, because it is saved as JSON
GIVE_UP: Final = "give up"


class Summary(NamedTuple):
    """The figures of one game. They are saved, so that the statistics need not replay it."""

    mode: str
    won: bool | None  # None while the game is unfinished
    guesses: int = 0
    skill: float = 0.0  # from 0 to 1: how good the guesses were. It is 0 if none had a grade.
    best_chance: float = 0.0  # the chance that perfect play had at the start
    unaided: bool = True  # no help was taken, the player chose no seed, and it was not played late
    day: date | None = None  # set only for a puzzle of the day that was begun on its own day
    key: str = ""  # the name under which the game is saved


class Game(ABC):
    """One game at one moment. Each subclass is a frozen dataclass."""

    moves: tuple[Any, ...]
    can_undo = False  # True in the games where the player has the secret and the program asks

    @property
    @abstractmethod
    def mode(self) -> str:
        """The name under which games of this kind are saved and counted, such as "hard"."""

    @property
    @abstractmethod
    def setup(self) -> Setup:
        """Everything but the moves that is needed to rebuild this game."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def won(self) -> bool:
        """Whether the number was found, by whichever side was looking for it."""

    @abstractmethod
    def play(self, move: Any) -> Self:
        """Return the game after this move. A move after the end changes nothing."""

    @abstractmethod
    def next_round(self, seed: str) -> "Game":
        """Return the game that "Play again?" starts. If it needs a secret, the seed picks it."""

    @property
    def key(self) -> str | None:
        """The fixed name to save the game under, or None if any name will do.

        Only a puzzle of the day has one, so that it can be found again by its date.
        """
        return None

    @property
    def can_review(self) -> bool:
        """Whether there is a finished game to explain."""
        if self.can_undo:
            # Such a game ends without a win only if the player's answers contradict each other.
            return self.won
        return self.over

    @property
    def can_give_up(self) -> bool:
        return False

    @property
    def summary(self) -> Summary:
        return Summary(self.mode, won=self.won if self.over else None)
