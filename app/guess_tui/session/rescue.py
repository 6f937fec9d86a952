"""Keeps games that are unsaved at exit in a file beside the database, until the next start."""

import os
import time
from contextlib import suppress

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import plural, tr
from guess_tui.session import copy_file
from guess_tui.session.moving import Import
from guess_tui.session.saver import Saver
from guess_tui.store import files
from guess_tui.store.sqlite import SQLiteStore

LAST_PATIENCE = 10  # seconds


def keep_unsaved(saver: Saver, store: SQLiteStore) -> None:
    """The file comes first, so that nothing is lost if the player will not wait."""
    assert store.path
    say, rows = store.notices.post, saver.unsaved()
    path = store.path.with_name(files.UNSAVED.replace("*", os.urandom(6).hex()))
    outcome = plural(
        "{count} unsaved game is kept for the next start, in {path}",
        "{count} unsaved games are kept for the next start, in {path}",
        len(rows),
        path=path,
    )
    try:
        files.write_whole({path: copy_file.write(copy_file.lines_for(rows))})
    except files.WriteError:
        if not store.is_locked:
            return  # a notice has said that games are not being saved, and why
        outcome = plural("{count} game was not saved.", "{count} games were not saved.", len(rows))
    if store.is_locked:
        say(
            tr(
                "Waiting up to {seconds} seconds for the other program, to save your games.",
                seconds=LAST_PATIENCE,
            )
        )
        deadline = time.monotonic() + LAST_PATIENCE
        with suppress(KeyboardInterrupt):
            while store.is_locked and time.monotonic() < deadline:
                saver.flush()  # each try waits a little
    if not saver.unsaved():
        outcome = tr("Your games are saved.")
        with suppress(OSError):
            path.unlink()
    say(outcome)


def take_in(saver: Saver, store: SQLiteStore) -> None:
    """A file goes only once all of its games are in the database."""
    for path in store.unsaved_files():
        try:
            arrival = Import(str(path), path.read_bytes())
            said = arrival.finish(saver)
            if not arrival.left_out:
                path.unlink()
        except InputError as refusal:
            said = [str(refusal)]
        except OSError:
            continue  # another start may have been quicker. If not, a later one tries again.
        store.notices.post(" ".join(said))
