"""Parses numbers, ranges, dates and seeds the way people type them.

Each function returns the value, or raises InputError with a message for the player.

A Span is a range with both ends included. A seed is any text that picks a secret or a puzzle. A
setup is the dictionary of values that a game is saved with.
"""

import re
import unicodedata
from collections.abc import Collection
from datetime import date, timedelta

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Setup
from guess_tui.engine.language import simplify_text, thousands_separator, tr, translatable
from guess_tui.engine.span import Span
from guess_tui.engine.text import DATE_FORMAT, format_date, format_range, join_words, quoted

WIDEST_RANGE = Span(0, 1_000_000_000)
ALLOWED_LIVES = Span(1, 99)
LONGEST_NUMBER = 40  # characters
LONGEST_RANGE = 3 * LONGEST_NUMBER
LONGEST_SEED = 200
DAYS_AGO = {translatable("yesterday"): 1, translatable("today"): 0, translatable("tomorrow"): -1}

# Digits, which commas may group in threes, and perhaps a fraction: 50, 1,000 or 50.0.
NUMBER = r"(?P<whole>[+-]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+))(?:\.(?P<fraction>\d*))?"
# 1.000 is ambiguous: it means one in London and a thousand in Berlin.
DOTTED_THOUSANDS = r"[+-]?(?!0)\d{1,3}(?:\.\d{3})+"
# The usual space, and the no-break and thin ones that group digits. A tab groups nothing.
ANY_SPACE = r"[ \u00a0\u2009\u202f]"
# Chinese and Japanese keyboards type wide forms of these signs.
WIDE_SIGNS = str.maketrans("＋－−，．", "+--,.")
# Unicode's categories for control characters and for broken halves of characters.
UNTYPABLE_CATEGORIES = ("Cc", "Cs")
TOO_LONG = translatable("That is far too long. Choose a number from {span}.")


def parse_number(typed: str, allowed: Span) -> int:
    """Return the whole number that was typed. It must be one of the allowed numbers."""
    text = typed.strip().translate(WIDE_SIGNS)

    def error(message: str, shown: str = text) -> InputError:
        return InputError(tr(message, text=shown, span=format_range(allowed)))

    if not text:
        raise error(translatable("Type a number from {span} first."))
    if len(text) > LONGEST_NUMBER:
        raise error(TOO_LONG)
    text = _with_commas(text)
    if re.fullmatch(DOTTED_THOUSANDS, text):
        raise error(translatable("{text} can be read in two ways. Type it without the dot."))
    parts = re.fullmatch(NUMBER, text)
    if not parts:
        message = translatable("{text} is not a number. Choose one from {span}.")
        raise error(message, shown=quoted(text))
    if int(parts["fraction"] or 0) != 0:
        raise error(translatable("{text} is not a whole number. Choose one from {span}."))
    number = int(parts["whole"].replace(",", ""))
    if number not in allowed:
        raise error(translatable("{text} is not allowed. Choose a number from {span}."))
    return number


def _with_commas(text: str) -> str:
    """Rewrite the language's own way of grouping digits with commas: "10 000" becomes "10,000".

    Any other text comes back unchanged.
    """
    own_sign = thousands_separator()
    separator = ANY_SPACE if own_sign.isspace() else re.escape(own_sign)
    grouped = re.fullmatch(rf"(?P<digits>[1-9]\d{{0,2}}(?:{separator}\d{{3}})+)\.?", text)
    if not (own_sign and grouped):
        return text
    return re.sub(separator, ",", grouped["digits"])


def parse_range(typed: str) -> Span:
    """Return the range in a text such as "1-1000" or "1 to 1000"."""
    text = typed.strip()
    if len(text) > LONGEST_RANGE:  # the pattern below would take minutes over a long text
        raise InputError(tr(TOO_LONG, span=format_range(WIDEST_RANGE)))
    # With no numbers filled in, what is left is the language's word for "to".
    translated_to = tr("{low} to {high}", low="", high="").strip()
    separator = rf"-|–|\.\.+|to|{re.escape(translated_to)}"
    ends = re.fullmatch(rf"(?P<low>.+?)(?:{separator})(?P<high>.+)", text, re.IGNORECASE)
    if not ends:
        raise InputError(
            tr("{text} is not a range. Write two numbers like this: 1-1000.", text=quoted(text))
        )
    low = parse_number(ends["low"], WIDEST_RANGE)
    high = parse_number(ends["high"], WIDEST_RANGE)
    return playable_range(low, high)


def saved_range(setup: Setup) -> Span:
    """Return a saved game's range. It is checked like a typed one, since files get damaged."""
    return parse_range(f"{setup['low']}-{setup['high']}")


def playable_range(low: int, high: int) -> Span:
    """Return the range from low to high, which must hold at least two numbers."""
    if high <= low:
        raise InputError(
            tr(
                "The last number must be higher than the first. You chose {low} to {high}.",
                low=low,
                high=high,
            )
        )
    return Span(low, high)


def parse_lives(typed: str) -> int:
    return parse_number(typed, ALLOWED_LIVES)


def parse_choice(typed: str, choices: Collection[str], error_message: str) -> str:
    """Return the choice that was typed. `error_message` has {text} and {choices} to fill in."""
    choice = simplify_text(typed)
    if choice not in choices:
        raise InputError(tr(error_message, text=quoted(typed), choices=join_words(choices, "or")))
    return choice


def parse_day(typed: str, today: date) -> date:
    """Return the date in a text such as "2026-12-29" or "yesterday".

    A date may also be in the language's own order, such as "29/12/2026" in Spanish.
    """
    text = simplify_text(typed)  # without capitals, accents or quotation marks
    for english_name, days_ago in DAYS_AGO.items():
        if text in (english_name, simplify_text(tr(english_name))):
            return today - timedelta(days=days_ago)
    parts = _match_date(DATE_FORMAT, text) or _match_date(_translated_date_format(), text)
    if not parts:
        message = translatable("{text} is not a date. Type today, yesterday or {today}.")
        raise InputError(tr(message, text=quoted(typed), today=format_date(today)))
    try:
        return date(int(parts["year"]), int(parts["month"]), int(parts["day"]))
    except ValueError:
        message = translatable("There is no day {text}. Write a date like this: {today}.")
        raise InputError(tr(message, text=text, today=format_date(today))) from None


def _translated_date_format() -> str:
    """Return the language's order of a date, with its placeholders: "{day}/{month}/{year}"."""
    return simplify_text(tr(DATE_FORMAT, year="{year}", month="{month}", day="{day}"))


def _match_date(date_format: str, text: str) -> re.Match[str] | None:
    """Match the text to a format such as "{year}-{month}-{day}". The groups have those names."""
    pattern = re.escape(date_format)
    for name, digits in {"year": r"\d{4}", "month": r"\d\d?", "day": r"\d\d?"}.items():
        pattern = pattern.replace(re.escape(f"{{{name}}}"), f"(?P<{name}>{digits})")
    return re.fullmatch(pattern, text)


def parse_seed(typed: str) -> str:
    """Return the seed that was typed. It must be a text that another player could type too.

    The screens call a seed a "game code".
    """
    seed = typed.strip()
    if not seed:
        raise InputError(tr("A game code cannot be empty. Type any word or number."))
    if len(seed) > LONGEST_SEED:
        raise InputError(tr("A game code can have at most {most} characters.", most=LONGEST_SEED))
    if any(unicodedata.category(character) in UNTYPABLE_CATEGORIES for character in seed):
        raise InputError(
            tr("The game code {code} has characters that cannot be typed.", code=quoted(seed))
        )
    return seed
