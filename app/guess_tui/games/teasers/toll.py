"""Toll: a wrong guess costs its own number in coins, so high numbers are costly to try.

shared/rules.py and shared/words.py describe the methods that every teaser defines.
"""

from functools import cache
from typing import Self

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import COINS
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range
from guess_tui.games.entry import MenuOption
from guess_tui.games.teasers.shared.rules import Picker, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords


class Toll(Teaser[Span]):
    """One puzzle of Toll. Its puzzles differ only in their range."""

    MENU_OPTION = MenuOption(
        "toll", "o", translatable("Toll"), translatable("A wrong guess of 5 costs 5 coins.")
    )

    def cost(self, guess: int, answer: Answer) -> int:
        return 0 if answer is Answer.CORRECT else guess

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (8, 12, 20)]

    @classmethod
    def generate(cls, pick: Picker, harder: bool) -> Self:
        """Return a random puzzle, which tends to have more numbers if `harder`.

        `pick(name, choices)` returns one of the choices, as the puzzle's seed decides.
        """
        low = pick("low", range(1, 13))
        size = pick("size", range(12, 25) if harder else range(10, 15))
        return cls(Span(low, low + size - 1))

    def words(self, game: Search) -> "TollWords":
        return TollWords(game)

    # A shortcut, which makes the solver faster and changes none of its results

    def worst_case_cost(self, possible: Span) -> int:
        return _coins_needed(possible.low, possible.high)


@cache
def _coins_needed(low: int, high: int) -> int:
    """Return the fewest coins with which a win is certain on the numbers from low to high.

    It is the solver's own search, on plain integers for speed. Ranges of equal size cost different
    amounts here, so the solver could not reuse one's result for another.
    """
    if low >= high:
        return 0  # the right guess is free
    totals = []
    for guess in range(low, high):  # `high` is left out, since the number below it is never worse
        if_too_high = _coins_needed(low, guess - 1)
        if_too_low = _coins_needed(guess + 1, high)
        totals.append(guess + max(if_too_high, if_too_low))
    return min(totals)


class TollWords(TeaserWords):
    """The sentences about one game of Toll."""

    UNIT = COINS
    WHY_IT_WORKS = [
        translatable(
            "Think about the end first. With one number left, you pay nothing, because the right"
            " guess is free. With two left, guess the lower one. With three left, guess the middle"
            " one. My answer then tells you my number."
        ),
        translatable(
            "High numbers cost more. So try to leave only a few numbers above your guess. The"
            " numbers below it are cheaper to check."
        ),
    ]
    PICTURE = translatable("""\
numbers left   guess      you pay
      8        8                0
    7 8        7                7
  6 7 8        7                7
5 6 7 8        5, then 7       12""")

    def rule(self) -> str:
        span = self.rules.span
        return tr(
            "Find my number, from {span}. A wrong guess costs its number in coins, so {number}"
            " costs {number} coins. You lose if you cannot pay.",
            span=format_range(span),
            number=span.high,
        )

    def reminder(self) -> str:
        return tr("A wrong guess costs its number in coins. The right guess is free.")

    def hint_reason(self, guess: int) -> str:
        """Say why the guess that a hint gives is a good one."""
        coins = COINS.amount(self.rules.worst_case_cost_of(self.game.possible, guess))
        return tr("Whatever I answer, you can win with {need}.", need=coins)
