"""Makes choices that look random from a seed, which is any text.

One seed gives the same choice on every machine and in every release. That is how a whole class
gets the same secret, and why a saved game need not store its secret.
"""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from guess_tui.engine.span import Span

T = TypeVar("T")


def normalise(seed: str) -> str:
    """Return the seed in a standard form, so that "Class 4B" and "class 4b" are the same seed."""
    return unicodedata.normalize("NFKC", seed).strip().casefold()


def pick_number(seed: str, span: Span) -> int:
    return choose(seed, span.numbers)


def choose(seed: str, choices: Sequence[T]) -> T:
    """Return the one of the choices that this seed picks."""
    import hashlib  # imported here: it is slow to load, and the first screen does not need it

    # A hash, because `random` may choose differently in another version of Python.
    digest = hashlib.sha256(f"guess-tui:{normalise(seed)}".encode()).digest()
    return choices[int.from_bytes(digest, "big") % _length(choices)]


def _length(choices: Sequence[T]) -> int:
    """Return len(choices), even for a range of over 2**31 numbers, where a browser's len fails."""
    if isinstance(choices, range):
        return choices.index(choices[-1]) + 1
    return len(choices)
