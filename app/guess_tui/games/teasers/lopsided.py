"""Lopsided: one kind of miss costs more, so the best guess leans away from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from guess_tui.engine.language import later, plural, tr
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import from_to
from guess_tui.games.entry import Item
from guess_tui.games.teasers.shared.rules import Draw, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords


@dataclass(frozen=True)
class Lopsided(Teaser[Span]):
    """A range, the kind of miss that costs more, and how much."""

    dear: Answer = Answer.LOWER  # the answer that costs more: here, "too high"
    price: int = 2
    ITEM = Item("lopsided", "l", later("Lopsided"), later("One kind of miss costs more."))

    def cost(self, guess: int, answer: Answer) -> int:
        return self.price if answer is self.dear else 1

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (7, 20, 88)]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        price = draw("price", (2, 3))
        highs = range(21, 101) if harder else range(15, 34) if price == 2 else range(11, 28)
        dear = draw("dear", (Answer.LOWER, Answer.HIGHER))
        return cls(Span(1, draw("high", highs)), dear, price)

    def words(self, game: Search) -> "LopsidedWords":
        return LopsidedWords(game)

    # Shortcuts

    def shape(self, possible: Span) -> object:
        return self.dear, self.price, possible.size

    def worth_trying(self, possible: Span) -> Sequence[int]:
        return self.in_balance(possible)


class LopsidedWords(TeaserWords):
    UNIT = LIVES
    LESSON = [
        later(
            "Leave fewer numbers on the side where a miss costs more. Say that too high costs two"
            " lives. Below your guess, leave what two lives fewer can search. Above it, leave what"
            " one fewer can."
        ),
        later(
            "So each count is the two before it, and one for the guess: 1, 2, 4, 7, 12, 20. Add"
            " one to each, and you have the Fibonacci numbers."
        ),
    ]
    PICTURE = later("""\
1 life        ●                1
2 lives       ●○               2
3 lives      ○●○○              4
4 lives     ○○●○○○○            7
5 lives   ○○○○●○○○○○○○        12""")
    rules: Lopsided

    def rule(self) -> str:
        return (
            f"{tr('Find my number, from {span}.', span=from_to(self.rules.span))} {self.reminder()}"
        )

    def reminder(self) -> str:
        high = later("A guess that is too high costs {price} lives. Any other costs one.")
        low = later("A guess that is too low costs {price} lives. Any other costs one.")
        return tr(high if self.rules.dear is Answer.LOWER else low, price=self.rules.price)

    def why(self, guess: int) -> str:
        below, above = self.sides(guess)
        count = below if self.rules.dear is Answer.LOWER else above
        if not count:
            return tr("It cannot be the costly kind of miss, so it takes just one life.")
        return plural(
            "If it costs {price} lives, it leaves only {count} number.",
            "If it costs {price} lives, it leaves only {count} numbers.",
            count,
            price=self.rules.price,
        )
