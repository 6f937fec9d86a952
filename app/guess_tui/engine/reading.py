"""Reads numbers, ranges and seeds the way people type them."""

import re
import unicodedata
from collections.abc import Collection
from datetime import date, timedelta

from guess_tui.engine.game import Setup
from guess_tui.engine.span import Span
from guess_tui.engine.text import from_to, listed, quoted

WIDEST_RANGE = Span(0, 1_000_000_000)
ALLOWED_LIVES = Span(1, 99)
LONGEST_NUMBER, LONGEST_SEED = 40, 200
DAYS_AGO = {"yesterday": 1, "today": 0, "tomorrow": -1}

NUMBER = r"(?P<whole>[+-]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+))(?:\.(?P<fraction>\d*))?"
# 1.000 is one in London and a thousand in Berlin.
DOTTED_THOUSANDS = r"[+-]?(?!0)\d{1,3}(?:\.\d{3})+"
RANGE = r"(?i)(.+?)(?:-|–|\.\.+|to)(.+)"
WIDE_SIGNS = str.maketrans("＋－−，．", "+--,.")


class Refusal(ValueError):
    """Something that a player gave is not taken. The message tells them why."""


def read_number(typed: str, allowed: Span) -> int:
    """The whole number that was typed, or a Refusal that says what is wrong with it."""
    text, advice = typed.strip().translate(WIDE_SIGNS), f"Try {from_to(allowed)}."
    if not text:
        raise Refusal(f"Type a number from {from_to(allowed)} first.")
    if len(text) > LONGEST_NUMBER:
        raise Refusal(f"That is far too long. {advice}")
    if re.fullmatch(DOTTED_THOUSANDS, text):
        raise Refusal(f"{text} can be read in two ways. Type it without the dot.")
    parts = re.fullmatch(NUMBER, text)
    if not parts:
        raise Refusal(f"{quoted(text)} is not a number. {advice}")
    if int(parts["fraction"] or 0):
        raise Refusal(f"{text} is not a whole number. {advice}")
    number = int(parts["whole"].replace(",", ""))
    if number not in allowed:
        raise Refusal(f"{text} is out of range. {advice}")
    return number


def read_range(typed: str) -> Span:
    """A range such as `1-1000` or `1 to 1000`."""
    if len(typed.strip()) > 3 * LONGEST_NUMBER:  # the pattern would take minutes over a long text
        raise Refusal(f"That is far too long. Try {from_to(WIDEST_RANGE)}.")
    ends = re.fullmatch(RANGE, typed.strip())
    if not ends:
        raise Refusal(f"{quoted(typed.strip())} is not a range. Write it like 1-1000.")
    return playable_range(read_number(ends[1], WIDEST_RANGE), read_number(ends[2], WIDEST_RANGE))


def span_in(setup: Setup) -> Span:
    """A saved game's range, checked like a typed one."""
    return read_range(f"{setup['low']}-{setup['high']}")


def playable_range(low: int, high: int) -> Span:
    if high <= low:
        raise Refusal(f"A range needs two numbers or more, the lower first, not {low} to {high}.")
    return Span(low, high)


def read_lives(typed: str) -> int:
    return read_number(typed, ALLOWED_LIVES)


def read_choice(typed: str, choices: Collection[str], kind: str) -> str:
    if typed.strip().lower() not in choices:
        raise Refusal(f"There is no {kind} called {quoted(typed)}. Choose {listed(choices, 'or')}.")
    return typed.strip().lower()


def read_day(typed: str, today: date) -> date:
    text = typed.strip().lower()
    if text in DAYS_AGO:
        return today - timedelta(DAYS_AGO[text])
    if not (parts := re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text)):
        raise Refusal(f"{quoted(typed)} is not a date. Try today, yesterday or {today}.")
    try:
        return date(*map(int, parts.groups()))
    except ValueError:
        raise Refusal(f"There is no day {text}. Give year, month and day, as {today}.") from None


def read_seed(typed: str) -> str:
    """A seed that another player could type too."""
    seed = typed.strip()
    if not seed:
        raise Refusal("A seed cannot be blank. Any word or number will do.")
    if len(seed) > LONGEST_SEED:
        raise Refusal(f"A seed can have at most {LONGEST_SEED} characters.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in seed):
        raise Refusal(f"The seed {quoted(seed)} holds characters that cannot be typed.")
    return seed
