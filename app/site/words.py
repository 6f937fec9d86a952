"""The sentences that the site shows before Python runs: its links, progress and failures.

The build writes them into the HTML in every language. The templates and loading.js refer to a
sentence by its name in WORDS.
"""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from guess_tui.engine.language import tr, translatable
from guess_tui.session import languages

T = TypeVar("T")

WORDS = {
    "about": translatable("Number-guessing games that show why they work"),
    "to_plain": translatable("Plain page, for screen readers and large text"),
    "to_screen": translatable("Full screen"),
    "to_lesson": translatable("Write a bot"),
    "to_teachers": translatable("For teachers"),
    "to_licences": translatable("Licences"),
    "terminal": translatable(
        "A screen reader cannot read this. Press Tab for a link to the plain page."
    ),
    "answer": translatable("Your answer"),
    "loading": translatable("Loading the game…"),
    "starting": translatable("Starting the game…"),
    "slow": translatable("This is taking a long time. You can wait, or try again."),
    "retry": translatable("Try again"),
    "no_script": translatable(
        "The game needs JavaScript. Switch it on in your browser's settings."
    ),
    "policy": translatable(
        "This web server does not let the game run. Ask the person who manages it to"
        " use this setting. Content-Security-Policy: default-src 'self' 'unsafe-inline'"
        " 'wasm-unsafe-eval' blob:"
    ),
    "download": translatable(
        "The game could not be downloaded. Check your connection, then try again."
    ),
    "old": translatable(
        "This browser is too old for the game, or its WebAssembly feature is switched"
        " off. Update the browser, or try another one."
    ),
    "file": translatable(
        "The game cannot run from a file. It needs a web address. Put its folder on a"
        " web server, or run: make serve"
    ),
    "crash": translatable(
        'Something went wrong, and the game has stopped. Choose "Try again". If your'
        " game was saved, you can continue it."
    ),
}


def table() -> dict[str, str]:
    """Return every sentence in the current language, by its name."""
    return {name: tr(sentence) for name, sentence in WORDS.items()}


def in_each_language(produce: Callable[[], T]) -> dict[str, T]:
    """Call `produce` once in each language, and return its results by language code.

    Afterwards the current language is English.
    """
    results = {}
    for code in languages.codes():
        languages.use(code)
        results[code] = produce()
    languages.use(languages.ENGLISH)
    return results


def links_to_languages(address_by_code: dict[str, str]) -> str:
    """Return an HTML link for each language, labelled with that language's own name."""
    return "\n".join(
        f'<a href="{address}" lang="{code}">{escape(languages.name_of(code))}</a>'
        for code, address in address_by_code.items()
    )
