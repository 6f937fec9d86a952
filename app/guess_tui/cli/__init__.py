"""Wires the arguments to a front end. Textual is imported only when it is used."""

import gc
import os
import sys
from collections.abc import Sequence

from guess_tui.games.cards.deck import liar_deck
from guess_tui.plain import exits, menu
from guess_tui.plain.console import is_terminal, say, warn
from guess_tui.session.arguments import Arguments
from guess_tui.session.state import State
from guess_tui.store import files
from guess_tui.store.database import data_folder
from guess_tui.store.games import Store


def main(words: Sequence[str] | None = None) -> int:
    return exits.run(lambda: run(read_arguments(sys.argv[1:] if words is None else words)))


def read_arguments(words: Sequence[str]) -> Arguments:
    if not words:
        return Arguments()  # the usual start need not wait for a parser
    from guess_tui.cli.parser import parse

    return parse(words)


def run(arguments: Arguments) -> int:
    if arguments.request.command == "cards":
        return write_cards(arguments)
    store = Store(None if arguments.no_save else data_folder())
    state = State(store, lists_folder=arguments.lists, no_aids=arguments.no_aids)
    try:
        return play(state, arguments)
    finally:
        store.notices.listen(warn)
        state.saver.catch_up()


def play(state: State, arguments: Arguments) -> int:
    one_job = arguments.json or arguments.reset or arguments.review
    if one_job or arguments.plain or not on_a_terminal():
        state.store.notices.listen(warn)
        return menu.play(state, arguments)
    gc.disable()  # until the first screen is up: starting makes many objects, and little garbage
    from guess_tui.tui import app

    return app.play(state, arguments.request)


def on_a_terminal() -> bool:
    # All three: Textual reads standard input, and draws on standard error.
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(map(is_terminal, streams)) and os.environ.get("TERM") != "dumb"


def write_cards(arguments: Arguments) -> int:
    from guess_tui.games.cards import printing

    deck = liar_deck() if arguments.liar else State().deck(arguments.request.max)
    page = None if arguments.lists_to else printing.usual_name(deck)
    if arguments.output:
        page = files.file_named(arguments.output)
    written = printing.write(deck, page, arguments.lists_to, overwrite=arguments.force)
    say(*(f"Wrote {path}" for path in written))
    if page:
        say(printing.HOW_TO_PRINT)
    return 0
