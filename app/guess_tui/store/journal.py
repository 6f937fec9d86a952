"""Keeps the database in one file, with SQLite's plain rollback journal.

The first release used a write-ahead log (WAL). That needs shared memory, which a network folder
lacks, and leaves files behind that spoil a restored backup. Such a database is converted here.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from guess_tui.store import files, schema

SUFFIXES = ("-journal", "-wal", "-shm")
SIGNATURE = b"SQLite format 3\0"
KIND, VERSION = slice(18, 20), slice(60, 64)  # where the header has the journal and user_version
PLAIN, WAL = b"\x01\x01", b"\x02\x02"


def connect(path: Path) -> sqlite3.Connection:
    # No timeout: SQLite's own waiting skips some locks, so the caller does it all.
    return sqlite3.connect(path, timeout=0, isolation_level=None)


def code(error: Exception) -> int:
    """SQLite's primary result code, without the detail in the higher bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def without_wal(path: Path, writing: bool) -> Iterator[Path]:
    """The file to open: this one, or a copy for reading if it cannot be converted in place."""
    try:
        if _checked_header(path)[KIND] == WAL:
            _convert(path)
    except sqlite3.OperationalError as error:
        if writing or code(error) == sqlite3.SQLITE_BUSY:
            raise
        from tempfile import TemporaryDirectory  # slow to import, and seldom needed

        with TemporaryDirectory() as folder:
            for original in filter(files.exists, (path, Path(f"{path}-wal"))):
                Path(folder, original.name).write_bytes(original.read_bytes())
            yield Path(folder, path.name)
    else:
        yield path


def _checked_header(path: Path) -> bytes:
    with path.open("rb") as file:
        header = file.read(VERSION.stop)
    if header.startswith(SIGNATURE):
        # A newer release's file is not ours to judge, even if it seems damaged.
        schema.known(int.from_bytes(header[VERSION], signed=True))
        if header[KIND] not in (PLAIN, WAL):  # SQLite would only call it read-only, for ever
            raise sqlite3.DatabaseError("database header is malformed")
    return header


def _convert(path: Path) -> None:
    log = Path(f"{path}-wal")
    with suppress(OSError):
        log.chmod(path.stat().st_mode)  # it stays read-only if the database ever was
    with closing(connect(path)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # so that no -shm is needed
        schema.is_current(connection)  # raises if the file is a newer release's
        connection.execute("PRAGMA journal_mode = DELETE")
    with suppress(OSError):
        Path(f"{path}-shm").unlink()
