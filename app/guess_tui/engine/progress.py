"""Runs long work in stretches, so that a front end can show its progress in between."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def collect_with_progress(work: Iterable[T], into: list[T], seconds: float) -> Iterator[int]:
    """Append each result of `work` to `into`. Every `seconds`, yield how many results there are."""
    next_report = time.monotonic() + seconds
    for result in work:
        into.append(result)
        if time.monotonic() >= next_report:
            yield len(into)
            next_report = time.monotonic() + seconds
