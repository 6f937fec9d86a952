"""A sentence stands in English where it is used. These calls give it in the player's language."""

import re
import unicodedata
from gettext import NullTranslations

KEY = re.compile(r" &(\w)$")  # a translated label may end with the key that suits it: "Sí &s"

_catalogue = NullTranslations()


def speak(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def spoken() -> str:
    """The code of the language in use."""
    return _catalogue.info().get("language", "en")


def tr(sentence: str, /, **places: object) -> str:
    """A whole sentence with named places: tr("{guess} is too low", guess=25)."""
    return sentence and KEY.sub("", _catalogue.gettext(sentence)).format(**places)


def plural(one: str, many: str, count: int, /, **places: object) -> str:
    """The same, with a {count} that picks the form: plural("{count} life", "{count} lives", 3)."""
    return _catalogue.ngettext(one, many, count).format(count=grouped(count), **places)


def later(sentence: str) -> str:
    """Marks a sentence that is made before a language is chosen. Give it to `tr` to show it."""
    return sentence


def grouped(count: int) -> str:
    """A large count, with its thousands set apart."""
    return f"{count:,}".replace(",", tr("1,000")[1:-3])


def key_for(label: str, english_key: str) -> str:
    """The letter to show beside a label that is marked with `later`."""
    key = label and KEY.search(_catalogue.gettext(label))
    return key[1] if key else english_key


def folded(typed: str) -> str:
    """With no capitals and no accents, so that SÍ and si are one answer."""
    letters = unicodedata.normalize("NFKD", typed.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
