"""Eggs: a guess that is too high breaks one, so there is room for only a few bold steps."""

from dataclasses import dataclass
from typing import Self

from guess_tui.engine.game import Setup
from guess_tui.engine.reading import read_number
from guess_tui.engine.span import Answer, Span
from guess_tui.games.teasers.shared.rules import Draw, Teaser


@dataclass(frozen=True)
class Nest(Span):
    """The numbers that are left, and the eggs that are whole."""

    eggs: int

    def after(self, guess: int, answer: Answer) -> "Nest":
        left = super().after(guess, answer)
        return Nest(left.low, left.high, self.eggs - (answer is Answer.LOWER))


@dataclass(frozen=True)
class Eggs(Teaser[Nest]):
    eggs: int = 2
    name = "eggs"
    steady = True

    @property
    def start(self) -> Nest:
        return Nest(self.span.low, self.span.high, self.eggs)

    def is_lost(self, possible: Nest) -> bool:
        return possible.eggs == 0

    def shape(self, possible: Nest) -> object:
        return self.name, possible.size, possible.eggs

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (10, 21, 100)]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        eggs = draw("eggs", (2, 2, 3))
        highs = range(22, 101) if harder else range(14, 29) if eggs == 2 else range(20, 42)
        return cls(Span(1, draw("high", highs)), eggs)

    @property
    def setup(self) -> Setup:
        return super().setup | {"eggs": self.eggs}

    @classmethod
    def from_setup(cls, span: Span, setup: Setup) -> Self:
        return cls(span, read_number(str(setup["eggs"]), Span(1, 9)))
