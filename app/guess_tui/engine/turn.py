"""What a player knows about the secret, and one step in learning more."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from guess_tui.engine.span import Answer, true_answer


class Possible(Protocol):
    """The numbers that the secret can still be. In the plain game, that is simply a Span."""

    @property
    def low(self) -> int: ...

    @property
    def high(self) -> int: ...

    @property
    def size(self) -> int: ...

    @property
    def numbers(self) -> Sequence[int]: ...

    def __contains__(self, number: int) -> bool: ...

    def after(self, guess: int, answer: Answer) -> Self: ...


P = TypeVar("P", bound=Possible)


class Turn(NamedTuple, Generic[P]):
    """One guess and its answer. Turns are numbered from 1."""

    number: int
    before: P
    guess: int
    answer: Answer

    @property
    def after(self) -> P:
        return self.before.after(self.guess, self.answer)

    @property
    def wasted(self) -> bool:
        """Whether the answer was known before it came."""
        return not self.before.low <= self.guess <= self.before.high

    def is_lie(self, secret: int) -> bool:
        return self.answer != true_answer(self.guess, secret)
