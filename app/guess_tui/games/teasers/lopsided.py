"""Lopsided: "too high" costs more lives than "too low", or the other way round.

So the best guess is off the middle, where the costly answer is less likely.

The solver (engine/solver.py) finds perfect play by trying guesses in every position. A position is
what the player knows at one moment, and its cost is the fewest lives that make a win certain.
shared/rules.py and shared/words.py describe the methods that every teaser defines.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range
from guess_tui.games.entry import MenuOption
from guess_tui.games.teasers.shared.rules import Picker, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords


@dataclass(frozen=True)
class Lopsided(Teaser[Span]):
    """One puzzle of Lopsided: a range, the answer that costs more, and how much it costs."""

    dear: Answer = Answer.TOO_HIGH  # the costly answer. Saved games know it by this name.
    price: int = 2  # the lives that the costly answer takes
    MENU_OPTION = MenuOption(
        "lopsided", "l", translatable("Lopsided"), translatable("Some guesses cost extra lives.")
    )

    def cost(self, guess: int, answer: Answer) -> int:
        return self.price if answer is self.dear else 1

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (7, 20, 88)]

    @classmethod
    def generate(cls, pick: Picker, harder: bool) -> Self:
        """Return a random puzzle, which tends to have more numbers if `harder`.

        `pick(name, choices)` returns one of the choices, as the puzzle's seed decides.
        """
        price = pick("price", (2, 3))
        if harder:
            highs = range(21, 101)
        elif price == 2:
            highs = range(15, 34)
        else:
            highs = range(11, 28)
        costly_answer = pick("dear", (Answer.TOO_HIGH, Answer.TOO_LOW))
        return cls(Span(1, pick("high", highs)), costly_answer, price)

    def words(self, game: Search) -> "LopsidedWords":
        return LopsidedWords(game)

    # Shortcuts, which make the solver faster and change none of its results

    def cache_key(self, possible: Span) -> object:
        """Return what decides the cost of a position: the costs, and how many numbers are left."""
        return self.dear, self.price, possible.size

    def candidate_guesses(self, possible: Span) -> Sequence[int]:
        """Try only the two guesses for which "too high" and "too low" cost most alike."""
        return self.balanced_guesses(possible)


class LopsidedWords(TeaserWords):
    """The sentences about one game of Lopsided."""

    UNIT = LIVES
    WHY_IT_WORKS = [
        translatable(
            'If the answer "too high" costs more lives, guess below the middle. Then that answer'
            ' leaves only a few numbers to check. If "too low" costs more, guess above the middle.'
        ),
        translatable(
            'For example, "too high" costs 2 lives, and you have 3 lives for the numbers 1 to 4.'
            " Guess 2. If it is too high, you have 1 life left to guess 1. If it is too low, you"
            " have 2 lives left to guess 3 and 4."
        ),
        translatable(
            "Then 1 life is enough for 1 number, 2 lives for 2 numbers, 3 lives for 4, and 4"
            " lives for 7. To get the next count, add the last two, and 1 more. So 5 lives are"
            " enough for 4 + 7 + 1 = 12 numbers."
        ),
    ]
    PICTURE = translatable("""\
lives   ● best guess   numbers
  1         ●             1
  2         ●○            2
  3        ○●○○           4
  4       ○○●○○○○         7""")
    rules: Lopsided

    def rule(self) -> str:
        task = tr("Find my number, from {span}.", span=format_range(self.rules.span))
        return f"{task} {self.reminder()}"

    def reminder(self) -> str:
        if self.rules.dear is Answer.TOO_HIGH:
            rule = translatable("Guessing too high costs {price} lives. Any other guess costs 1.")
        else:
            rule = translatable("Guessing too low costs {price} lives. Any other guess costs 1.")
        return tr(rule, price=self.rules.price)

    def hint_reason(self, guess: int) -> str:
        """Say why the guess that a hint gives is a good one."""
        below, above = self.count_each_side(guess)
        if self.rules.dear is Answer.TOO_HIGH:
            return _reason_if_too_high_is_costly(below)
        return _reason_if_too_low_is_costly(above)


def _reason_if_too_high_is_costly(numbers_below: int) -> str:
    if not numbers_below:
        return tr("It cannot be too high, so it costs only 1 life.")
    return plural(
        "If it is too high, only {count} number is left to check.",
        "If it is too high, only {count} numbers are left to check.",
        numbers_below,
    )


def _reason_if_too_low_is_costly(numbers_above: int) -> str:
    if not numbers_above:
        return tr("It cannot be too low, so it costs only 1 life.")
    return plural(
        "If it is too low, only {count} number is left to check.",
        "If it is too low, only {count} numbers are left to check.",
        numbers_above,
    )
