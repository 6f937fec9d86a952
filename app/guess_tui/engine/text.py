"""Formats the small pieces that sentences are made of: lists, ranges, percentages and dates."""

import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal, TypeVar

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.span import Span
from guess_tui.engine.turn import PossibleNumbers

T = TypeVar("T")

PLAY_AGAIN = translatable("Play again?")
HOW_IT_WORKS = translatable("How it works")
UNREADABLE = translatable("Your saved games cannot be read just now.")
LONGEST_QUOTE = 20  # characters
SHORTEST_RUN = 3  # fewer numbers in a row than this are listed one by one

# `make languages` translates these four by itself, from the names that Babel knows.
WEEKDAYS = translatable("Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday")
SHORT_WEEKDAYS = translatable("Mon|Tue|Wed|Thu|Fri|Sat|Sun")
MONTHS = translatable(
    "January|February|March|April|May|June|July|August|September|October|November|December"
)
SHORT_MONTHS = translatable("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec")
NAME_SEPARATOR = "|"
DATE_FORMAT = translatable("{year}-{month}-{day}")


def printable(text: str) -> str:
    """Spell out control characters, so that text from outside cannot send commands to a terminal.

    A line break, for example, becomes a backslash and an n.
    """
    return "".join(
        character if _is_safe_to_print(character) else character.encode("unicode_escape").decode()
        for character in text
    )


def _is_safe_to_print(character: str) -> bool:
    # Python calls only the usual space printable, but French writes a narrow one in 10 000.
    return character.isprintable() or unicodedata.category(character) == "Zs"


def quoted(text: str) -> str:
    """Put the player's own text in quotation marks, cut short if it is long."""
    shown = printable(text[: LONGEST_QUOTE + 1])
    if len(shown) > LONGEST_QUOTE:
        return f'"{shown[:LONGEST_QUOTE]}..."'
    return f'"{shown}"'


def join_words(things: Iterable[object], conjunction: Literal["and", "or"] = "and") -> str:
    """Join one or more things as a sentence would: "1, 2 and 3"."""
    *others, last = map(str, things)
    if not others:
        return last
    if conjunction == "or":
        return tr("{others} or {last}", others=", ".join(others), last=last)
    return tr("{others} and {last}", others=", ".join(others), last=last)


def number_runs(numbers: Iterable[int]) -> list[str]:
    """Shorten a rising list of numbers: 1, 2, 4, 5, 6 becomes ["1", "2", "4 to 6"]."""
    runs: list[list[int]] = []
    for number in numbers:
        continues_the_run = bool(runs) and number == runs[-1][-1] + 1
        if continues_the_run:
            runs[-1].append(number)
        else:
            runs.append([number])
    pieces = []
    for run in runs:
        if len(run) >= SHORTEST_RUN:
            pieces.append(format_range(Span(run[0], run[-1])))
        else:
            pieces.extend(str(number) for number in run)
    return pieces


def in_rows(items: Sequence[T], columns: int) -> list[Sequence[T]]:
    """Split the items into rows of `columns` each. The last row may be shorter."""
    return [items[start : start + columns] for start in range(0, len(items), columns)]


def format_range(span: PossibleNumbers) -> str:
    """Return "1 to 100", or just "7" if there is only one number."""
    if span.size == 1:
        return str(span.low)
    return tr("{low} to {high}", low=span.low, high=span.high)


def format_percent(share: float) -> str:
    """Write a share from 0 to 1 as a percentage. Only exactly 1 is written as 100%."""
    if share != 1:
        share = min(share, 0.99)
    return f"{share:.0%}"


def format_chance(share: float) -> str:
    """Write a chance as a percentage, without ever rounding it to "impossible" or "certain"."""
    if 0 < share <= 0.005:
        return "<1%"
    if 0.995 <= share < 1:
        return ">99%"
    return format_percent(share)


def your_number_is(number: int) -> str:
    return tr("Your number is {number}!", number=number)


def your_number_was(number: int) -> str:
    return tr("Last round, your number was {number}.", number=number)


def nothing_fits(span: PossibleNumbers) -> str:
    """Say that the player's answers are true of no number in the range."""
    return tr("No number from {span} fits.", span=format_range(span))


def yes_no(answer: bool) -> str:
    return tr("Yes") if answer else tr("No")


def weekday_name(day: date, short: bool = False) -> str:
    names = tr(SHORT_WEEKDAYS if short else WEEKDAYS).split(NAME_SEPARATOR)
    return names[day.weekday()]


def month_name(day: date, short: bool = False) -> str:
    names = tr(SHORT_MONTHS if short else MONTHS).split(NAME_SEPARATOR)
    return names[day.month - 1]


def format_date(day: date) -> str:
    """Write a date in the order that the language uses: 2026-12-29, or 29/12/2026."""
    return tr(DATE_FORMAT, year=f"{day.year:04}", month=f"{day:%m}", day=f"{day:%d}")
