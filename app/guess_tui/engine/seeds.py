"""Turns a seed into a secret: the same one on every machine and in every release."""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from guess_tui.engine.span import Span

T = TypeVar("T")


def normalise(seed: str) -> str:
    return unicodedata.normalize("NFKC", seed).strip().casefold()


def pick(seed: str, span: Span) -> int:
    return choose(seed, span.numbers)


def choose(seed: str, choices: Sequence[T]) -> T:
    import hashlib  # which is slow to load, and which the first screen does not need

    # Not `random`, which may pick differently in another version of Python.
    digest = hashlib.sha256(f"guess-tui:{normalise(seed)}".encode()).digest()
    # In a browser, len() stops at 2**31.
    count = choices.index(choices[-1]) + 1 if isinstance(choices, range) else len(choices)
    return choices[int.from_bytes(digest, "big") % count]
