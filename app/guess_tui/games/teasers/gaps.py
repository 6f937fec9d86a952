"""Gaps: only some numbers can be the secret, so the middle of the range is not their middle."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from typing import NamedTuple, Self

from guess_tui.engine.game import Setup
from guess_tui.engine.span import Answer, Span
from guess_tui.games.teasers.shared.rules import Draw, Teaser

SQUARES = tuple(n * n for n in range(1, 8))
PRIMES = tuple(n for n in range(2, 51) if all(n % factor for factor in range(2, n)))
SMOOTH = tuple(n for n in range(1, 82) if 30**6 % n == 0)  # with no prime factor above 5


class Among(NamedTuple):
    numbers: tuple[int, ...]  # rising

    def __contains__(self, number: object) -> bool:
        return number in self.numbers

    @property
    def low(self) -> int:
        return self.numbers[0]

    @property
    def high(self) -> int:
        return self.numbers[-1]

    @property
    def size(self) -> int:
        return len(self.numbers)

    def after(self, guess: int, answer: Answer) -> "Among":
        if answer is Answer.HIGHER:
            return Among(self.numbers[bisect_right(self.numbers, guess) :])
        if answer is Answer.LOWER:
            return Among(self.numbers[: bisect_left(self.numbers, guess)])
        return Among((guess,))


@dataclass(frozen=True)
class Gaps(Teaser[Among]):
    numbers: tuple[int, ...]
    name = "gaps"
    MOST_NUMBERS = 0  # a range alone does not say which numbers
    steady = True

    @property
    def start(self) -> Among:
        return Among(self.numbers)

    def shape(self, possible: Among) -> object:
        return self.name, possible.size

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, 50), SQUARES), cls(Span(1, 50), PRIMES), cls(Span(1, 100), SMOOTH)]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        count = draw("count", (15, 31)) if harder else 15
        span = Span(1, draw("high", range(80, 101) if count == 31 else range(40, 71)))
        # The lower of two draws crowds the numbers towards one end.
        crowded, free, numbers = draw("end", (min, max)), list(span.numbers), []
        for place in range(count):
            numbers.append(crowded(draw(f"a{place}", free), draw(f"b{place}", free)))
            free.remove(numbers[-1])
        return cls(span, tuple(sorted(numbers)))

    @property
    def setup(self) -> Setup:
        return super().setup | {"numbers": self.numbers}

    @classmethod
    def from_setup(cls, span: Span, setup: Setup) -> Self:
        numbers = tuple(number for number in span.numbers if number in setup["numbers"])
        if not numbers:
            raise ValueError("no number can be the secret")
        return cls(span, numbers)
