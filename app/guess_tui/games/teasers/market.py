"""Market: every number has a price, and a wrong guess costs its price in coins.

Some Markets have eggs too: a guess that is too high breaks one, and breaking the last one loses.
No trick wins them all, so the player must think each puzzle out. This file has the rules and the
sentences. market_solver.py finds the coins that are needed, and market_generator.py the puzzles.

shared/rules.py and shared/words.py describe the methods that every teaser defines.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self, cast

from guess_tui.engine import seeds
from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Setup
from guess_tui.engine.language import format_count, tr, translatable
from guess_tui.engine.parsing import parse_number
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import COINS
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range
from guess_tui.games.entry import MenuOption
from guess_tui.games.request import Flag
from guess_tui.games.teasers.eggs import EggSpan, EggSpanWords
from guess_tui.games.teasers.market_generator import (
    SIZE_BY_WEEKDAY,
    Size,
    is_hard_enough,
    pick_prices,
)
from guess_tui.games.teasers.market_solver import ENDLESS_EGGS, Prices, coins_needed
from guess_tui.games.teasers.shared.rules import Picker, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords

NO_EGGS = 0
# What a custom Market may have.
ALLOWED_SIZES = Span(2, 20)
ALLOWED_PRICES = Span(1, 99)
ALLOWED_EGGS = Span(2, 3)

PRICES = Flag(
    "prices",
    "LIST",
    str,
    translatable("for market: 2 to 20 prices, each 1 to 99, such as 6,1,9,2"),
    is_list=True,
)
EGGS = Flag("eggs", "N", str, translatable("with --prices: play with 2 or 3 eggs"))


@dataclass(frozen=True)
class Market(Teaser[EggSpan]):
    """One puzzle of Market: the prices, and perhaps some eggs."""

    prices: Prices  # of the numbers 1, 2, 3 and so on
    eggs: int = NO_EGGS
    MENU_OPTION = MenuOption(
        "market", "m", translatable("Market"), translatable("Each number has a price in coins.")
    )
    CUSTOM_FLAGS = (PRICES, EGGS)
    HAS_DAILY_PUZZLE = True

    @classmethod
    def from_prices(cls, prices: Sequence[int], eggs: int = NO_EGGS) -> Self:
        return cls(Span(1, len(prices)), tuple(prices), eggs)

    @property
    def start(self) -> EggSpan:
        """The numbers and eggs at the start. A Market without eggs gets more than can break."""
        more_than_can_break = self.span.size + 1
        return EggSpan(1, self.span.high, self.eggs or more_than_can_break)

    def price_of(self, number: int) -> int:
        return self.prices[number - 1]

    def cost(self, guess: int, answer: Answer) -> int:
        return 0 if answer is Answer.CORRECT else self.price_of(guess)

    def is_lost(self, possible: EggSpan) -> bool:
        """Return whether the last egg has broken."""
        return possible.eggs == 0

    def tie_break_order(self, guess: int, seed: str) -> tuple[Answer, Answer]:
        """Let the seed decide which answer is given when both are equally hard for the player."""
        orders = ((Answer.TOO_LOW, Answer.TOO_HIGH), (Answer.TOO_HIGH, Answer.TOO_LOW))
        return seeds.choose(f"{seeds.normalise(seed)}:{guess}", orders)

    def bot_facts(self, possible: EggSpan) -> dict[str, object]:
        """Return what a learner's bot may ask for: each number's price, and any eggs left."""
        facts: dict[str, object] = {"prices": dict(enumerate(self.prices, start=1))}
        if self.eggs:
            facts["eggs"] = possible.eggs
        return facts

    @classmethod
    def levels(cls) -> list[Self]:
        return [
            cls.from_prices((4, 2, 9, 3, 5)),
            cls.from_prices((6, 1, 9, 2, 3, 8, 6)),
            cls.from_prices((2, 6, 5, 9, 3, 2, 5, 2, 2, 3), eggs=2),
        ]

    @classmethod
    def generate(cls, pick: Picker, harder: bool) -> Self:
        """Return a random puzzle with the size of any day of the week. `harder` changes nothing.

        `pick(name, choices)` returns one of the choices, as the puzzle's seed decides.
        """
        return cls._generate_with_size(pick, pick("shape", SIZE_BY_WEEKDAY))

    @classmethod
    def generate_for_day(cls, day: date, pick: Picker) -> Self:
        """Return a random puzzle with the size for this day of the week."""
        return cls._generate_with_size(pick, SIZE_BY_WEEKDAY[day.weekday()])

    @classmethod
    def _generate_with_size(cls, pick: Picker, size: Size) -> Self:
        return cls.from_prices(pick_prices(pick, size.numbers), size.eggs)

    def is_interesting(self) -> bool:
        """Return whether a generated puzzle may be used. Market adds a stricter test of its own."""
        return is_hard_enough(self.prices, self.eggs) and super().is_interesting()

    @classmethod
    def custom(cls, setup: Setup) -> Self:
        """Return a Market with the player's own prices and eggs, or raise InputError.

        `setup` holds the values of --prices and --eggs as they were typed, or as they were saved.
        """
        if "prices" not in setup:
            raise InputError(tr("--eggs needs --prices too, such as --prices 6,1,9,2."))
        given_prices = setup["prices"]
        if len(given_prices) not in ALLOWED_SIZES:
            raise InputError(
                tr(
                    "Market needs {span} prices, but you gave {count}.",
                    span=format_range(ALLOWED_SIZES),
                    count=format_count(len(given_prices)),
                )
            )
        prices = [
            _parse_labelled(tr("Price {place}", place=place), price, ALLOWED_PRICES)
            for place, price in enumerate(given_prices, start=1)
        ]
        given_eggs = setup.get("eggs", NO_EGGS)
        if given_eggs == NO_EGGS:
            return cls.from_prices(prices)
        return cls.from_prices(prices, _parse_labelled(tr("Eggs"), given_eggs, ALLOWED_EGGS))

    def words(self, game: Search) -> "MarketWords":
        return EggMarketWords(game) if self.eggs else MarketWords(game)

    # A shortcut, which makes the solver faster and changes none of its results

    def worst_case_cost(self, possible: EggSpan) -> int:
        """Return the fewest coins with which a win is certain from here."""
        prices_left = self.prices[possible.low - 1 : possible.high]
        eggs_left = possible.eggs if self.eggs else ENDLESS_EGGS
        return coins_needed(prices_left, eggs_left)


def _parse_labelled(label: str, value: object, allowed: Span) -> int:
    """Return the value as an allowed number, or raise an InputError that starts with the label."""
    try:
        return parse_number(str(value), allowed)
    except InputError as error:
        raise InputError(f"{label}: {error}") from None


class MarketWords(TeaserWords):
    """The sentences about one game of Market."""

    UNIT = COINS
    WHY_IT_WORKS = [
        translatable(
            "Think about the end first. With one number left, you pay nothing, because the right"
            " guess is free. With two left, guess the cheaper one. With three left, guess the"
            " middle one, unless it costs more than the other two together."
        ),
        translatable(
            "I give the answer that costs you most. For example, the numbers 1, 2, 3 and 4 cost"
            " 6, 4, 3 and 1 coins. If you guess 3, I say too high. Then you guess 2, and you have"
            " paid 7 coins. If you start with 2, I say too low. Then you guess 4, and you have"
            " paid only 5. So before each guess, add up what you will pay later."
        ),
        translatable("Some puzzles have eggs. With one egg left, always guess the lowest number."),
    ]
    PICTURE = translatable("""\
number    1    2    3    4
price     6¢   4¢   3¢   1¢

guess 3, then 2:  3¢ + 4¢ = 7¢
guess 2, then 4:  4¢ + 1¢ = 5¢""")
    rules: Market

    def rule(self) -> str:
        return tr(
            "Find my number. Each number has a price. If you guess a wrong number, you pay its"
            " price. You lose if you cannot pay."
        )

    def reminder(self) -> str:
        return tr("If a number is wrong, you pay its price. The right one is free.")

    def prices(self) -> dict[int, str]:
        """Return the label to write under each number on the board, such as "6¢"."""
        return {number: f"{price}¢" for number, price in enumerate(self.rules.prices, start=1)}

    def describe_possible(self, on_the_board: bool = False) -> list[str]:
        """List the numbers left with their prices. If the board draws them, explain the board."""
        if on_the_board:
            return [
                tr("Under each number is its price in coins"),
                tr("The price is under each number"),
            ]
        return self._price_list(self.game.possible.numbers)

    def fixed_facts(self) -> list[str]:
        """List every number's price. The player needs these even with the board hidden."""
        return self._price_list(self.rules.span.numbers)

    def _price_list(self, numbers: Sequence[int]) -> list[str]:
        """List the numbers' prices in two wordings: "1 costs 6, 2 costs 1" and "1:6¢ 2:1¢"."""
        in_words = ", ".join(
            tr("{number} costs {price}", number=number, price=self.rules.price_of(number))
            for number in numbers
        )
        labels = self.prices()
        in_short = " ".join(f"{number}:{labels[number]}" for number in numbers)
        return [in_words, in_short]

    def hint_reason(self, guess: int) -> str:
        """Say what the hinted guess costs, and the most that the rest of the game can cost."""
        price = self.rules.price_of(guess)
        total = self.rules.worst_case_cost_of(cast(EggSpan, self.game.possible), guess)
        rest = total - price
        coins = COINS.amount(price)
        if rest == 0:
            return tr("It costs {price}. Then you will know my number.", price=coins)
        return tr("It costs {price}. Then you need at most {rest} more.", price=coins, rest=rest)


class EggMarketWords(MarketWords, EggSpanWords):
    """The sentences about one game of a Market that has eggs."""

    def rule(self) -> str:
        return tr(
            "Find my number. If a number is wrong, you pay its price. Too high also breaks an"
            " egg. You lose if all eggs break, or you cannot pay."
        )

    def reminder(self) -> str:
        return tr("Wrong guesses cost coins. Too high breaks an egg. No eggs left? You lose.")
