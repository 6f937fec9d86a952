"""Reads numbers, ranges and seeds the way people type them."""

import re
import unicodedata
from collections.abc import Collection
from datetime import date, timedelta

from guess_tui.engine.game import Setup
from guess_tui.engine.language import folded, later, tr
from guess_tui.engine.span import Span
from guess_tui.engine.text import from_to, listed, quoted

WIDEST_RANGE = Span(0, 1_000_000_000)
ALLOWED_LIVES = Span(1, 99)
LONGEST_NUMBER, LONGEST_SEED = 40, 200
DAYS_AGO = {later("yesterday"): 1, later("today"): 0, later("tomorrow"): -1}

NUMBER = r"(?P<whole>[+-]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+))(?:\.(?P<fraction>\d*))?"
# 1.000 is one in London and a thousand in Berlin.
DOTTED_THOUSANDS = r"[+-]?(?!0)\d{1,3}(?:\.\d{3})+"
WIDE_SIGNS = str.maketrans("＋－−，．", "+--,.")
TOO_LONG = later("That is far too long. Try {span}.")


class Refusal(ValueError):
    """Something that a player gave is not taken. The message tells them why."""


def read_number(typed: str, allowed: Span) -> int:
    """The whole number that was typed, or a Refusal that says what is wrong with it."""
    text = typed.strip().translate(WIDE_SIGNS)
    if not text:
        fault = later("Type a number from {span} first.")
    elif len(text) > LONGEST_NUMBER:
        fault = TOO_LONG
    elif re.fullmatch(DOTTED_THOUSANDS, text):
        fault = later("{text} can be read in two ways. Type it without the dot.")
    elif not (parts := re.fullmatch(NUMBER, text)):
        fault, text = later("{text} is not a number. Try {span}."), quoted(text)
    elif int(parts["fraction"] or 0):
        fault = later("{text} is not a whole number. Try {span}.")
    elif (number := int(parts["whole"].replace(",", ""))) not in allowed:
        fault = later("{text} is out of range. Try {span}.")
    else:
        return number
    raise Refusal(tr(fault, text=text, span=from_to(allowed)))


def read_range(typed: str) -> Span:
    """A range such as `1-1000` or `1 to 1000`."""
    text = typed.strip()
    if len(text) > 3 * LONGEST_NUMBER:  # the pattern would take minutes over a long text
        raise Refusal(tr(TOO_LONG, span=from_to(WIDEST_RANGE)))
    to = re.escape(tr("{low} to {high}", low="", high="").strip())
    if not (ends := re.fullmatch(rf"(?i)(.+?)(?:-|–|\.\.+|to|{to})(.+)", text)):
        raise Refusal(tr("{text} is not a range. Write it like 1-1000.", text=quoted(text)))
    return playable_range(read_number(ends[1], WIDEST_RANGE), read_number(ends[2], WIDEST_RANGE))


def span_in(setup: Setup) -> Span:
    """A saved game's range, checked like a typed one."""
    return read_range(f"{setup['low']}-{setup['high']}")


def playable_range(low: int, high: int) -> Span:
    if high <= low:
        raise Refusal(
            tr(
                "A range needs two numbers or more, the lower first, not {low} to {high}.",
                low=low,
                high=high,
            )
        )
    return Span(low, high)


def read_lives(typed: str) -> int:
    return read_number(typed, ALLOWED_LIVES)


def read_choice(typed: str, choices: Collection[str], refusal: str) -> str:
    """The refusal has a place for the {text}, and one for the {choices}."""
    if typed.strip().lower() not in choices:
        raise Refusal(tr(refusal, text=quoted(typed), choices=listed(choices, "or")))
    return typed.strip().lower()


def read_day(typed: str, today: date) -> date:
    text = typed.strip().lower()
    for name, ago in DAYS_AGO.items():
        if folded(text) in (name, folded(tr(name))):
            return today - timedelta(ago)
    if not (parts := re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text)):
        raise Refusal(
            tr(
                "{text} is not a date. Try today, yesterday or {today}.",
                text=quoted(typed),
                today=today,
            )
        )
    try:
        return date(*map(int, parts.groups()))
    except ValueError:
        raise Refusal(
            tr(
                "There is no day {text}. Give year, month and day, as {today}.",
                text=text,
                today=today,
            )
        ) from None


def read_seed(typed: str) -> str:
    """A seed that another player could type too."""
    seed = typed.strip()
    if not seed:
        raise Refusal(tr("A seed cannot be blank. Any word or number will do."))
    if len(seed) > LONGEST_SEED:
        raise Refusal(tr("A seed can have at most {most} characters.", most=LONGEST_SEED))
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in seed):
        raise Refusal(
            tr("The seed {seed} holds characters that cannot be typed.", seed=quoted(seed))
        )
    return seed
