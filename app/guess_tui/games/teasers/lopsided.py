"""Lopsided: "too high" costs more lives than "too low", or the other way round.

So the best guess is off the middle, where the costly answer is less likely.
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
        "lopsided", "l", translatable("Lopsided"), translatable("One kind of miss costs more.")
    )

    def cost(self, guess: int, answer: Answer) -> int:
        return self.price if answer is self.dear else 1

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (7, 20, 88)]

    @classmethod
    def generate(cls, pick: Picker, harder: bool) -> Self:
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
        return self.balanced_guesses(possible)


class LopsidedWords(TeaserWords):
    """The sentences about one game of Lopsided."""

    UNIT = LIVES
    WHY_IT_WORKS = [
        translatable(
            "Leave fewer numbers on the side where a miss costs more. Say that too high costs two"
            " lives. Below your guess, leave what two lives fewer can search. Above it, leave what"
            " one fewer can."
        ),
        translatable(
            "So each count is the two before it, and one for the guess: 1, 2, 4, 7, 12, 20. Add"
            " one to each, and you have the Fibonacci numbers."
        ),
    ]
    PICTURE = translatable("""\
1 life        ●                1
2 lives       ●○               2
3 lives      ○●○○              4
4 lives     ○○●○○○○            7
5 lives   ○○○○●○○○○○○○        12""")
    rules: Lopsided

    def rule(self) -> str:
        task = tr("Find my number, from {span}.", span=format_range(self.rules.span))
        return f"{task} {self.reminder()}"

    def reminder(self) -> str:
        price = self.rules.price
        if self.rules.dear is Answer.TOO_HIGH:
            return tr(
                "A guess that is too high costs {price} lives. Any other costs one.", price=price
            )
        return tr("A guess that is too low costs {price} lives. Any other costs one.", price=price)

    def hint_reason(self, guess: int) -> str:
        below, above = self.count_each_side(guess)
        on_costly_side = below if self.rules.dear is Answer.TOO_HIGH else above
        if not on_costly_side:
            return tr("It cannot be the costly kind of miss, so it takes just one life.")
        return plural(
            "If it costs {price} lives, it leaves only {count} number.",
            "If it costs {price} lives, it leaves only {count} numbers.",
            on_costly_side,
            price=self.rules.price,
        )
