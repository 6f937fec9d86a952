"""A language in which every sentence is longer than in English, and marked at both ends."""

import io
import re
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations

from babel.messages import Catalog

from app.site import catalogues
from guess_tui.engine import language, text

CODE = "eo"  # Babel wants a real one
PLACE = r"(\{.*?\}|%(?:\(\w+\))?[rs]|`.*?`|\]\(.*?\))"
LETTERS = "abcdefghijklmnopqrstuvwxyz"
LOOKALIKES = str.maketrans(LETTERS + LETTERS.upper(), "áƀçđéƒĝĥíĵķļɱñóƥɋŕšţúʋŵẋýž" * 2)
NAMES = {"1,000", text.WEEKDAYS, text.SHORT_WEEKDAYS, text.MONTHS, text.SHORT_MONTHS}


def disguised(sentence):
    """It has no plain letter left, so that a word that was missed stands out wherever it wraps."""
    parts = re.split(PLACE, sentence)
    parts[::2] = [part.translate(LOOKALIKES) for part in parts[::2]]
    return "".join(parts) if sentence in NAMES else f"«{''.join(parts)}»"


@cache
def compiled():
    catalogue = Catalog(CODE, fuzzy=False)
    for sentence, _ in catalogues.sentences():
        is_one = isinstance(sentence, str)
        catalogue.add(sentence, disguised(sentence) if is_one else tuple(map(disguised, sentence)))
    return catalogues.mo_file(catalogue)


@contextmanager
def speak():
    language.set_translations(GNUTranslations(io.BytesIO(compiled())))
    try:
        yield
    finally:
        language.set_translations(NullTranslations())


def unmarked(shown, allowed=()):
    """The words in plain letters, but for the names of keys and of the game."""
    usual = {"guess-tui", "Esc", "Enter", "Tab", "Bksp", "Ctrl", "PgUp", "PgDn", "Home"}
    words = re.findall(r"guess-tui|[A-Za-z]{2,}", shown)
    return sorted(set(words) - usual - set(allowed))
