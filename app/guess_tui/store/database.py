"""The SQLite file, and what happens when it fails: one notice, and play goes on."""

import itertools
import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from guess_tui import files
from guess_tui.store import schema

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

FILE_NAME = "games.db"
LOCK_PATIENCE = 3.0  # seconds
SHORT_PATIENCE = 0.05
RETRY_PAUSE = 0.002
QUIET_AFTER_NOTICE = 60.0  # a nearly full disk fails on and off, and is still one fault


def data_folder() -> Path:
    if chosen := os.environ.get("GUESS_TUI_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's own raises on ~nobody)
    import platformdirs  # slow to import, so only when it is needed

    return platformdirs.user_data_path("guess-tui", appauthor=False)


class Database:
    """With no folder it reads nothing and writes nothing."""

    def __init__(self, folder: Path | None) -> None:
        self.path = folder.absolute() / FILE_NAME if folder else None
        self.failing = False
        self._notices: list[str] = []
        self._told = False  # of the present fault
        self._quiet_until = 0.0
        self._connection: sqlite3.Connection | None = None
        self._opened_file: int | None = None
        self._lock = threading.Lock()  # the statistics screen reads from a thread

    def read(self, work: Work[T]) -> T | None:
        """The work's result, or None if there is no database to be had. Creates no file."""
        return self._run(work, create=False)

    def write(self, work: Work[T]) -> T | None:
        """The same, with the work done in one transaction and committed on return."""

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return self._run(transaction, create=True)

    def take_notices(self) -> list[str]:
        """What the player has not been told yet."""
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    def _run(self, work: Work[T], create: bool) -> T | None:
        if self.path is None:
            return None
        with self._lock:
            try:
                result = self._persist(self.path, work, create)
            except schema.NewerVersion:
                self._fail("it belongs to a newer guess-tui, and is left untouched")
            except sqlite3.Error as error:
                self._fail("another program has locked it" if _is_lock(error) else str(error))
            except OSError as error:
                self._fail(files.cause(error))
            else:
                if create:
                    self.failing = self._told = False
                return result
        return None

    def _persist(self, path: Path, work: Work[T], create: bool) -> T | None:
        """Do the work, waiting out a short lock and setting a damaged file aside."""
        # A lock that outlasted our patience once must not hold up every later move too.
        deadline = time.monotonic() + (SHORT_PATIENCE if self.failing else LOCK_PATIENCE)
        may_set_aside = True
        while create or path.exists():
            try:
                return work(self._connect(path))
            except sqlite3.Error as error:
                if _is_lock(error) and time.monotonic() < deadline:
                    time.sleep(RETRY_PAUSE)
                elif _is_damage(error) and may_set_aside:
                    may_set_aside = False
                    self._set_aside(path)
                else:
                    raise
        return None

    def _connect(self, path: Path) -> sqlite3.Connection:
        if self._connection and self._opened_file != _identity(path):
            self._disconnect()  # another process has set the file aside
        if self._connection is None:
            with suppress(FileExistsError):  # a file in the way is better named by what follows
                path.parent.mkdir(parents=True)
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
            self._opened_file = _identity(path)
            # No timeout: SQLite's own waiting skips some locks, so _persist does it all.
            self._connection = sqlite3.connect(
                path, timeout=0, isolation_level=None, check_same_thread=False
            )
            self._connection.text_factory = lambda stored: stored.decode(errors="replace")
        # Checked every time, since a newer release may upgrade the file while this one runs.
        if not schema.is_current(self._connection):
            self._connection.execute("PRAGMA journal_mode = WAL")
            schema.migrate(self._connection)
        # With WAL this survives a killed process, and spares each move a wait for the disk.
        self._connection.execute("PRAGMA synchronous = NORMAL")
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _set_aside(self, path: Path) -> None:
        self._disconnect()
        for count in itertools.count(1):
            aside = path.with_name(f"games-damaged-{count}.db")
            with suppress(FileExistsError):
                aside.touch(exist_ok=False)  # claims a name that holds no earlier file
                break
        if self._opened_file != _identity(path):  # another process was quicker
            aside.unlink()
            return
        for suffix in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").replace(f"{aside}{suffix}")
        self._notices.append(
            f"Your saved games were damaged, so saving starts afresh. The old file is now {aside}"
        )

    def _fail(self, cause: str) -> None:
        self._disconnect()
        self.failing = True
        if not self._told and time.monotonic() >= self._quiet_until:
            self._told, self._quiet_until = True, time.monotonic() + QUIET_AFTER_NOTICE
            self._notices.append(f"Games are not being saved. Cannot use {self.path}: {cause}.")


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None


def _code(error: sqlite3.Error) -> int:
    """SQLite's primary result code, without the detail in the higher bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_lock(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _is_damage(error: sqlite3.Error) -> bool:
    wrong_tables = str(error).startswith(("no such table", "no such column", "table "))
    return wrong_tables or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
