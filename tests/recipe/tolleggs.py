"""Eggs with a toll: you have two eggs, and a wrong guess costs its own number.

Only the tests have it. It shows that one teaser can build on another.
"""

from dataclasses import dataclass
from typing import Self

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import COINS
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range
from guess_tui.games.entry import MenuOption
from guess_tui.games.teasers.eggs import Eggs, EggsWords
from guess_tui.games.teasers.shared.rules import Picker


@dataclass(frozen=True)
class TollEggs(Eggs):
    MENU_OPTION = MenuOption(
        "tolleggs", "x", translatable("Toll eggs"), translatable("Two eggs, and each miss is dear.")
    )
    MAX_CUSTOM_SIZE = 30  # with no shortcut, a wider range would be slow

    def cost(self, guess: int, answer: Answer) -> int:
        return 0 if answer is Answer.CORRECT else guess

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (8, 12, 20)]

    @classmethod
    def generate(cls, pick: Picker, harder: bool) -> Self:
        return cls(Span(1, pick("high", range(9, 25))), eggs=pick("eggs", (2, 3)))

    def words(self, game: Search) -> "TollEggsWords":
        return TollEggsWords(game)


class TollEggsWords(EggsWords):
    UNIT = COINS
    WHY_IT_WORKS = [
        translatable("With one egg you must climb, and pay for each step. Keep those climbs short.")
    ]
    PICTURE = translatable("""\
left      one egg    two eggs
5 6 7     5 + 6      6""")

    def rule(self) -> str:
        return tr(
            "Find my number, from {span}. A wrong guess costs its own number in coins. Too high"
            " breaks an egg too, and the last egg must stay whole.",
            span=format_range(self.rules.span),
        )

    def hint_reason(self, guess: int) -> str:
        return tr("Whatever I answer, your coins and your eggs will last.")
