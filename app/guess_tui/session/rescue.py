"""Rescues the games that the database would not take before the program ended.

They are exported to a rescue file beside the database. The next start imports it, and deletes it.
"""

import time
from contextlib import suppress
from pathlib import Path

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import plural, tr
from guess_tui.session import export_file
from guess_tui.session.moving import Import
from guess_tui.session.saver import Saver
from guess_tui.store import files
from guess_tui.store.rows import GameRow
from guess_tui.store.sqlite import SQLiteStore

LOCK_TIMEOUT_AT_EXIT = 10  # seconds


def keep_unsaved(saver: Saver, store: SQLiteStore) -> None:
    """Write the unsaved games to a rescue file, wait for any lock, and say where the games are.

    The file is written before the wait, so that nothing is lost if the player will not wait.
    """
    assert store.path
    rows = saver.unsaved()
    path = store.path.with_name(files.random_name(files.UNSAVED_PATTERN))
    has_rescue_file = _try_to_write(path, rows)
    if store.is_locked:
        _save_when_unlocked(saver, store)
    elif not has_rescue_file:
        return  # a notice has already said that games are not being saved, and why

    if not saver.unsaved():
        with suppress(OSError):
            path.unlink()
        outcome = tr("Your games are saved.")
    elif has_rescue_file:
        outcome = plural(
            "{count} game is not saved yet. When you next start guess-tui, it will try"
            " again. Until then, the game is kept in {path}",
            "{count} games are not saved yet. When you next start guess-tui, it will try"
            " again. Until then, the games are kept in {path}",
            len(rows),
            path=path,
        )
    else:
        outcome = plural("{count} game was not saved.", "{count} games were not saved.", len(rows))
    store.notices.post(outcome)


def _try_to_write(path: Path, rows: list[GameRow]) -> bool:
    """Export the games to this path, and return whether that worked."""
    content = export_file.join_lines(export_file.to_lines(rows))
    try:
        files.write_atomically({path: content})
    except files.WriteError:
        return False
    return True


def _save_when_unlocked(saver: Saver, store: SQLiteStore) -> None:
    """Keep trying to save until the lock goes, the time is up, or the player presses Ctrl-C."""
    store.notices.post(
        tr(
            "Another program has locked your saved games. Waiting up to {seconds} seconds"
            " for it to finish.",
            seconds=LOCK_TIMEOUT_AT_EXIT,
        )
    )
    deadline = time.monotonic() + LOCK_TIMEOUT_AT_EXIT
    with suppress(KeyboardInterrupt):
        while store.is_locked and time.monotonic() < deadline:
            saver.flush()  # each try waits a little


def import_rescue_files(saver: Saver, store: SQLiteStore) -> None:
    """Import each rescue file. Delete it only if all of its games are then in the database."""
    for path in store.rescue_files():
        try:
            game_import = Import(str(path), path.read_bytes())
            report = game_import.finish(saver)
            if not game_import.left_out:  # no game was skipped as unreadable
                path.unlink()
        except InputError as error:
            report = [str(error)]
        except OSError:
            continue  # another start may have been quicker. If not, a later one tries again.
        store.notices.post(" ".join(report))
