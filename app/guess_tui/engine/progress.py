"""Long work that stops now and then, so that a front end can say how far it is."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def gather(work: Iterable[T], into: list[T], seconds: float) -> Iterator[int]:
    """Puts the results into the list, and yields how many it holds after every so many seconds."""
    due = time.monotonic() + seconds
    for result in work:
        into.append(result)
        if time.monotonic() >= due:
            yield len(into)
            due = time.monotonic() + seconds
