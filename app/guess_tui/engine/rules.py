"""The rules of a search. Unless a game says otherwise, they are the plain ones written here."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, cast

from guess_tui.engine import seeds
from guess_tui.engine.game import Setup
from guess_tui.engine.span import Answer, Span, true_answer
from guess_tui.engine.turn import P, Turn

if TYPE_CHECKING:
    from guess_tui.engine.search import Search

CANNOT_COME, NO_WAY = -1, 10**15  # less, and more, than any real need


class Rules(ABC, Generic[P]):
    mode: str  # the name under which its games are saved and counted
    span: Span  # what may be guessed
    dodges = False  # whether the host has no fixed secret, so that luck never helps
    allows_repeats = False
    has_odds = False  # whether the chance of winning is shown during play

    # The game

    @property
    def start(self) -> P:
        """What is possible before the first guess."""
        return cast(P, self.span)

    @property
    @abstractmethod
    def budget(self) -> int:
        """The lives, or coins, that there are to spend."""

    def cost(self, guess: int, answer: Answer) -> int:
        return 1

    def is_lost(self, possible: P) -> bool:
        """Whether the game is lost, though there is still something to spend."""
        return False

    def facts(self, possible: P) -> dict[str, object]:
        """What a bot may ask for in this game alone, by name, as plain values."""
        return {}

    def secret(self, possible: P, seed: str) -> int:
        """A host that dodges settles at last on a number that fits all it has said."""
        return seeds.choose(seed, possible.numbers if self.dodges else self.start.numbers)

    def answer(self, possible: P, guess: int, seed: str) -> Answer:
        return true_answer(guess, self.secret(possible, seed))

    # The coach. It is given only what the player knows, and never the seed, so it cannot cheat.

    @abstractmethod
    def need(self, possible: P) -> int:
        """What it takes to be sure of a win from here."""

    def need_with(self, possible: P, guess: int) -> int:
        """The same, if this is the next guess and its answer is the worst."""
        return max(self.need_after(possible, guess, answer) for answer in Answer)

    def need_after(self, possible: P, guess: int, answer: Answer) -> int:
        """The answer's cost, and the need of what it leaves."""
        if answer is Answer.CORRECT:
            return self.cost(guess, answer) if guess in possible else CANNOT_COME
        after = possible.after(guess, answer)
        if not after.size:
            return CANNOT_COME
        return NO_WAY if self.is_lost(after) else self.cost(guess, answer) + self.need(after)

    @abstractmethod
    def best_guesses(self, possible: P) -> Sequence[int]: ...

    def best_guess(self, possible: P) -> int:
        best = self.best_guesses(possible)
        return best[(len(best) - 1) // 2]

    @abstractmethod
    def chance(self, possible: P, left: int, guess: int) -> float:
        """The chance of winning with this guess, and best play from then on."""

    def best_chance(self, possible: P, left: int) -> float:
        return self.chance(possible, left, self.best_guess(possible))

    @property
    def chance_at_start(self) -> float:
        return self.best_chance(self.start, self.budget)

    @abstractmethod
    def skill(self, possible: P, left: int, guess: int) -> float:
        """From 0 for a useless guess to 1, which only a best one has."""

    def luck(self, turn: Turn[P]) -> float | None:
        return None

    # From one round to the next

    @property
    def setup(self) -> Setup:
        return {"low": self.span.low, "high": self.span.high}

    def next(self, last: "Search") -> "Rules[Any]":
        return self
