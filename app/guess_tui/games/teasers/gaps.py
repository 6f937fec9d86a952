"""Gaps: only some numbers of the range can be the secret.

So the best guess is the middle one of those numbers, and not the middle of the range.

The solver (engine/solver.py) finds perfect play by trying guesses in every position. A position is
what the player knows at one moment, and its cost is the fewest lives that make a win certain.
shared/rules.py and shared/words.py describe the methods that every teaser defines.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import join_words
from guess_tui.games.entry import MenuOption
from guess_tui.games.teasers.shared.rules import Picker, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords

SQUARES = tuple(n * n for n in range(1, 8))
PRIMES = tuple(n for n in range(2, 51) if all(n % factor for factor in range(2, n)))
# The numbers with no prime factor above 5. Up to 81, those are the ones that divide this product.
SMOOTH_NUMBERS = tuple(n for n in range(1, 82) if (2 * 3 * 5) ** 6 % n == 0)


class NumberList(NamedTuple):
    """The numbers that are still possible, listed one by one since there are gaps between them."""

    numbers: tuple[int, ...]  # from low to high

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

    def after(self, guess: int, answer: Answer) -> "NumberList":
        """Return the numbers that are still possible once the guess has had this answer."""
        if answer is Answer.TOO_LOW:
            first_above = bisect_right(self.numbers, guess)
            return NumberList(self.numbers[first_above:])
        if answer is Answer.TOO_HIGH:
            count_below = bisect_left(self.numbers, guess)
            return NumberList(self.numbers[:count_below])
        return NumberList((guess,))


@dataclass(frozen=True)
class Gaps(Teaser[NumberList]):
    """One puzzle of Gaps: a range, and those of its numbers that can be the secret."""

    numbers: tuple[int, ...]
    MENU_OPTION = MenuOption(
        "gaps", "g", translatable("Gaps"), translatable("I pick my number from a list.")
    )
    CUSTOM_FLAGS = ()  # a range alone does not say which numbers

    @property
    def start(self) -> NumberList:
        return NumberList(self.numbers)

    @classmethod
    def levels(cls) -> list[Self]:
        return [
            cls(Span(1, 50), SQUARES),
            cls(Span(1, 50), PRIMES),
            cls(Span(1, 100), SMOOTH_NUMBERS),
        ]

    @classmethod
    def generate(cls, pick: Picker, harder: bool) -> Self:
        """Return a puzzle whose numbers crowd towards one end, so that the middle is a poor guess.

        It has 15 or 31 numbers, which are the most that 4 or 5 lives can search.

        `pick(name, choices)` returns one of the choices, as the puzzle's seed decides.
        """
        count = pick("count", (15, 31)) if harder else 15
        highs = range(80, 101) if count == 31 else range(40, 71)
        span = Span(1, pick("high", highs))
        # Always keeping the lower of two picks, or always the higher, is what crowds them.
        keep_one = pick("end", (min, max))
        unused = list(span.numbers)
        numbers = []
        for index in range(count):
            number = keep_one(pick(f"a{index}", unused), pick(f"b{index}", unused))
            numbers.append(number)
            unused.remove(number)
        return cls(span, tuple(sorted(numbers)))

    def words(self, game: Search) -> "GapsWords":
        return GapsWords(game)

    # Shortcuts, which make the solver faster and change none of its results

    def cache_key(self, possible: NumberList) -> object:
        """Return what decides the cost of a position: only how many numbers are left."""
        return possible.size

    def candidate_guesses(self, possible: NumberList) -> Sequence[int]:
        """Try only the two guesses for which "too high" and "too low" cost most alike."""
        return self.balanced_guesses(possible)


class GapsWords(TeaserWords):
    """The sentences about one game of Gaps."""

    UNIT = LIVES
    WHY_IT_WORKS = [
        translatable(
            "Count the numbers that are left, and guess the middle one. It is called the median."
        ),
        translatable(
            "Say that the numbers are 1, 2, 3, 4, 7, 12 and 17. The median is 4. If it is wrong,"
            " only three numbers are left. 9 is halfway from 1 to 17, but it is a worse guess: it"
            " can leave five numbers."
        ),
        translatable(
            "With this plan, 2 lives are enough for 3 numbers, 3 lives for 7 numbers, and 4 lives"
            " for 15 numbers."
        ),
    ]
    PICTURE = translatable("""\
1   2   3   4   7   12  17
○   ○   ○   ●   ○   ○   ○
            ▲
        the median""")

    def rule(self) -> str:
        return tr("Find my number. It is one of the numbers shown. Each guess costs a life.")

    def reminder(self) -> str:
        return tr("My number is one of the numbers shown.")

    def describe_possible(self, on_the_board: bool = False) -> list[str]:
        """List the numbers left, in words and in short. If the board draws them, just count."""
        numbers = self.game.possible.numbers
        left = plural("{count} number left", "{count} numbers left", len(numbers))
        if on_the_board:
            return [left]
        return [f"{left}: {join_words(numbers)}", " ".join(map(str, numbers))]

    def fixed_facts(self) -> list[str]:
        """List the numbers that were possible at the start, in words and then in short."""
        numbers = self.rules.start.numbers
        return [
            tr("My number is {numbers}", numbers=join_words(numbers, "or")),
            " ".join(map(str, numbers)),
        ]

    def hint_reason(self, guess: int) -> str:
        # "numbers" needs no singular, since the last number has a reason of its own.
        return tr(
            "It is the middle one of the {count} numbers left.", count=self.game.possible.size
        )
