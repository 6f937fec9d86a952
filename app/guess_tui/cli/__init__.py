"""Wires the arguments to a front end. Each is imported only when it is used."""

import gc
import sys
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from guess_tui.cli.parser import Arguments, UsageError, parse, read_ahead
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import join_words, quoted
from guess_tui.games.cards.deck import liar_deck
from guess_tui.plain import exits
from guess_tui.plain.console import is_screen, is_terminal, say, warn
from guess_tui.session import languages
from guess_tui.session.state import State
from guess_tui.store import files
from guess_tui.store.sqlite import SQLiteStore


def main(words: Sequence[str] | None = None, today: Callable[[], date] = date.today) -> int:
    return exits.run(lambda: run(sys.argv[1:] if words is None else words, today))


def run(words: Sequence[str], today: Callable[[], date]) -> int:
    try:
        early = read_ahead(words)
        store = SQLiteStore(None if early.no_save else files.data_folder())
        try:
            choose_language(early.lang, store)
            return obey(parse(words, today()), store, today)
        finally:
            store.notices.listen(warn)
    except UsageError as error:
        warn(f"{error.command}: {error}", tr("Try '{command} --help'.", command=error.command))
        return 2


def choose_language(asked: str | None, store: SQLiteStore) -> None:
    """A pipe gets English unless it asks, so that programs keep working."""
    is_person = is_terminal(sys.stdin) and is_terminal(sys.stdout)
    usual = [store.settings().get("language"), languages.of_the_system()] if is_person else []
    languages.use(asked, *usual)
    if asked is not None and not languages.code_in(asked):
        unknown = translatable("There is no language called {text}. Choose {choices}.")
        raise UsageError(
            tr(unknown, text=quoted(asked), choices=join_words(languages.codes(), "or"))
        )


def obey(arguments: Arguments, store: SQLiteStore, today: Callable[[], date]) -> int:
    if arguments.request.command == "cards":
        return write_cards(arguments)
    if arguments.request.command == "bot":
        from guess_tui.cli import bot

        gc.enable()
        return bot.run(arguments, today)
    state = State(
        store, lists_folder=arguments.request.lists, no_aids=arguments.no_aids, today=today
    )
    if store.unsaved_files():
        from guess_tui.session import rescue

        rescue.take_in(state.saver, store)
    moves_games = arguments.export_to or arguments.import_from
    one_job = arguments.json or arguments.reset or arguments.review or moves_games
    try:
        if one_job or arguments.plain or not on_a_terminal():
            return in_lines(state, arguments)
        return on_the_full_screen(state, arguments)
    finally:
        store.notices.listen(warn)
        state.saver.flush()
        if store.failing and state.saver.unsaved() and not store.is_newer:
            from guess_tui.session import rescue

            rescue.keep_unsaved(state.saver, store)


def in_lines(state: State, arguments: Arguments) -> int:
    from guess_tui.plain import menu, stats

    gc.enable()
    state.store.notices.listen(warn)
    if arguments.export_to or arguments.import_from:
        from guess_tui.plain import moving

        if arguments.import_from:
            return moving.import_games(state, arguments.import_from)
        return moving.export_games(state, str(arguments.export_to), overwrite=arguments.force)
    if arguments.review:
        return stats.show_review(state, arguments.review)
    if arguments.reset:
        return stats.reset(state)
    return stats.show_json(state) if arguments.json else menu.play(state, arguments.request)


def on_the_full_screen(state: State, arguments: Arguments) -> int:
    from guess_tui.tui import app

    return app.play(state, arguments.request)


def on_a_terminal() -> bool:
    # All three: Textual reads standard input, and draws on standard error.
    return all(map(is_screen, (sys.stdin, sys.stdout, sys.stderr)))


def write_cards(arguments: Arguments) -> int:
    from guess_tui.games.cards import printing

    deck = liar_deck() if arguments.liar else State().deck(arguments.request.max)
    folder = Path(arguments.lists_to) if arguments.lists_to else None
    page = None if folder else printing.usual_name(deck)
    if arguments.output:
        page = files.file_named(arguments.output)
    written = printing.write(deck, page, folder, overwrite=arguments.force)
    say(*(tr("Wrote {path}", path=path) for path in written))
    if page:
        say(tr(printing.HOW_TO_PRINT))
    return 0
