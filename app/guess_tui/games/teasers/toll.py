"""Toll: a wrong guess costs its own number, so the high numbers are the dear ones."""

from functools import cache
from typing import Self

from guess_tui.engine.span import Answer, Span
from guess_tui.games.teasers.shared.rules import Draw, Teaser


class Toll(Teaser[Span]):
    name = "toll"

    def cost(self, guess: int, answer: Answer) -> int:
        return 0 if answer is Answer.CORRECT else guess

    def need(self, possible: Span) -> int:
        return _coins(possible.low, possible.high)

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (8, 12, 20)]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        low = draw("low", range(1, 13))
        size = draw("size", range(12, 25) if harder else range(10, 15))
        return cls(Span(low, low + size - 1))


@cache
def _coins(low: int, high: int) -> int:
    """A shortcut: the same search on bare numbers. Here no two positions have one shape."""
    tolls = (n + max(_coins(low, n - 1), _coins(n + 1, high)) for n in range(low, high))
    return min(tolls, default=0)
