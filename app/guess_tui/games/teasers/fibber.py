"""Fibber: one answer may be a lie, so a number is out only when two answers speak against it."""

from dataclasses import dataclass
from typing import Self

from guess_tui.engine.reading import WIDEST_RANGE
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.turn import Turn
from guess_tui.games.teasers.shared.rules import Draw, Teaser

FITS, DOUBTFUL, OUT = "012"  # the lies that it would take for a number to be the secret
ONE_MORE_LIE = str.maketrans({FITS: DOUBTFUL, DOUBTFUL: OUT})


@dataclass(frozen=True)
class Doubts:
    low: int
    lies: str  # one of the three digits for each number from `low` on. Neither end is OUT.

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high and self.lies[number - self.low] != OUT

    @property
    def high(self) -> int:
        return self.low + len(self.lies) - 1

    @property
    def size(self) -> int:
        return len(self.lies) - self.lies.count(OUT)

    @property
    def numbers(self) -> list[int]:
        return self.that(FITS + DOUBTFUL)

    def that(self, kinds: str) -> list[int]:
        return [number for number, lies in enumerate(self.lies, self.low) if lies in kinds]

    def after(self, guess: int, answer: Answer) -> "Doubts":
        at = guess - self.low
        if answer is Answer.CORRECT:
            return Doubts(guess, self.lies[at])
        below, above = self.lies[: max(0, at)], self.lies[max(0, at + 1) :]
        missed = OUT if 0 <= at < len(self.lies) else ""  # a right guess is never denied
        if answer is Answer.HIGHER:
            lies = below.translate(ONE_MORE_LIE) + missed + above
        else:
            lies = below + missed + above.translate(ONE_MORE_LIE)
        return Doubts(self.low + len(lies) - len(lies.lstrip(OUT)), lies.strip(OUT))


class Fibber(Teaser[Doubts]):
    name = "fibber"
    MOST_NUMBERS = 31
    allows_repeats = True
    steady = True

    @property
    def start(self) -> Doubts:
        return Doubts(self.span.low, FITS * self.span.size)

    def shape(self, possible: Doubts) -> object:
        # A number that is out is never a better guess than its nearest neighbour that is not.
        return self.name, possible.lies.replace(OUT, "")

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (5, 9, 25)]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        low = draw("low", range(1, 41))
        size = draw("size", range(14, 26) if harder else range(9, 16))
        return cls(Span(low, low + size - 1))


def the_lie(turns: tuple[Turn[Doubts], ...], secret: int) -> Turn[Doubts] | None:
    """The turn whose answer is untrue of this secret, if there is one."""
    untrue = (turn for turn in turns if secret not in WIDEST_RANGE.after(turn.guess, turn.answer))
    return next(untrue, None)
