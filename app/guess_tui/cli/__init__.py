"""The `guess-tui` command. It reads the arguments, opens the saved games, and starts a front end.

The front ends are the full screen (tui/) and line mode (plain/). The store is the database of saved
games and settings. The state, which a front end is given, opens games and saves their moves in it.
"""

import gc
import sys
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from guess_tui.cli.parser import Arguments, UsageError, parse, parse_language_flags
from guess_tui.engine.language import tr
from guess_tui.engine.text import join_words, quoted
from guess_tui.games.cards.lie_detector import liar_deck
from guess_tui.plain import exits
from guess_tui.plain.console import is_screen, is_terminal, say, warn
from guess_tui.session import languages
from guess_tui.session.state import State
from guess_tui.store import files
from guess_tui.store.sqlite import SQLiteStore


def main(argv: Sequence[str] | None = None, today: Callable[[], date] = date.today) -> int:
    """Run a command line, which by default is this process's own, and return the exit status."""
    if argv is None:
        argv = sys.argv[1:]
    return exits.run(lambda: _parse_and_run(argv, today))


def _parse_and_run(argv: Sequence[str], today: Callable[[], date]) -> int:
    """Choose the language first, so that --help and any complaint about the arguments are in it."""
    try:
        flags = parse_language_flags(argv)
        store = SQLiteStore(None if flags.no_save else files.data_folder())
        try:
            _choose_language(flags.lang, store)
            return _run_command(parse(argv, today()), store, today)
        finally:
            store.notices.listen(warn)  # prints any news of a storage fault that is still waiting
    except UsageError as error:
        warn(
            f"{error.command}: {error}",
            tr("To see what you can type, run '{command} --help'.", command=error.command),
        )
        return exits.BAD_INPUT


def _choose_language(requested: str | None, store: SQLiteStore) -> None:
    """Use the language of --lang, or else the saved one, or else the system's.

    A pipe gets English unless --lang is given, so that programs that read the output keep working.
    An unknown --lang raises UsageError, in the next language on that list.
    """
    preferences = [requested]
    is_interactive = is_terminal(sys.stdin) and is_terminal(sys.stdout)
    if is_interactive:
        preferences += [store.settings().get("language"), languages.of_the_system()]
    languages.use(*preferences)
    if requested is not None and not languages.code_in(requested):
        raise UsageError(
            tr(
                "There is no language called {text}. Choose {choices}.",
                text=quoted(requested),
                choices=join_words(languages.codes(), "or"),
            )
        )


def _run_command(arguments: Arguments, store: SQLiteStore, today: Callable[[], date]) -> int:
    """Carry out the command, and return the exit status."""
    if arguments.request.command == "cards":
        return _write_cards(arguments)
    if arguments.request.command == "bot":
        from guess_tui.cli import bot  # deferred for a quick start: no other command needs it

        gc.enable()  # __main__.py turned it off for the imports
        return bot.run(arguments, today)

    state = State(
        store, lists_folder=arguments.request.lists, no_aids=arguments.no_aids, today=today
    )
    _recover_unsaved_games(state, store)
    try:
        if _needs_line_mode(arguments):
            return _run_line_mode(state, arguments)
        return _run_full_screen(state, arguments)
    finally:
        store.notices.listen(warn)  # the front end has closed, so faults go to standard error
        _save_before_exit(state, store)


def _recover_unsaved_games(state: State, store: SQLiteStore) -> None:
    """Add the games that an earlier run could not save, and left in a file of their own."""
    if store.rescue_files():
        from guess_tui.session import rescue  # deferred for a quick start: it is rarely needed

        rescue.import_rescue_files(state.saver, store)


def _save_before_exit(state: State, store: SQLiteStore) -> None:
    """Save any games that are still waiting. If that fails, leave them in a file for the next run.

    No such file is left beside a database that a newer release of the program has written.
    """
    state.saver.flush()
    if store.failing and state.saver.unsaved() and not store.is_from_newer_release:
        from guess_tui.session import rescue  # deferred for a quick start: it is rarely needed

        rescue.keep_unsaved(state.saver, store)


def _needs_line_mode(arguments: Arguments) -> bool:
    """Return whether a flag asks for lines of text, or the full screen cannot be drawn here."""
    moves_games = arguments.export_to or arguments.import_from
    has_a_stats_flag = arguments.json or arguments.reset or arguments.review or moves_games
    if has_a_stats_flag or arguments.plain:
        return True
    # All three matter: Textual reads standard input, and draws on standard error.
    return not all(is_screen(stream) for stream in (sys.stdin, sys.stdout, sys.stderr))


def _run_line_mode(state: State, arguments: Arguments) -> int:
    # Deferred for a quick start: the full screen needs neither.
    from guess_tui.plain import menu, stats

    gc.enable()  # __main__.py turned it off for the imports
    state.store.notices.listen(warn)  # from now on, a storage fault is printed as it happens
    if arguments.export_to or arguments.import_from:
        return _export_or_import(state, arguments)
    if arguments.review:
        return stats.print_review(state, arguments.review)
    if arguments.reset:
        return stats.reset(state)
    if arguments.json:
        return stats.print_json(state)
    return menu.play(state, arguments.request)


def _export_or_import(state: State, arguments: Arguments) -> int:
    from guess_tui.plain import export_import  # deferred for a quick start: no game needs it

    if arguments.import_from:
        return export_import.import_games(state, arguments.import_from)
    assert arguments.export_to  # the caller has checked that one of the two flags is given
    return export_import.export_games(state, arguments.export_to, overwrite=arguments.force)


def _run_full_screen(state: State, arguments: Arguments) -> int:
    from guess_tui.tui import app  # deferred for a quick start: Textual is slow to import

    return app.play(state, arguments.request)


def _write_cards(arguments: Arguments) -> int:
    """Carry out `cards`: write a page of cards to print, or the five list files, or both."""
    from guess_tui.games.cards import printing  # deferred for a quick start: no game needs it

    deck = liar_deck() if arguments.liar else State().deck(arguments.request.max)
    lists_folder = Path(arguments.lists_to) if arguments.lists_to else None
    if arguments.output:
        page_path = files.parse_file_path(arguments.output)
    elif lists_folder:
        page_path = None  # --lists-to alone writes only the lists
    else:
        page_path = printing.default_file_name(deck)
    for path in printing.write(deck, page_path, lists_folder, overwrite=arguments.force):
        say(tr("Wrote {path}", path=path))
    if page_path:
        say(tr(printing.HOW_TO_PRINT))
    return exits.SUCCESS
