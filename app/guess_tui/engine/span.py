"""A run of whole numbers, and how an answer to a guess shortens it."""

from dataclasses import dataclass
from enum import StrEnum


class Answer(StrEnum):
    """Where the secret is, seen from the guess."""

    HIGHER = "higher"
    LOWER = "lower"
    CORRECT = "correct"


def true_answer(guess: int, secret: int) -> Answer:
    if guess == secret:
        return Answer.CORRECT
    return Answer.HIGHER if secret > guess else Answer.LOWER


@dataclass(frozen=True)
class Span:
    """The numbers from low to high, both included. It is empty when low is above high."""

    low: int
    high: int

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    @property
    def numbers(self) -> range:
        return range(self.low, self.high + 1)

    @property
    def size(self) -> int:
        return max(0, self.high - self.low + 1)

    @property
    def middle(self) -> int:
        return (self.low + self.high) // 2

    def below(self, number: int) -> "Span":
        return Span(self.low, min(self.high, number - 1))

    def above(self, number: int) -> "Span":
        return Span(max(self.low, number + 1), self.high)

    def after(self, guess: int, answer: Answer) -> "Span":
        """The numbers that are still possible once the guess has had this answer."""
        if answer is Answer.HIGHER:
            return self.above(guess)
        if answer is Answer.LOWER:
            return self.below(guess)
        return Span(guess, guess)


USUAL_RANGE = Span(1, 100)
