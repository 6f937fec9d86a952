"""Works out the coins that a Market needs, faster than the general solver can.

A position is the prices of the numbers that are still possible, from the lowest number up, and the
eggs that are still whole. A guess is an index into those prices. A wrong guess costs its price. One
that is too high also breaks an egg, and breaking the last egg loses the game.
"""

from functools import lru_cache
from math import inf

Prices = tuple[int, ...]
ENDLESS_EGGS = inf  # for a Market without eggs: however many break, there is no last one


@lru_cache(maxsize=4096)
def coins_needed(prices: Prices, eggs: float) -> int:
    """Return the fewest coins with which a win is certain."""
    if len(prices) <= 1:
        return 0  # the right guess is free
    return min(_coins_needed_by_guess(prices, eggs))


def _coins_needed_by_guess(prices: Prices, eggs: float) -> list[int]:
    """Return what each guess needs: its price, plus what the worse of its two answers needs."""
    # With one egg only the lowest number may be guessed, since any other could be too high.
    guessable = prices if eggs > 1 else prices[:1]
    totals = []
    for index, price in enumerate(guessable):
        if_too_high = coins_needed(prices[:index], eggs - 1)
        if_too_low = coins_needed(prices[index + 1 :], eggs)
        totals.append(price + max(if_too_high, if_too_low))
    return totals


@lru_cache(maxsize=64)
def best_indexes(prices: Prices, eggs: float) -> list[int]:
    """Return the index of every guess that needs no more coins than any other."""
    fewest = coins_needed(prices, eggs)
    totals = _coins_needed_by_guess(prices, eggs)
    return [index for index, total in enumerate(totals) if total == fewest]
