"""Translates sentences into the player's language, with gettext.

Each sentence is written in English where it is used. `make languages` collects the ones that are
passed to `tr`, `plural` and `translatable`.
"""

import re
import unicodedata
from gettext import NullTranslations

# A translated label may end with its own shortcut key. "Sí &s" is the label "Sí", with the key s.
SHORTCUT_SUFFIX = re.compile(r" &(?P<key>\w)$")
CURLY_APOSTROPHE = "\u2019"
QUOTATION_MARKS = '"“”«»'

_translations = NullTranslations()


def set_translations(translations: NullTranslations) -> None:
    """Switch the whole program to the language of these translations."""
    global _translations
    _translations = translations


def current_language() -> str:
    """Return the code of the language in use, such as "es" or "pt-BR"."""
    return _translations.info().get("language", "en").replace("_", "-")


def tr(sentence: str, /, **values: object) -> str:
    """Translate a sentence and fill in its placeholders: tr("{guess} is too low", guess=25)."""
    if not sentence:
        return ""  # gettext would return the header of the translation file
    translated = _translations.gettext(sentence)
    return SHORTCUT_SUFFIX.sub("", translated).format(**values)


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a sentence whose form depends on a count.

    For example, plural("{count} life", "{count} lives", 3) returns "3 lives".
    """
    translated = _translations.ngettext(one, many, count)
    return translated.format(count=format_count(count), **values)


def translatable(sentence: str) -> str:
    """Mark a sentence for translation, and return it unchanged. Pass it to `tr` to show it.

    Constants need this, because they are created before the language is chosen.
    """
    return sentence


def format_count(count: int) -> str:
    """Write a count with the language's thousands separator: 10000 becomes "10,000"."""
    return f"{count:,}".replace(",", thousands_separator())


def thousands_separator() -> str:
    """Return the sign that the language puts between groups of three digits."""
    one_thousand = tr("1,000")  # its translation shows the sign
    return one_thousand.removeprefix("1").removesuffix("000")


def shortcut_key(label: str, english_key: str) -> str:
    """Return the key that the label's translation asks for, or else the English key."""
    if not label:
        return english_key
    suffix = SHORTCUT_SUFFIX.search(_translations.gettext(label))
    return suffix["key"] if suffix else english_key


def simplify_text(typed: str) -> str:
    """Reduce a typed answer to its letters, so that "SÍ", "si" and "¡Sí!" compare as equal.

    Capitals, accents, outer spaces and quotation marks go. So does the full stop that dictation
    adds, and the curl that a tablet gives to the apostrophe in "Today's".
    """
    text = typed.strip().casefold().replace(CURLY_APOSTROPHE, "'")
    words = text.lstrip(f"¡{QUOTATION_MARKS}").rstrip(f".!。{QUOTATION_MARKS}").strip()
    words = words or text  # a lone "." is not an empty answer
    letters = unicodedata.normalize("NFKD", words)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
