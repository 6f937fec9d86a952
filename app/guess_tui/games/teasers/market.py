"""Market: every number has a price. There is no trick, so each puzzle is thought out afresh."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from math import inf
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
from guess_tui.games.teasers.shared.rules import Draw, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords

Prices = tuple[int, ...]

WEEK = ((8, 0), (9, 0), (10, 0), (11, 0), (12, 0), (10, 2), (12, 2))  # numbers and eggs
HOW_MANY, OWN_PRICE, OWN_EGGS = Span(2, 20), Span(1, 99), Span(2, 3)
PRICES = Flag(
    "prices",
    "LIST",
    str,
    translatable("for market: 2 to 20 prices, each 1 to 99, such as 6,1,9,2"),
    is_list=True,
)
EGGS = Flag("eggs", "N", str, translatable("with --prices: 2 or 3 eggs, as in eggs"))


@dataclass(frozen=True)
class Market(Teaser[EggSpan]):
    """The prices, and perhaps some eggs."""

    prices: Prices  # of 1, 2, 3 and so on
    eggs: int = 0  # with none, nothing can break
    ITEM = MenuOption(
        "market", "m", translatable("Market"), translatable("Every number has its price.")
    )
    OWN_FLAGS = (PRICES, EGGS)
    HAS_DAYS = True

    @classmethod
    def priced(cls, prices: Sequence[int], eggs: int = 0) -> Self:
        return cls(Span(1, len(prices)), tuple(prices), eggs)

    @property
    def start(self) -> EggSpan:
        return EggSpan(1, self.span.high, self.eggs or self.span.size + 1)

    def cost(self, guess: int, answer: Answer) -> int:
        return 0 if answer is Answer.CORRECT else self.prices[guess - 1]

    def is_lost(self, possible: EggSpan) -> bool:
        return possible.eggs == 0

    def misses(self, guess: int, seed: str) -> tuple[Answer, Answer]:
        both = super().misses(guess, seed)
        return seeds.choose(f"{seeds.normalise(seed)}:{guess}", (both, both[::-1]))

    def bot_facts(self, possible: EggSpan) -> dict[str, object]:
        eggs = {"eggs": possible.eggs} if self.eggs else {}
        return {"prices": dict(enumerate(self.prices, start=1)), **eggs}

    @classmethod
    def levels(cls) -> list[Self]:
        return [
            cls.priced((4, 2, 9, 3, 5)),
            cls.priced((6, 1, 9, 2, 3, 8, 6)),
            cls.priced((2, 6, 5, 9, 3, 2, 5, 2, 2, 3), eggs=2),
        ]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        return cls._of_shape(draw, *draw("shape", WEEK))

    @classmethod
    def drawn_on(cls, day: date, draw: Draw) -> Self:
        return cls._of_shape(draw, *WEEK[day.weekday()])

    @classmethod
    def _of_shape(cls, draw: Draw, size: int, eggs: int) -> Self:
        digits = draw("prices", range(9**size))  # in base 9, so that one draw gives them all
        return cls.priced([1 + digits // 9**place % 9 for place in range(size)], eggs)

    def is_worth_setting(self) -> bool:
        """One first guess is safe, and no rule of thumb wins, however the host breaks its ties."""
        stall = self.prices, self.eggs or inf
        return (
            len(_safe_places(*stall)) == 1
            and not any(_can_win(*stall, thumb) for thumb in _to_beat(self.span.size, self.eggs))
            and super().is_worth_setting()
        )

    @classmethod
    def custom(cls, setup: Setup) -> Self:
        if "prices" not in setup:
            raise InputError(tr("--eggs goes with a list of --prices."))
        if len(given := setup["prices"]) not in HOW_MANY:
            raise InputError(
                tr(
                    "A market has {span} prices, not {count}.",
                    span=format_range(HOW_MANY),
                    count=format_count(len(given)),
                )
            )
        prices = [
            _read(tr("Price {place}", place=n), price, OWN_PRICE)
            for n, price in enumerate(given, start=1)
        ]
        eggs = setup.get("eggs", 0)
        return cls.priced(prices, 0 if eggs == 0 else _read(tr("Eggs"), eggs, OWN_EGGS))

    def words(self, game: Search) -> "MarketWords":
        return EggMarketWords(game) if self.eggs else MarketWords(game)

    # A shortcut

    def worst_case_cost(self, possible: EggSpan) -> int:
        return _coins(
            self.prices[possible.low - 1 : possible.high], possible.eggs if self.eggs else inf
        )


def _read(name: str, value: object, allowed: Span) -> int:
    try:
        return parse_number(str(value), allowed)
    except InputError as refusal:
        raise InputError(f"{name}: {refusal}") from None


@lru_cache(maxsize=4096)
def _coins(prices: Prices, eggs: float) -> int:
    """The same search on bare prices. A place counts from 0."""
    return min(_coins_by_place(prices, eggs)) if len(prices) > 1 else 0


def _coins_by_place(prices: Prices, eggs: float) -> list[int]:
    """With one egg, only the lowest number may be guessed."""
    return [
        price + max(_coins(prices[:at], eggs - 1), _coins(prices[at + 1 :], eggs))
        for at, price in enumerate(prices if eggs > 1 else prices[:1])
    ]


@lru_cache(maxsize=64)
def _safe_places(prices: Prices, eggs: float) -> list[int]:
    least = _coins(prices, eggs)
    return [at for at, coins in enumerate(_coins_by_place(prices, eggs)) if coins == least]


# Rules of thumb, which a drawn puzzle must beat. Each scores every place, and takes the lowest.

Thumb = Callable[[Prices, float, int], float]  # of the prices, the eggs and a place

BARGAINS: list[Thumb] = [  # the cheapest number near the middle, or not at an end
    lambda prices, eggs, at: prices[at] if abs(at - (len(prices) - 1) / 2) <= 1 else inf,
    lambda prices, eggs, at: prices[at] if abs(at - (len(prices) - 1) / 2) <= 1.5 else inf,
    lambda prices, eggs, at: prices[at] if abs(at - (len(prices) - 1) // 2) <= 1 else inf,
    lambda prices, eggs, at: prices[at] if 0 < at < len(prices) - 1 else inf,
]
MIDDLES: list[Thumb] = [  # by the prices on each side, or by the count
    lambda prices, eggs, at: abs(sum(prices[:at]) - sum(prices[at + 1 :])),
    lambda prices, eggs, at: abs(at - len(prices) // 2),
    lambda prices, eggs, at: abs(at - (len(prices) - 1) // 2),
]


def _to_beat(size: int, eggs: int) -> list[Thumb]:
    """Early in the week, some ways of looking one guess ahead may still win."""
    ahead = MIDDLES if size < 9 else BARGAINS if size < 11 and not eggs else BARGAINS + MIDDLES
    return [*BARGAINS, *MIDDLES, _by_the_look, *(partial(_looking_ahead, t) for t in ahead)]


def _by_the_look(prices: Prices, eggs: float, at: int) -> float:
    """The price, and a rough idea of the dearer side."""
    sides = _sides(prices, eggs, at)
    return prices[at] + max(_coins(*s) if _is_plain(*s) else sum(s[0]) / 3 for s in sides)


def _looking_ahead(thumb: Thumb, prices: Prices, eggs: float, at: int) -> float:
    """What a guess comes to, if the rule of thumb is followed from then on."""
    return prices[at] + max(
        _coins(*side) if _is_plain(*side) else _looking_ahead(thumb, *side, _choice(thumb, *side))
        for side in _sides(prices, eggs, at)
    )


def _can_win(prices: Prices, eggs: float, thumb: Thumb) -> bool:
    if _is_plain(prices, eggs):
        return True
    if (at := _choice(thumb, prices, eggs)) not in _safe_places(prices, eggs):
        return False
    sides = {side: (_coins(*side), len(side[0])) for side in _sides(prices, eggs, at)}
    return any(_can_win(*side, thumb) for side in sides if sides[side] == max(sides.values()))


def _is_plain(prices: Prices, eggs: float) -> bool:
    """Anyone gets three numbers right, and the last egg."""
    return len(prices) <= 3 or eggs == 1


def _choice(thumb: Thumb, prices: Prices, eggs: float) -> int:
    middle = (len(prices) - 1) / 2
    return min(range(len(prices)), key=lambda at: (thumb(prices, eggs, at), abs(at - middle)))


def _sides(prices: Prices, eggs: float, at: int) -> list[tuple[Prices, float]]:
    return [(prices[:at], eggs - 1), (prices[at + 1 :], eggs)]


class MarketWords(TeaserWords):
    UNIT = COINS
    WHY_IT_WORKS = [
        translatable(
            "Work back from the end. The last number is free, since the right guess costs nothing."
            " With two numbers, guess the cheaper. With three, guess the middle one, or else both"
            " ends if they cost less together."
        ),
        translatable(
            "I always send you to the side that needs more coins. So a guess needs its own price,"
            " plus what its worse side needs. In the small market above, 3 is cheaper than 2, and"
            " yet it needs 7 coins where 2 needs 5. Try each guess in your head like that."
        ),
        translatable(
            "Some markets add eggs. With only one, you must go up in order, and pay as you go."
        ),
    ]
    PICTURE = translatable("""\
number    1    2    3    4
price     6¢   4¢   3¢   1¢

among     guess       coins
    3 4   4           1
1 2       2           4
1 2 3 4   3, then 2   3 + 4 = 7
1 2 3 4   2, then 4   4 + 1 = 5""")
    rules: Market

    def rule(self) -> str:
        return tr(
            "Find my number. If a guess is too high or too low, I say which, and you pay its price"
            " in coins. If you cannot pay, you lose."
        )

    def reminder(self) -> str:
        return tr("A wrong guess costs its price. The right one is free.")

    def prices(self) -> dict[int, str]:
        return {number: f"{price}¢" for number, price in enumerate(self.rules.prices, start=1)}

    def describe_possible(self, on_the_board: bool = False) -> list[str]:
        if on_the_board:
            return [
                tr("Under each number is its price in coins"),
                tr("Each number has its price under it"),
            ]
        return self._price_list(self.game.possible.numbers)

    def fixed_facts(self) -> list[str]:
        return self._price_list(self.rules.span.numbers)

    def _price_list(self, numbers: Sequence[int]) -> list[str]:
        spoken = (
            tr("{number} costs {price}", number=n, price=self.rules.prices[n - 1]) for n in numbers
        )
        return [", ".join(spoken), " ".join(f"{n}:{self.prices()[n]}" for n in numbers)]

    def hint_reason(self, guess: int) -> str:
        price = self.rules.cost(guess, Answer.TOO_HIGH)
        rest = self.rules.worst_case_cost_of(cast(EggSpan, self.game.possible), guess) - price
        if not rest:
            return tr("It costs {price}, and then the last number is free.", price=price)
        return tr(
            "It costs {price}, and neither side needs more than {rest}.",
            price=price,
            rest=COINS.amount(rest),
        )


class EggMarketWords(MarketWords, EggSpanWords):
    def rule(self) -> str:
        return tr(
            "Find my number. Too low costs its price in coins. Too high costs that and an egg."
            " You lose if you cannot pay, or break the last egg."
        )

    def reminder(self) -> str:
        return tr("A miss costs its price, and too high breaks an egg. Keep the last one.")
