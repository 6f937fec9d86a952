"""Generates Market's puzzles: it picks random prices, and tells whether they are hard enough.

In Market a wrong guess costs its price, and the player has just enough coins for perfect play. A
puzzle is hard enough if no simple strategy wins it, such as "take the cheapest near the middle".
Some puzzles have eggs: a guess that is too high breaks one, and breaking the last one loses.

A strategy is a function that scores a guess, and its player makes the guess with the lowest score.
A guess is an index into the prices, so 0 is the lowest number that is still possible.

A seed or a date must give the same puzzle in every release, so no result here may ever change.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from guess_tui.games.teasers.market_solver import ENDLESS_EGGS, Prices, best_indexes, coins_needed
from guess_tui.games.teasers.shared.rules import Picker

HIGHEST_PRICE = 9
NEVER = inf  # the score of a guess that a strategy will not make
OBVIOUS_SIZE = 3  # anyone finds the best guess among this many numbers
ROUGH_DIVISOR = 3  # a search costs very roughly a third of the sum of its prices


class Size(NamedTuple):
    """How many numbers and eggs a puzzle has."""

    numbers: int
    eggs: int = 0


SIZE_BY_WEEKDAY = (  # from Monday
    Size(numbers=8),
    Size(numbers=9),
    Size(numbers=10),
    Size(numbers=11),
    Size(numbers=12),
    Size(numbers=10, eggs=2),
    Size(numbers=12, eggs=2),
)


class Position(NamedTuple):
    """The prices of the numbers that are still possible, and the eggs that are still whole."""

    prices: Prices
    eggs: float  # infinity in a Market without eggs

    def sides(self, guess: int) -> tuple["Position", "Position"]:
        """Return what is left if the guess is too high, which breaks an egg, and if too low."""
        below = Position(self.prices[:guess], self.eggs - 1)
        above = Position(self.prices[guess + 1 :], self.eggs)
        return below, above

    def is_obvious(self) -> bool:
        """Return whether anyone would play this perfectly. The last egg leaves no choice."""
        return len(self.prices) <= OBVIOUS_SIZE or self.eggs == 1

    def coins_needed(self) -> int:
        """Return the fewest coins with which a win is certain."""
        return coins_needed(self.prices, self.eggs)


Strategy = Callable[[Position, int], float]


def pick_prices(pick: Picker, count: int) -> list[int]:
    """Return `count` random prices from 1 to 9.

    `pick(name, choices)` returns one of the choices, as the puzzle's seed decides. Each pick takes
    time, so this picks one large number and reads off its digits in base 9.
    """
    digits_left = pick("prices", range(HIGHEST_PRICE**count))
    prices = []
    for _ in range(count):
        digits_left, digit = divmod(digits_left, HIGHEST_PRICE)
        prices.append(digit + 1)
    return prices


def is_hard_enough(prices: Prices, eggs: int) -> bool:
    """Return whether only one first guess keeps the win, and no simple strategy can win.

    `eggs` is 0 for a Market without eggs.
    """
    start = Position(prices, eggs or ENDLESS_EGGS)
    if len(best_indexes(start.prices, start.eggs)) != 1:
        return False
    strategies = _strategies_that_must_lose(Size(len(prices), eggs))
    return not any(_can_win(strategy, start) for strategy in strategies)


def _strategies_that_must_lose(size: Size) -> list[Strategy]:
    """Return the strategies that must not win a puzzle of this size.

    All the simple ones must lose. A small puzzle is let off some of those that look ahead, so that
    the start of the week is easier than its end.
    """
    if size.numbers <= 8:
        follow_ups = MIDDLE_STRATEGIES
    elif size.numbers <= 10 and not size.eggs:
        follow_ups = CHEAPEST_STRATEGIES
    else:
        follow_ups = CHEAPEST_STRATEGIES + MIDDLE_STRATEGIES
    looking_ahead = [partial(_cost_looking_ahead, follow_up) for follow_up in follow_ups]
    return [*CHEAPEST_STRATEGIES, *MIDDLE_STRATEGIES, _estimated_cost, *looking_ahead]


def _can_win(strategy: Strategy, position: Position) -> bool:
    """Return whether the strategy can get through the puzzle making only best guesses.

    The host (the program) answers with the side that needs more coins, or else the one with more
    numbers. If the sides are equal in both, the host may give either answer. It is then enough that
    the strategy gets through after one of the two.
    """
    if position.is_obvious():
        return True
    guess = _choose_guess(strategy, position)
    if guess not in best_indexes(position.prices, position.eggs):
        return False

    def difficulty(side: Position) -> tuple[int, int]:
        return side.coins_needed(), len(side.prices)

    sides = position.sides(guess)
    hardest = max(difficulty(side) for side in sides)
    return any(_can_win(strategy, side) for side in sides if difficulty(side) == hardest)


def _choose_guess(strategy: Strategy, position: Position) -> int:
    """Return the guess with the lowest score. Of equal ones, return the nearest to the middle."""
    middle = _exact_middle(position)

    def score_then_distance(guess: int) -> tuple[float, float]:
        return strategy(position, guess), abs(guess - middle)

    return min(range(len(position.prices)), key=score_then_distance)


def _exact_middle(position: Position) -> float:
    """Return the middle index: 2 among five numbers, and 2.5 among six."""
    return (len(position.prices) - 1) / 2


# The strategies. Each returns the score of a guess, and the lowest score is taken.


def _cheapest_near_middle(reach: float, position: Position, guess: int) -> float:
    """Score a guess by its price, if it is no further than `reach` from the middle."""
    is_near = abs(guess - _exact_middle(position)) <= reach
    return position.prices[guess] if is_near else NEVER


def _cheapest_near_lower_middle(position: Position, guess: int) -> float:
    """Score a guess by its price, if it is the middle (rounded down) or is next to that."""
    is_near = _distance_from_lower_middle(position, guess) <= 1
    return position.prices[guess] if is_near else NEVER


def _cheapest_not_at_an_end(position: Position, guess: int) -> float:
    """Score a guess by its price, unless it is the lowest or the highest number."""
    is_at_an_end = guess in (0, len(position.prices) - 1)
    return NEVER if is_at_an_end else position.prices[guess]


def _price_imbalance(position: Position, guess: int) -> float:
    """Score a guess by how much the prices on its two sides differ in total."""
    total_below = sum(position.prices[:guess])
    total_above = sum(position.prices[guess + 1 :])
    return abs(total_below - total_above)


def _distance_from_upper_middle(position: Position, guess: int) -> float:
    upper_middle = len(position.prices) // 2
    return abs(guess - upper_middle)


def _distance_from_lower_middle(position: Position, guess: int) -> float:
    lower_middle = (len(position.prices) - 1) // 2
    return abs(guess - lower_middle)


def _estimated_cost(position: Position, guess: int) -> float:
    """Score a guess by its price, plus a rough idea of what its costlier side needs."""

    def estimate(side: Position) -> float:
        return side.coins_needed() if side.is_obvious() else sum(side.prices) / ROUGH_DIVISOR

    below, above = position.sides(guess)
    return position.prices[guess] + max(estimate(below), estimate(above))


def _cost_looking_ahead(follow_up: Strategy, position: Position, guess: int) -> float:
    """Score a guess by its worst-case cost, if the `follow_up` strategy makes all later guesses."""
    below, above = position.sides(guess)
    if_too_high = _cost_of_following(follow_up, below)
    if_too_low = _cost_of_following(follow_up, above)
    return position.prices[guess] + max(if_too_high, if_too_low)


def _cost_of_following(strategy: Strategy, position: Position) -> float:
    """Return the most coins that it can take to finish from here by this strategy."""
    if position.is_obvious():
        return position.coins_needed()
    return _cost_looking_ahead(strategy, position, _choose_guess(strategy, position))


CHEAPEST_STRATEGIES: list[Strategy] = [
    partial(_cheapest_near_middle, 1),
    partial(_cheapest_near_middle, 1.5),
    _cheapest_near_lower_middle,
    _cheapest_not_at_an_end,
]
MIDDLE_STRATEGIES: list[Strategy] = [
    _price_imbalance,
    _distance_from_upper_middle,
    _distance_from_lower_middle,
]
