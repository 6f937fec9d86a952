"""Recovers the games of a damaged database, in steps that can be interrupted at any point.

1. `begin` renames the damaged file to games-damaged-pending-RANDOM.db.
2. `carry_over` copies its games into a new games.db, in one transaction.
3. `finish` renames it to games-damaged-N.db.

The pending name is the only record that a recovery is under way. The store looks for it before
every read and write, and does steps 2 and 3 first. Step 2 is safe to repeat.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from guess_tui.store import damage, files, journal


def begin(database: Path, damaged_identity: int | None) -> None:
    """Move the damaged database out of the way, unless another process has already done so."""
    # The name is random, so that two processes can never rename one file over another.
    pending = database.with_name(files.PENDING.replace("*", os.urandom(6).hex()))
    if damage.identity(database) == damaged_identity:
        _rename_with_journals(database, pending)


def pending_files(database: Path) -> list[Path]:
    """Return the damaged files whose recovery has begun and not finished."""
    return files.matching(database.parent, files.PENDING)


def carry_over(pending: Path, db: sqlite3.Connection) -> int:
    """Copy what can be read of the pending file into the database. Return the count of games.

    The caller holds the database's write lock, so only one process uses the scratch file.
    """
    from guess_tui.store import salvage  # slow to import, and seldom needed

    try:
        content = pending.read_bytes()
    except FileNotFoundError:
        return 0  # another process has finished this recovery
    games, settings = salvage.readable_in(content, pending.with_name(files.SCRATCH))
    salvage.put(games, settings, db)
    return len(games)


def finish(pending: Path) -> Path | None:
    """Give the file its lasting name, and return that. None if another process was quicker."""
    kept = files.first_free_name(pending.parent, files.DAMAGED, ".db")
    return kept if _rename_with_journals(pending, kept) else None


def _rename_with_journals(old: Path, new: Path) -> bool:
    """Rename a database and the files that SQLite keeps beside it. False if it is not there."""
    try:
        old.replace(new)
    except FileNotFoundError:
        return False
    except OSError as error:
        raise damage.Stuck(files.cause(error)) from error
    for suffix in journal.SUFFIXES:
        with suppress(FileNotFoundError):
            Path(f"{old}{suffix}").replace(f"{new}{suffix}")
    return True
