"""Lists the languages that the game speaks, and switches between them.

A language is known by its code, such as "es" or "pt-BR". `make languages` gives each one a folder
in gettext's usual layout, which holds its compiled translations and its name.
"""

import gettext
import locale
import sys
from functools import cache
from pathlib import Path

from guess_tui.engine import language
from guess_tui.store import files

ENGLISH = "en"
FOLDER = files.bundled_folder("assets") / "languages"
DOMAIN = "guess-tui"  # gettext's word for the name of a program's translation files
NAME_FILE = "name.txt"


def codes() -> list[str]:
    """Return the code of each language, English first."""
    found = {_code_of(name_file.parent) for name_file in FOLDER.glob(f"*/{NAME_FILE}")}
    return [ENGLISH, *sorted(found - {ENGLISH})]


def name_of(code: str) -> str:
    """Return what a language calls itself, such as "Español"."""
    return (FOLDER / _locale_of(code) / NAME_FILE).read_text(encoding="utf-8").strip()


def next_code() -> str:
    """Return the language after the one in use. After the last one comes English again."""
    known = codes()
    current = language.current_language()
    if current not in known or current == known[-1]:
        return ENGLISH
    return known[known.index(current) + 1]


def code_in(wish: str | None) -> str | None:
    """Return the language for a wish such as "es", "es-MX" or "es_ES.UTF-8", if there is one."""
    return _find([_locale_of(wish)]) if wish else None


def use(*wishes: str | None) -> None:
    """Switch to the first of these languages that the game has, or else to English."""
    available = [code for code in map(code_in, wishes) if code]
    language.set_translations(_translations(available[0] if available else ENGLISH))


def of_the_system() -> str | None:
    """Return the first of the system's languages that the game has, if there is one."""
    if sys.platform == "win32":  # it keeps the language in its own settings, not in variables
        return _find(None) or code_in(locale.getdefaultlocale()[0])
    return _find(None)


def _find(locales: list[str] | None) -> str | None:
    """Let gettext pick among the locales. With None, it reads LANGUAGE, LANG and the like."""
    found = gettext.find(DOMAIN, FOLDER, locales)
    if found is None:
        return None
    code = _code_of(Path(found).parents[1])  # the file is es/LC_MESSAGES/guess-tui.mo
    return code if code in codes() else None


@cache
def _translations(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, FOLDER, [_locale_of(code)])


def _locale_of(code: str) -> str:
    """Write a code as gettext does, "pt_BR". Links and web pages write it "pt-BR"."""
    return code.replace("-", "_", 1)


def _code_of(folder: Path) -> str:
    return folder.name.replace("_", "-")
