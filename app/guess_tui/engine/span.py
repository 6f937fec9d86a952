"""A range of whole numbers, and how the answer to a guess narrows it."""

from dataclasses import dataclass
from enum import StrEnum


class Answer(StrEnum):
    """What is said about a guess. The values are saved, and say where the secret is instead."""

    TOO_LOW = "higher"
    TOO_HIGH = "lower"
    CORRECT = "correct"


def true_answer(guess: int, secret: int) -> Answer:
    if guess < secret:
        return Answer.TOO_LOW
    if guess > secret:
        return Answer.TOO_HIGH
    return Answer.CORRECT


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
        """The middle number, or the lower one if there are two."""
        return (self.low + self.high) // 2

    def below(self, number: int) -> "Span":
        return Span(self.low, min(self.high, number - 1))

    def above(self, number: int) -> "Span":
        return Span(max(self.low, number + 1), self.high)

    def after(self, guess: int, answer: Answer) -> "Span":
        """Return the numbers that are still possible once the guess has had this answer."""
        if answer is Answer.TOO_LOW:
            return self.above(guess)
        if answer is Answer.TOO_HIGH:
            return self.below(guess)
        return Span(guess, guess)


USUAL_RANGE = Span(1, 100)
