"""One turn in the search for a secret number: what was possible, the guess, and its answer."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from guess_tui.engine.span import Answer, true_answer


class PossibleNumbers(Protocol):
    """The numbers that the secret can still be.

    In Guess my number that is simply a range. A brain teaser may leave gaps between `low` and
    `high`, or keep count of something else too, such as the eggs that a high guess breaks.
    """

    @property
    def low(self) -> int: ...

    @property
    def high(self) -> int: ...

    @property
    def size(self) -> int: ...

    @property
    def numbers(self) -> Sequence[int]: ...

    def __contains__(self, number: int) -> bool: ...

    def after(self, guess: int, answer: Answer) -> Self:
        """Return what is still possible once the guess has had this answer."""


P = TypeVar("P", bound=PossibleNumbers)


class Turn(NamedTuple, Generic[P]):
    """One guess and its answer. Turns are numbered from 1."""

    number: int
    before: P  # the numbers that were possible before the guess
    guess: int
    answer: Answer

    @property
    def after(self) -> P:
        """The numbers that were still possible after the answer."""
        return self.before.after(self.guess, self.answer)

    @property
    def was_ruled_out(self) -> bool:
        """Whether the guess was below or above every possible number, so it taught nothing."""
        return not self.before.low <= self.guess <= self.before.high

    def is_lie(self, secret: int) -> bool:
        """Return whether the answer is untrue of this secret."""
        return self.answer != true_answer(self.guess, secret)
