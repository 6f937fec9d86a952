"""Recovers the games of a damaged database, in steps that can be interrupted at any point.

1. `begin` renames the damaged file to games-damaged-pending-RANDOM.db.
2. `carry_over` copies its games into a new games.db, in one transaction.
3. `finish` renames it to games-damaged-N.db.

The pending name is the only record that a recovery is under way. The store looks for it before
every read and write, and does steps 2 and 3 first. Step 2 is safe to repeat. A pending file that
cannot be read at all keeps its name for a later start, and the store carries on without its games.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from guess_tui.store import files, journal


class RenameError(OSError):
    """A damaged file cannot be renamed. The message is the cause."""


class UnreadableError(OSError):
    """A pending file cannot be read at all. The message is the cause."""


def begin(database: Path, damaged_identity: int | None) -> None:
    """Move the damaged database out of the way, unless another process has already done so.

    `damaged_identity` is what `files.identity` gave for the file in which the damage was found.
    """
    # The name is random, so that two processes can never rename one file over another.
    pending = database.with_name(files.random_name(files.PENDING_PATTERN))
    if files.identity(database) == damaged_identity:
        _rename_with_journals(database, pending)


def pending_files(database: Path) -> list[Path]:
    """Return the damaged files whose recovery has begun and not finished."""
    return files.matching(database.parent, files.PENDING_PATTERN)


def carry_over(pending: Path, db: sqlite3.Connection) -> int:
    """Copy what can be read of the pending file into the database. Return the count of games.

    The caller holds the database's write lock, so only one process uses the scratch file.
    """
    from guess_tui.store import salvage  # slow to import, and seldom needed

    try:
        content = pending.read_bytes()
    except FileNotFoundError:
        return 0  # another process has finished this recovery
    except OSError as error:
        raise UnreadableError(files.describe_error(error)) from error
    salvaged = salvage.read(content, pending.with_name(files.SCRATCH_NAME))
    salvage.insert(salvaged, db)
    return len(salvaged.games)


def finish(pending: Path) -> Path | None:
    """Rename the file games-damaged-N.db, and return that path. None if it is no longer there."""
    kept = files.first_free_name(pending.parent, files.DAMAGED_PREFIX, ".db")
    return kept if _rename_with_journals(pending, kept) else None


def _rename_with_journals(old: Path, new: Path) -> bool:
    """Rename a database and the files that SQLite keeps beside it. False if it is not there."""
    try:
        old.replace(new)
    except FileNotFoundError:
        return False
    except OSError as error:
        raise RenameError(files.describe_error(error)) from error
    for suffix in journal.SUFFIXES:
        with suppress(FileNotFoundError):
            Path(f"{old}{suffix}").replace(f"{new}{suffix}")
    return True
