"""Toll: a wrong guess costs its own number, so the high numbers are the dear ones."""

from functools import cache
from typing import Self

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import COINS
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range
from guess_tui.games.entry import MenuOption
from guess_tui.games.teasers.shared.rules import Draw, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords


class Toll(Teaser[Span]):
    ITEM = MenuOption(
        "toll", "o", translatable("Toll"), translatable("A miss costs its own number.")
    )

    def cost(self, guess: int, answer: Answer) -> int:
        return 0 if answer is Answer.CORRECT else guess

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (8, 12, 20)]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        low = draw("low", range(1, 13))
        size = draw("size", range(12, 25) if harder else range(10, 15))
        return cls(Span(low, low + size - 1))

    def words(self, game: Search) -> "TollWords":
        return TollWords(game)

    # A shortcut

    def worst_case_cost(self, possible: Span) -> int:
        return _coins(possible.low, possible.high)


@cache
def _coins(low: int, high: int) -> int:
    """The same search on bare numbers. Here no two positions have one shape."""
    tolls = (n + max(_coins(low, n - 1), _coins(n + 1, high)) for n in range(low, high))
    return min(tolls, default=0)


class TollWords(TeaserWords):
    UNIT = COINS
    WHY_IT_WORKS = [
        translatable(
            "Work back from the end. The last number is free. With two left, guess the lower one."
            " With three left, guess the middle one: either answer leaves a free number."
        ),
        translatable(
            "High numbers are costly, so guess high enough to leave only a few above. There can be"
            " many cheap ones below."
        ),
    ]
    PICTURE = translatable("""\
left        guess      coins
      8     8              0
    7 8     7              7
  6 7 8     7              7
5 6 7 8     5, then 7     12""")

    def rule(self) -> str:
        return tr(
            "Find my number, from {span}. A wrong guess costs its own number in coins, and the"
            " right one is free. If you cannot pay, you lose.",
            span=format_range(self.rules.span),
        )

    def reminder(self) -> str:
        return tr("A wrong guess costs its own number in coins. The right one is free.")

    def hint_reason(self, guess: int) -> str:
        need = COINS.amount(self.rules.worst_case_cost_of(self.game.possible, guess))
        return tr("Whatever I answer, you can finish for {need} in all.", need=need)
