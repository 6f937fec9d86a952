"""The SQLite file, and what happens when it fails: one notice, and play goes on."""

import itertools
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from guess_tui.store import files, journal, schema
from guess_tui.store.notices import Notices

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
    """With no folder it reads nothing and writes nothing.

    The file is open only while it is read or written, so it can be copied or replaced at any time.
    """

    def __init__(self, folder: Path | None) -> None:
        self.path = folder.absolute() / FILE_NAME if folder else None
        self.failing = False  # the latest read or write failed
        self.notices = Notices()
        self._told = False  # of the present fault
        self._quiet_until = 0.0
        self._lock = threading.Lock()  # the statistics screen reads from a thread

    def read(self, work: Work[T]) -> T | None:
        """The work's result, or None if there is no database to be had. Creates no file."""
        return self._run(work, writing=False)

    def write(self, work: Work[T]) -> T | None:
        """The same, with the work done in one transaction and committed on return."""

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return self._run(transaction, writing=True)

    @contextmanager
    def connect(self, path: Path, writing: bool) -> Iterator[sqlite3.Connection | None]:
        """A connection for one read or write. None if there is nothing to read yet."""
        if not files.exists(path):
            if not writing:
                yield None
                return
            with suppress(FileExistsError):  # a file in the way is better named by what follows
                path.parent.mkdir(parents=True)
            with suppress(FileExistsError):
                path.touch(exist_ok=False)  # it gives a clearer cause than SQLite would
        with journal.without_wal(path, writing) as usable, closing(journal.connect(usable)) as db:
            yield db

    def _run(self, work: Work[T], writing: bool) -> T | None:
        if self.path is None:
            return None
        with self._lock:
            try:
                result = self._persist(self.path, work, writing)
            except schema.NewerVersion:
                self._fail("it belongs to a newer guess-tui, and is left untouched")
            except sqlite3.Error as error:
                self._fail("another program has locked it" if _is_lock(error) else str(error))
            except OSError as error:
                self._fail(files.cause(error))
            else:
                self.failing = False
                self._told = self._told and not writing
                return result
        return None

    def _persist(self, path: Path, work: Work[T], writing: bool) -> T | None:
        """Do the work, waiting out a short lock and setting a damaged file aside."""
        # A lock that outlasted our patience once must not hold up every later move too.
        patience = SHORT_PATIENCE if self.failing or self._told else LOCK_PATIENCE
        deadline = time.monotonic() + patience
        may_set_aside = True
        while True:
            opened = _identity(path)
            try:
                return self._attempt(path, work, writing)
            except sqlite3.Error as error:
                if _is_lock(error) and time.monotonic() < deadline:
                    time.sleep(RETRY_PAUSE)
                elif _is_damage(error) and may_set_aside:
                    may_set_aside = False
                    self.set_aside(path, opened)
                else:
                    raise

    def _attempt(self, path: Path, work: Work[T], writing: bool) -> T | None:
        with self.connect(path, writing) as connection:
            if connection is None:
                return None
            connection.text_factory = lambda stored: stored.decode(errors="replace")
            if not schema.is_current(connection):
                schema.migrate(connection)
            return work(connection)

    def set_aside(self, path: Path, damaged: int | None) -> None:
        for count in itertools.count(1):
            aside = path.with_name(f"games-damaged-{count}.db")
            with suppress(FileExistsError):
                aside.touch(exist_ok=False)  # claims a name that holds no earlier file
                break
        if damaged != _identity(path):  # another process was quicker
            aside.unlink()
            return
        try:
            path.replace(aside)
        except OSError as error:
            aside.unlink()
            raise OSError(f"it is damaged, and cannot be renamed ({files.cause(error)})") from error
        for suffix in journal.SUFFIXES:
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").replace(f"{aside}{suffix}")
        self.notices.post(
            f"Your saved games were damaged, so saving starts afresh. The old file is now {aside}"
        )

    def _fail(self, cause: str) -> None:
        self.failing = True
        if not self._told and time.monotonic() >= self._quiet_until:
            self._told, self._quiet_until = True, time.monotonic() + QUIET_AFTER_NOTICE
            self.notices.post(f"Games are not being saved. Cannot use {self.path}: {cause}.")


def _identity(path: Path) -> int | None:
    return path.stat().st_ino if files.exists(path) else None


def _is_lock(error: sqlite3.Error) -> bool:
    return journal.code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _is_damage(error: sqlite3.Error) -> bool:
    wrong_tables = str(error).startswith(("no such table", "no such column", "table "))
    return wrong_tables or journal.code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
