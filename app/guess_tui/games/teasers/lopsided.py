"""Lopsided: one kind of miss costs more, so the best guess leans away from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range
from guess_tui.games.entry import MenuOption
from guess_tui.games.teasers.shared.rules import Draw, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords


@dataclass(frozen=True)
class Lopsided(Teaser[Span]):
    """A range, the kind of miss that costs more, and how much."""

    dear: Answer = Answer.TOO_HIGH  # the answer that costs more: here, "too high"
    price: int = 2
    ITEM = MenuOption(
        "lopsided", "l", translatable("Lopsided"), translatable("One kind of miss costs more.")
    )

    def cost(self, guess: int, answer: Answer) -> int:
        return self.price if answer is self.dear else 1

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (7, 20, 88)]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        price = draw("price", (2, 3))
        highs = range(21, 101) if harder else range(15, 34) if price == 2 else range(11, 28)
        dear = draw("dear", (Answer.TOO_HIGH, Answer.TOO_LOW))
        return cls(Span(1, draw("high", highs)), dear, price)

    def words(self, game: Search) -> "LopsidedWords":
        return LopsidedWords(game)

    # Shortcuts

    def cache_key(self, possible: Span) -> object:
        return self.dear, self.price, possible.size

    def candidate_guesses(self, possible: Span) -> Sequence[int]:
        return self.balanced_guesses(possible)


class LopsidedWords(TeaserWords):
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
        high = translatable("A guess that is too high costs {price} lives. Any other costs one.")
        low = translatable("A guess that is too low costs {price} lives. Any other costs one.")
        return tr(high if self.rules.dear is Answer.TOO_HIGH else low, price=self.rules.price)

    def hint_reason(self, guess: int) -> str:
        below, above = self.sides(guess)
        count = below if self.rules.dear is Answer.TOO_HIGH else above
        if not count:
            return tr("It cannot be the costly kind of miss, so it takes just one life.")
        return plural(
            "If it costs {price} lives, it leaves only {count} number.",
            "If it costs {price} lives, it leaves only {count} numbers.",
            count,
            price=self.rules.price,
        )
