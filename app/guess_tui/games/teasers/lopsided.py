"""Lopsided: one kind of miss costs more, so the best guess leans away from it."""

from dataclasses import dataclass
from typing import Self

from guess_tui.engine.game import Setup
from guess_tui.engine.reading import read_number
from guess_tui.engine.span import Answer, Span
from guess_tui.games.teasers.shared.rules import Draw, Teaser


@dataclass(frozen=True)
class Lopsided(Teaser[Span]):
    dear: Answer = Answer.LOWER  # the answer that costs more: here, "too high"
    price: int = 2
    name = "lopsided"
    steady = True

    def cost(self, guess: int, answer: Answer) -> int:
        return self.price if answer is self.dear else 1

    def shape(self, possible: Span) -> object:
        return self.name, self.dear, self.price, possible.size

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (7, 20, 88)]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        price = draw("price", (2, 3))
        highs = range(21, 101) if harder else range(15, 34) if price == 2 else range(11, 28)
        dear = draw("dear", (Answer.LOWER, Answer.HIGHER))
        return cls(Span(1, draw("high", highs)), dear, price)

    @property
    def setup(self) -> Setup:
        return super().setup | {"dear": self.dear, "price": self.price}

    @classmethod
    def from_setup(cls, span: Span, setup: Setup) -> Self:
        dear = {"higher": Answer.HIGHER, "lower": Answer.LOWER}[setup["dear"]]
        return cls(span, dear, read_number(str(setup["price"]), Span(2, 9)))
