"""Tells a damaged database from one that cannot be used just now, such as on a full disk."""

import sqlite3
from contextlib import closing
from pathlib import Path

from guess_tui.store import journal, schema

LOCK_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
# Damage can cause any error at all, so this lists the errors that have another cause.
CODES_THAT_ARE_NOT_DAMAGE = (
    *LOCK_CODES,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)


def is_lock(error: Exception) -> bool:
    """Return whether the error came because another connection has locked the database."""
    return journal.error_code(error) in LOCK_CODES


def is_cause_of(error: Exception, database: Path) -> bool:
    """Return whether damage to the database caused the error.

    The file itself is checked, so that a bug in this program never gets a good file replaced.
    """
    if _has_another_cause(error):
        return False
    try:
        # Opened as the store opens it, which first converts a file that has a write-ahead log.
        with (
            journal.without_wal(database, writing=False) as usable_path,
            closing(journal.connect(usable_path)) as db,
        ):
            return not schema.is_intact(db)
    except Exception as error_in_check:  # a badly damaged file cannot even be checked
        return not _has_another_cause(error_in_check)


def _has_another_cause(error: Exception) -> bool:
    """Return whether the error is known to come from something other than damage."""
    if isinstance(error, OSError | schema.NewerVersionError):
        return True
    return journal.error_code(error) in CODES_THAT_ARE_NOT_DAMAGE
