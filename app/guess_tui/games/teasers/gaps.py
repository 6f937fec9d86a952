"""Gaps: only some numbers can be the secret, so the middle of the range is not their middle."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range, join_words
from guess_tui.games.entry import MenuOption
from guess_tui.games.teasers.shared.rules import Draw, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords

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
        if answer is Answer.TOO_LOW:
            return Among(self.numbers[bisect_right(self.numbers, guess) :])
        if answer is Answer.TOO_HIGH:
            return Among(self.numbers[: bisect_left(self.numbers, guess)])
        return Among((guess,))


@dataclass(frozen=True)
class Gaps(Teaser[Among]):
    """A range, and those of its numbers that can be the secret."""

    numbers: tuple[int, ...]
    ITEM = MenuOption(
        "gaps", "g", translatable("Gaps"), translatable("Only some numbers can be mine.")
    )
    OWN_FLAGS = ()  # a range alone does not say which numbers

    @property
    def start(self) -> Among:
        return Among(self.numbers)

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

    def words(self, game: Search) -> "GapsWords":
        return GapsWords(game)

    # Shortcuts

    def cache_key(self, possible: Among) -> object:
        return possible.size

    def candidate_guesses(self, possible: Among) -> Sequence[int]:
        return self.balanced_guesses(possible)


class GapsWords(TeaserWords):
    UNIT = LIVES
    WHY_IT_WORKS = [
        translatable(
            "Count the numbers, and forget how far apart they are. The best guess has as many"
            " possible numbers below it as above it. That one is called the median."
        ),
        translatable(
            "Then one life finds 1 number, two lives find 3, three find 7 and four find 15."
        ),
    ]
    PICTURE = translatable("""\
● ● ● ● · · ● · · · · ● · · · · ●
      ▲         ▲
  the median    the middle
  3 and 3 left  5 or 2 left""")

    def rule(self) -> str:
        span = format_range(self.rules.span)
        return tr(
            "My number is one of those shown. You may guess any from {span}, for one life each.",
            span=span,
        )

    def reminder(self) -> str:
        return tr("Only the numbers shown can be mine.")

    def describe_possible(self, on_the_board: bool = False) -> list[str]:
        numbers = self.game.possible.numbers
        left = plural("{count} number left", "{count} numbers left", len(numbers))
        if on_the_board:
            return [left]
        return [f"{left}: {join_words(numbers)}", " ".join(map(str, numbers))]

    def fixed_facts(self) -> list[str]:
        numbers = self.rules.start.numbers
        return [
            tr("It is {numbers}", numbers=join_words(numbers, "or")),
            " ".join(map(str, numbers)),
        ]

    def hint_reason(self, guess: int) -> str:
        below, above = self.sides(guess)
        return tr(
            "It splits what is left evenly, with {below} below and {above} above.",
            below=below,
            above=above,
        )
