"""Small pieces that sentences are made of."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from typing import TypeVar

from guess_tui.engine.language import later, tr
from guess_tui.engine.span import Span
from guess_tui.engine.turn import Possible

T = TypeVar("T")

PLAY_AGAIN = later("Play again?")
HOW_DID_IT_KNOW = later("How did it know?")
UNREADABLE = later("Your saved games cannot be read just now.")
LONGEST_QUOTE = 20


def printable(text: str) -> str:
    """Spell out control characters, so that outside text cannot drive the terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(text: str) -> str:
    shown = printable(text[: LONGEST_QUOTE + 1])
    return f'"{shown}"' if len(shown) <= LONGEST_QUOTE else f'"{shown[:LONGEST_QUOTE]}..."'


def listed(things: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, things)
    joined = later("{others} or {last}") if last == "or" else later("{others} and {last}")
    return tr(joined, others=", ".join(others), last=final) if others else final


def runs(numbers: Iterable[int]) -> list[str]:
    """Rising numbers, with three or more in a row put as "4 to 9"."""
    groups = groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])
    rows = ([number for _, number in group] for _, group in groups)
    return [
        str(it) for row in rows for it in ([from_to(Span(row[0], row[-1]))] if row[2:] else row)
    ]


def in_rows(items: Sequence[T], columns: int) -> list[Sequence[T]]:
    return [items[start : start + columns] for start in range(0, len(items), columns)]


def from_to(span: Possible) -> str:
    return str(span.low) if span.size == 1 else tr("{low} to {high}", low=span.low, high=span.high)


def percent(share: float) -> str:
    """Only what is perfect is 100%."""
    return f"{share if share == 1 else min(share, 0.99):.0%}"


def chance(share: float) -> str:
    """A percentage that is never rounded into "impossible" or "certain"."""
    if 0 < share <= 0.005:
        return "<1%"
    if 0.995 <= share < 1:
        return ">99%"
    return percent(share)


def best_play(share: float) -> str:
    return tr("best play wins {chance}", chance=chance(share))


def reveal(number: int) -> str:
    return tr("Your number is {number}!", number=number)


def parting(number: int) -> str:
    return tr("Your number was {number}.", number=number)


def nothing_fits(span: Possible) -> str:
    return tr("No number from {span} fits.", span=from_to(span))


def yes_no(answer: bool) -> str:
    return tr("Yes") if answer else tr("No")


def weekday(day: date, short: bool = False) -> str:
    names = tr("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()
    return names[day.weekday()][: 3 if short else None]


def month(day: date, short: bool = False) -> str:
    names = tr(
        "January February March April May June July August September October November December"
    )
    return names.split()[day.month - 1][: 3 if short else None]


def dated(day: date) -> str:
    return tr("{year}-{month}-{day}", year=f"{day.year:04}", month=f"{day:%m}", day=f"{day:%d}")
