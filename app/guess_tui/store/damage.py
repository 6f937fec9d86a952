"""Tells a damaged database from one that cannot be used just now."""

import sqlite3
from contextlib import closing
from pathlib import Path

from guess_tui.store import files, journal, schema

LOCKS = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
# Damage can end in any error at all, so it is the other faults that are listed.
OUTSIDE_THE_FILE = (
    *LOCKS,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)


class Stuck(OSError):
    """The damaged file cannot be renamed."""


def is_behind(error: Exception, path: Path) -> bool:
    """Whether damage caused the error. The file is examined, so a sound one is never set aside."""
    if _comes_from_outside(error):
        return False
    try:
        with journal.without_wal(path, False) as usable, closing(journal.connect(usable)) as db:
            return not schema.is_sound(db)
    except Exception as second:
        return not _comes_from_outside(second)


def identity(path: Path) -> int | None:
    return path.stat().st_ino if files.exists(path) else None


def _comes_from_outside(error: Exception) -> bool:
    known = isinstance(error, OSError | schema.NewerVersion)
    return known or journal.code(error) in OUTSIDE_THE_FILE
