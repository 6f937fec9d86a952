"""A fault: what went wrong, where, and what to try.

What happened is always told. Advice is given only where the code or the traceback confirms its
cause. It stands in syntax.py, mistakes.py and crashes.py.
"""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from guess_tui.bot.runner import LONGEST_TEXT
from guess_tui.engine.language import tr

FIRST_LINE = "def guess(low, high):"


class Place(NamedTuple):
    file: str
    line: int
    quote: str

    @classmethod
    def of(cls, file: str, source: str, line: int) -> "Place":
        text = "".join(source.split("\n")[line - 1 : line])
        return cls(file, line, text.strip(" \t").expandtabs(4)[:LONGEST_TEXT])


class Fault(NamedTuple):
    kind: str  # faults of one kind in one place are told once
    what: str
    advice: str = ""
    place: Place | None = None

    @property
    def headline(self) -> str:
        if not self.place:
            return self.what
        file, line, _ = self.place
        return tr("{file}, line {line}: {what}", file=file, line=line, what=self.what)


class Unusable(Exception):
    """No game can be played with this file."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.headline)
        self.fault = fault


def did_you_mean(name: str, names: Iterable[str]) -> str:
    by_small = {each.lower(): each for each in sorted(names) if each != name and each[:1] != "_"}
    close = get_close_matches(name.lower(), by_small, n=1, cutoff=0.75)
    return tr("Did you mean {name}?", name=by_small[close[0]]) if close else ""
