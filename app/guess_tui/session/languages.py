"""The languages that there are, and which of them to speak. docs/adding.md says how to add one."""

import locale
import re
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations

from guess_tui.engine import language
from guess_tui.store import files

ENGLISH = "en"
OWN_NAME = language.translatable("English (this language's own name)")
FOLDER = files.bundled("assets") / "languages"


def codes() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo"))]


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def name_of(code: str) -> str:
    return _catalogue(code).gettext(OWN_NAME).partition(" (")[0]


def following() -> str:
    """The language that comes after the one in use."""
    known = codes() * 2
    return (
        known[known.index(language.current_language()) + 1]
        if language.current_language() in known
        else ENGLISH
    )


def code_in(wish: str | None) -> str | None:
    """The language of es, es-MX or es_ES.UTF-8, if there is a catalogue for it."""
    code = re.split("[-_.@]", str(wish))[0].lower()
    return code if code in codes() else None


def use(*wishes: str | None) -> None:
    """Speak the first of these that there is, or else English."""
    language.set_translations(_catalogue(next(filter(None, map(code_in, wishes)), ENGLISH)))


def of_the_system() -> str | None:
    with suppress(ValueError):
        return locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))[0]
    return None
