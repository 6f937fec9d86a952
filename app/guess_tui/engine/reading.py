"""Reads numbers, ranges and seeds the way people type them."""

import re
import unicodedata

from guess_tui.engine.game import Setup
from guess_tui.engine.refusal import Problem, Refusal
from guess_tui.engine.request import LEVELS
from guess_tui.engine.span import Span

WIDEST_RANGE = Span(0, 1_000_000_000)
ALLOWED_LIVES = Span(1, 99)
LONGEST_NUMBER, LONGEST_SEED = 40, 200

NUMBER = r"(?P<whole>[+-]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+))(?:\.(?P<fraction>\d*))?"
# 1.000 is one in London and a thousand in Berlin.
DOTTED_THOUSANDS = r"[+-]?(?!0)\d{1,3}(?:\.\d{3})+"
RANGE = r"(?i)(.+?)(?:-|–|\.\.+|to)(.+)"
WIDE_SIGNS = str.maketrans("＋－−，．", "+--,.")


def read_number(typed: str, allowed: Span) -> int:
    """The whole number that was typed, or a Refusal that says what is wrong with it."""
    text = typed.strip().translate(WIDE_SIGNS)
    if not text:
        raise Refusal(Problem.EMPTY, text, allowed)
    if len(text) > LONGEST_NUMBER:
        raise Refusal(Problem.TOO_LONG, text, allowed)
    if re.fullmatch(DOTTED_THOUSANDS, text):
        raise Refusal(Problem.AMBIGUOUS, text, allowed)
    parts = re.fullmatch(NUMBER, text)
    if not parts:
        raise Refusal(Problem.NOT_A_NUMBER, text, allowed)
    if int(parts["fraction"] or 0):
        raise Refusal(Problem.NOT_WHOLE, text, allowed)
    number = int(parts["whole"].replace(",", ""))
    if number not in allowed:
        raise Refusal(Problem.OUT_OF_RANGE, text, allowed)
    return number


def read_range(typed: str) -> Span:
    """A range such as `1-1000` or `1 to 1000`."""
    if len(typed.strip()) > 3 * LONGEST_NUMBER:  # the pattern would take minutes over a long text
        raise Refusal(Problem.TOO_LONG, typed.strip())
    ends = re.fullmatch(RANGE, typed.strip())
    if not ends:
        raise Refusal(Problem.NOT_A_RANGE, typed.strip())
    return playable_range(read_number(ends[1], WIDEST_RANGE), read_number(ends[2], WIDEST_RANGE))


def span_in(setup: Setup) -> Span:
    """A saved game's range, checked like a typed one."""
    return read_range(f"{setup['low']}-{setup['high']}")


def playable_range(low: int, high: int) -> Span:
    if high <= low:
        raise Refusal(Problem.RANGE_TOO_SMALL, f"{low} to {high}")
    return Span(low, high)


def read_lives(typed: str) -> int:
    return read_number(typed, ALLOWED_LIVES)


def read_level(typed: str) -> int:
    return read_number(typed, Span(LEVELS[0], LEVELS[-1]))


def read_seed(typed: str) -> str:
    """A seed that another player could type too."""
    seed = typed.strip()
    if not seed:
        raise Refusal(Problem.BLANK_SEED)
    if len(seed) > LONGEST_SEED:
        raise Refusal(Problem.LONG_SEED, seed)
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in seed):
        raise Refusal(Problem.UNREADABLE_SEED, seed)
    return seed
