"""Opens the database, and keeps it in one file by using SQLite's rollback journal.

SQLite has two ways to make a write safe. A rollback journal is a second file that exists only
during the write. A write-ahead log (WAL) stays for longer, and needs shared memory.

The first release used a WAL. A network folder has no shared memory, and a log that is left behind
spoils a restored backup. So such a database is converted here, when it is first opened.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from guess_tui.store import files, schema

# What SQLite adds to a database's name for its rollback journal, its WAL and its shared memory.
SUFFIXES = ("-journal", "-wal", "-shm")

# The file's header, as https://www.sqlite.org/fileformat.html describes it.
SIGNATURE = b"SQLite format 3\0"
JOURNAL_MODE_FIELD = slice(18, 20)
USER_VERSION_FIELD = slice(60, 64)
ROLLBACK_MODE = b"\x01\x01"
WAL_MODE = b"\x02\x02"


def connect(path: Path) -> sqlite3.Connection:
    """Open the database. The caller begins its own transactions, and retries if it is locked."""
    # No timeout, because SQLite's own waiting does not cover every kind of lock.
    return sqlite3.connect(path, timeout=0, isolation_level=None)


def error_code(error: Exception) -> int:
    """Return SQLite's primary result code, such as SQLITE_BUSY, or 0 for any other error."""
    extended_code: int = getattr(error, "sqlite_errorcode", 0)
    return extended_code & 0xFF  # the higher bits only add detail


@contextmanager
def without_wal(path: Path, writing: bool) -> Iterator[Path]:
    """Convert the database if it uses a WAL, and give the path to open.

    That is usually `path`. If the file cannot be converted, as in a read-only folder, a reader
    gets the path of a temporary copy, and a writer gets the error.
    """
    try:
        if _read_header(path)[JOURNAL_MODE_FIELD] == WAL_MODE:
            _convert_to_rollback_journal(path)
    except sqlite3.OperationalError as error:
        is_worth_retrying = error_code(error) == sqlite3.SQLITE_BUSY
        if writing or is_worth_retrying:
            raise
        with _temporary_copy(path) as copy:
            yield copy
    else:
        yield path


def _read_header(path: Path) -> bytes:
    """Return the start of the file. Raise if it shows a newer release or an unknown journal."""
    with path.open("rb") as file:
        header = file.read(USER_VERSION_FIELD.stop)
    if not header.startswith(SIGNATURE):
        return header  # the file is new and empty, or SQLite will report that it is damaged
    # The version comes first, since a newer release's file must be left alone even if it looks odd.
    schema.refuse_if_newer(int.from_bytes(header[USER_VERSION_FIELD], signed=True))
    if header[JOURNAL_MODE_FIELD] not in (ROLLBACK_MODE, WAL_MODE):
        # SQLite would only call this file read-only, and so it would never be recovered.
        raise sqlite3.DatabaseError("database header is malformed")
    return header


def _convert_to_rollback_journal(path: Path) -> None:
    with suppress(OSError):
        # A log that was made while the database was read-only is read-only too.
        Path(f"{path}-wal").chmod(path.stat().st_mode)
    with closing(connect(path)) as db:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")  # so that no shared memory is needed
        schema.version_of(db)  # raises if the log holds a newer release's changes
        db.execute("PRAGMA journal_mode = DELETE")
    with suppress(OSError):
        Path(f"{path}-shm").unlink()


@contextmanager
def _temporary_copy(path: Path) -> Iterator[Path]:
    """Copy the database and its WAL to a temporary folder, and give the path of the copy."""
    from tempfile import TemporaryDirectory  # slow to import, and seldom needed

    with TemporaryDirectory() as folder:
        for original in (path, Path(f"{path}-wal")):
            if files.exists(original):
                Path(folder, original.name).write_bytes(original.read_bytes())
        yield Path(folder, path.name)
