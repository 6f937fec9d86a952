"""Try every guess, expect the worst answer, and choose the guess whose worst is cheapest."""

from functools import cache


@cache  # remembers each result, so that no range is worked out twice
def coins(low, high):
    """The fewest coins that are sure to find a secret from low to high."""
    if low >= high:
        return 0
    return min(worst(low, high, number) for number in range(low, high + 1))


def worst(low, high, number):
    """The same, if the first guess is this number."""
    return number + max(coins(low, number - 1), coins(number + 1, high))


def guess(low, high):
    for number in range(low, high):
        if worst(low, high, number) == coins(low, high):
            return number
    return low  # the only number left
