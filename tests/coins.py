"""A whole game, which only the tests have. The recipe in docs/architecture.md quotes it."""

from dataclasses import dataclass

from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.solver import Puzzle
from guess_tui.engine.span import Answer, Span
from guess_tui.games.listing import Item, Listing
from guess_tui.games.menu import Name


@dataclass(frozen=True)
class Coins(Puzzle[Span]):
    mode = "coins"
    span = Span(1, 12)

    def cost(self, guess: int, answer: Answer) -> int:
        return 3 if answer is Answer.LOWER else 1


class CoinWords(SearchWords):
    RULE = "My number is from {range}. A guess costs a coin, but three if it is too high."
    LEFT = "Coins {left}/{budget}"
    USED = "Coins used: {used} of {budget}"


COINS = Listing(
    Item("coins", "o", Name("Coins", "Too high is dear.")),
    rules="tests.coins:Coins",
    words="tests.coins:CoinWords",
)
