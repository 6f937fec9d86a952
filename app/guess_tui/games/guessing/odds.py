"""The arithmetic of Guess my number. docs/arithmetic.md explains each formula with examples.

Information is measured in bits: an answer that halves the possible numbers gives one bit.

A Span is a range with both ends included, and `possible` is the span that still holds the secret. A
Turn is one guess with its answer, and has the possible numbers `before` and `after` it.
"""

from functools import lru_cache
from math import fsum, log2

from guess_tui.engine.span import Span
from guess_tui.engine.turn import Turn


def lives_needed(count: int) -> int:
    """Return the fewest lives with which perfect play always finds one number among `count`."""
    return count.bit_length()  # each life halves the count, which takes one binary digit off it


def secrets_found(count: int, lives: int) -> int:
    """Return how many of `count` possible secrets perfect play finds with these lives.

    The first guess can find 1 secret, the second 2 more, the third 4 more, and so on.
    """
    most = (1 << lives) - 1  # 2 to the power of lives, less 1
    return min(count, most)


def secrets_found_with(possible: Span, lives: int, guess: int) -> int:
    """Return how many possible secrets are found by this guess and perfect play after it."""
    found_at_once = 1 if guess in possible else 0
    found_below = secrets_found(possible.below(guess).size, lives - 1)
    found_above = secrets_found(possible.above(guess).size, lives - 1)
    return found_at_once + found_below + found_above


def expected_bits(possible: Span, guess: int) -> float:
    """Return the information that the guess gives on average: the entropy of its three answers."""
    if guess not in possible:
        return 0.0
    secrets_by_answer = (possible.below(guess).size, 1, possible.above(guess).size)
    total = possible.size
    return fsum(count / total * log2(total / count) for count in secrets_by_answer if count > 0)


@lru_cache(maxsize=256)  # saving a move asks again for the skill of every earlier guess
def skill(possible: Span, guess: int) -> float:
    """Rate a guess by its information: from 0 if it gives none, to 1 for the middle number."""
    if possible.size == 1:
        return 1.0 if guess in possible else 0.0
    return expected_bits(possible, guess) / expected_bits(possible, possible.middle)


def luck(turn: Turn[Span]) -> float:
    """Return the bits that the answer really gave, less those that the guess could expect."""
    bits_gained = log2(turn.before.size / turn.after.size)
    return bits_gained - expected_bits(turn.before, turn.guess)
