"""What every game has in common: it is its setup plus its moves, and the rest is derived."""

from abc import ABC, abstractmethod
from datetime import date
from typing import Any, Final, NamedTuple, Self

Setup = dict[str, Any]  # plain values, which are saved as JSON
GIVE_UP: Final = "give up"


class Summary(NamedTuple):
    """What the statistics need of one game, so that they never have to replay it."""

    mode: str
    won: bool | None  # None while it is unfinished
    guesses: int = 0
    skill: float = 0.0
    best_chance: float = 0.0
    unaided: bool = True  # neither helped, seeded nor late
    day: date | None = None  # of a puzzle of the day that is not late
    key: str = ""  # under which it is saved


class Game(ABC):
    moves: tuple[Any, ...]
    can_take_back = False  # only where the player has the secret

    @property
    @abstractmethod
    def mode(self) -> str:
        """The name under which the game is saved and counted."""

    @property
    @abstractmethod
    def setup(self) -> Setup: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def won(self) -> bool:
        """Whether the number was found, by whichever side was looking for it."""

    @abstractmethod
    def play(self, move: Any) -> Self:
        """The game after this move. A move after the end changes nothing."""

    @abstractmethod
    def again(self, seed: str) -> "Game":
        """The next round. A game with a secret draws it from the seed."""

    @property
    def key(self) -> str | None:
        """The name of a game that can be played only once, such as one day's puzzle."""
        return None

    @property
    def can_review(self) -> bool:
        """Where the player has the secret, only answers that clash can end it without a win."""
        return self.won if self.can_take_back else self.over

    @property
    def can_give_up(self) -> bool:
        return False

    @property
    def summary(self) -> Summary:
        return Summary(self.mode, self.won if self.over else None)
