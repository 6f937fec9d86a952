"""The arithmetic of a search. docs/arithmetic.md explains each formula."""

from functools import lru_cache
from math import fsum, log2

from guess_tui.engine.span import Span
from guess_tui.engine.turn import Turn


def lives_needed(count: int) -> int:
    """The fewest lives with which best play is sure to find one number among `count`."""
    return count.bit_length()


def wins(count: int, lives: int) -> int:
    """How many of `count` possible secrets best play finds."""
    return min(count, (1 << lives) - 1)


def wins_kept(possible: Span, lives: int, guess: int) -> int:
    """How many are found by making this guess, and playing best from then on."""
    hit = 1 if guess in possible else 0
    below, above = possible.below(guess).size, possible.above(guess).size
    return hit + wins(below, lives - 1) + wins(above, lives - 1)


def expected_bits(possible: Span, guess: int) -> float:
    """What the guess teaches on average: the entropy of its three answers."""
    if guess not in possible:
        return 0.0
    outcomes = (possible.below(guess).size, 1, possible.above(guess).size)
    return fsum(count / possible.size * log2(possible.size / count) for count in outcomes if count)


@lru_cache(maxsize=256)  # each move saves the mean of all the guesses so far
def skill(possible: Span, guess: int) -> float:
    """From 0 for a guess that teaches nothing to 1 for the middle one."""
    if possible.size == 1:
        return 1.0 if guess in possible else 0.0
    return expected_bits(possible, guess) / expected_bits(possible, possible.middle)


def luck(turn: Turn[Span]) -> float:
    """The bits that the answer really gave, less those that the guess could expect."""
    return log2(turn.before.size / turn.after.size) - expected_bits(turn.before, turn.guess)
