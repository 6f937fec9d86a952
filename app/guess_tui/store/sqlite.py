"""The terminal's store, in one SQLite file.

Every query goes through `read` or `write`. They open the file, wait for a lock, recover from
damage, and turn any other error into a notice, so that play goes on.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from guess_tui.engine.game import Summary
from guess_tui.engine.language import plural, tr
from guess_tui.store import damage, files, journal, leftovers, recovery, schema
from guess_tui.store.protocol import Change, Store
from guess_tui.store.rows import COLUMNS, GameRow, Restore, Saved, first_games, readable_summaries

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]  # a function that runs queries on the open database

# How long to wait for another program's lock, in seconds.
LOCK_TIMEOUT = 3.0
LOCK_TIMEOUT_AFTER_FAULT = 0.05  # or a lock that stays would hold up every move
RETRY_PAUSE = 0.002

WRITE_PRAGMAS = (
    "synchronous = EXTRA",  # with less, a power cut can bring the journal back and undo a commit
    "fullfsync = ON",  # or macOS leaves the commit in the disk's cache
    "secure_delete = ON",  # overwrite deleted games
)

COLUMN_NAMES = ", ".join(COLUMNS)
PLACEHOLDERS = ", ".join(f":{column}" for column in COLUMNS)
# Replacing a row gives it the next position, so the table stays in order of last move.
SAVE = f"INSERT OR REPLACE INTO games ({COLUMN_NAMES}) VALUES ({PLACEHOLDERS})"
SELECT_ROWS = f"SELECT {COLUMN_NAMES} FROM games"
SELECT_SUMMARIES = f"SELECT {', '.join(Summary._fields)} FROM games"


class SQLiteStore(Store):
    """The store in the file games.db of a folder. With no folder, it reads and writes nothing.

    The file is open only while it is read or written, so it can be copied or replaced at any time.
    """

    def __init__(self, folder: Path | None) -> None:
        super().__init__()
        self.path = folder.absolute() / files.DATABASE_NAME if folder else None
        self._thread_lock = threading.Lock()  # the statistics screen reads from a thread
        self._last_error: Exception | None = None
        self._unreadable_files: set[Path] = set()  # damaged files that are left for the next start

    # What every store does. protocol.py describes each of these.

    def rows(self, key: str | None = None) -> list[GameRow]:
        return self.read(lambda db: _select_rows(db, key)) or []

    def revise(self, key: str | None, change: Change) -> list[GameRow] | None:
        """Pass the rows to `change`, and save those that it returns, in one transaction."""

        def write_changed_rows(db: sqlite3.Connection) -> list[GameRow]:
            changed = change(_select_rows(db, key))
            db.executemany(SAVE, changed)
            return changed

        return self.write(write_changed_rows)

    def latest(self, count: int, over: bool, modes: Sequence[str], restore: Restore) -> list[Saved]:
        """Return the newest finished (`over`) or unfinished games of some modes, such as "hard".

        `restore` makes a new game from a row's values, so that its moves can be replayed.
        """
        condition = "won IS NOT NULL" if over else "won IS NULL"
        placeholders = ", ".join("?" for _ in modes)
        query = (
            f"{SELECT_ROWS} WHERE {condition} AND mode IN ({placeholders}) ORDER BY position DESC"
        )

        def read_newest(db: sqlite3.Connection) -> list[Saved]:
            # The cursor is not read to its end, and would keep the file locked if it stayed open.
            with closing(db.execute(query, modes)) as cursor:
                return first_games(count, over, map(_as_row, cursor), restore)

        return self.read(read_newest) or []

    def summaries(self, key_start: str = "") -> Iterator[Summary]:
        """Return the stored result of each game whose key has this start, the oldest first."""
        # A range can use the index of keys, which LIKE cannot. "~" sorts after letters and digits.
        condition = "WHERE key BETWEEN :start AND :start || '~'" if key_start else ""
        query = f"{SELECT_SUMMARIES} {condition} ORDER BY position"
        found = self.read(lambda db: db.execute(query, {"start": key_start}).fetchall())
        return readable_summaries(found or [])

    def delete_games(self) -> None:
        def delete_games(db: sqlite3.Connection) -> None:
            assert self.path
            # Leftovers are the files in which faults have left games. They go first: if we were
            # killed after the commit, the next start would import them.
            leftovers.delete(self.path)
            db.execute("DELETE FROM games")
            db.commit()
            with suppress(sqlite3.OperationalError):
                db.execute("VACUUM")  # earlier releases may have left games in unused pages

        # Games that are about to be deleted need no recovery, which could fail and stop this.
        self._run(delete_games, writing=True, recovers_first=False)

    def leftover_files(self) -> list[Path]:
        return leftovers.find(self.path) if self.path else []

    def settings(self) -> dict[str, str]:
        return self.read(lambda db: dict(db.execute("SELECT name, value FROM settings"))) or {}

    def save_setting(self, name: str, value: str) -> None:
        query = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
        self.write(lambda db: db.execute(query, (name, value)))

    # What only this store does

    @property
    def is_locked(self) -> bool:
        """Whether the latest read or write failed because another program holds a lock."""
        return self.failing and self._last_error is not None and damage.is_lock(self._last_error)

    @property
    def is_from_newer_release(self) -> bool:
        """Whether the latest fault was that the file belongs to a newer release."""
        return isinstance(self._last_error, schema.NewerVersionError)

    def rescue_files(self) -> list[Path]:
        """Return the files in which earlier runs left the games that they could not save.

        While the store is failing this returns none, since their games could not be saved now.
        """
        if self.path is None or self.failing:
            return []
        return sorted(self.path.parent.glob(files.UNSAVED_PATTERN))

    def read(self, work: Work[T]) -> T | None:
        """Return the work's result, or None after a fault or if there is no database yet."""
        return self._run(work, writing=False)

    def write(self, work: Work[T]) -> T | None:
        """Do the work in one transaction, and return its result, or None after a fault."""
        return self._run(work, writing=True)

    def _run(self, work: Work[T], writing: bool, recovers_first: bool = True) -> T | None:
        """Do the work and return its result. After any error, report it and return None."""
        if self.path is None:
            return None
        with self._thread_lock:
            try:
                result = self._run_with_retries(self.path, work, writing, recovers_first)
            except Exception as error:  # whatever it is, it must not stop play
                self._last_error = error
                sentences = [_describe_error(error, self.path), *_describe_pending(self.path)]
                self._note_failure(" ".join(sentences))
                return None
            self._note_success(writing)
            return result

    def _run_with_retries(
        self, path: Path, work: Work[T], writing: bool, recovers_first: bool
    ) -> T | None:
        """Do the work. Try again after a short lock, after damage, or if the file was replaced.

        With `recovers_first`, the games of any damaged file are put back before the work is done.
        """
        has_failed_lately = self.failing or self._has_reported_fault
        timeout = LOCK_TIMEOUT_AFTER_FAULT if has_failed_lately else LOCK_TIMEOUT
        deadline = time.monotonic() + timeout
        has_begun_recovery = False  # only once, or a disk that damages every file would loop
        while True:
            identity = files.identity(path)  # changes if another file takes the database's name
            try:
                if recovers_first:
                    self._finish_recoveries(path)
                return _run_once(path, work, writing)
            except Exception as error:
                if damage.is_lock(error) and time.monotonic() < deadline:
                    time.sleep(RETRY_PAUSE)
                elif not has_begun_recovery and damage.is_cause_of(error, path):
                    has_begun_recovery = True
                    recovery.begin(path, identity)
                elif not _was_replaced(path, identity):
                    raise

    def _finish_recoveries(self, path: Path) -> None:
        """Move the games of each damaged file that waits into the database, and tell the player.

        If the database cannot take them, raise. A damaged file that cannot be read at all is
        reported once and skipped, since it may never be readable and must not stop all saving.
        """
        for pending in recovery.pending_files(path):
            if pending in self._unreadable_files:
                continue
            try:
                count = _run_once(path, partial(recovery.carry_over, pending), writing=True)
            except recovery.UnreadableError as error:
                self._unreadable_files.add(pending)
                self.notices.post(f"{_describe_error(error, pending)} {_will_try_again(pending)}")
                continue
            kept = recovery.finish(pending)
            if kept is None:
                continue  # another process finished it, and has told the player
            self.notices.post(
                plural(
                    "Your saved games were damaged. {count} game was rescued and put in a new file."
                    " The damaged file is now {path}",
                    "Your saved games were damaged. {count} games were rescued and put in a new"
                    " file. The damaged file is now {path}",
                    count or 0,
                    path=kept,
                )
            )


def _run_once(path: Path, work: Work[T], writing: bool) -> T | None:
    """Open the database, do the work, and close it. Only a write creates a missing database."""
    if not files.exists(path):
        if not writing:
            return None
        _create_empty_file(path)
    with (
        journal.without_wal(path, writing) as usable_path,
        closing(journal.connect(usable_path)) as db,
    ):
        # Garbled text in one row must not make the whole query fail.
        db.text_factory = lambda stored: stored.decode(errors="replace")
        if not schema.is_up_to_date(db):
            schema.migrate(db)
        if not writing:
            return work(db)
        for pragma in WRITE_PRAGMAS:
            db.execute(f"PRAGMA {pragma}")
        with db:  # commits, or rolls back after an error
            db.execute("BEGIN IMMEDIATE")
            return work(db)


def _create_empty_file(path: Path) -> None:
    """Create the file and its folder. SQLite could create the file, but its errors say less."""
    with suppress(FileExistsError):  # if a file has the folder's name, touch gives a clearer error
        path.parent.mkdir(parents=True)
    with suppress(FileExistsError):  # another process was quicker
        path.touch(exist_ok=False)


def _was_replaced(path: Path, earlier_identity: int | None) -> bool:
    """Return whether the file that was at this path has gone, as in another process's recovery."""
    return earlier_identity is not None and files.identity(path) != earlier_identity


def _describe_error(error: Exception, path: Path) -> str:
    """Return a sentence that tells the player why this file cannot be used."""
    if isinstance(error, schema.NewerVersionError):
        return tr(
            "Cannot use {path}: it belongs to a newer guess-tui. It was not changed. To use"
            " it, update guess-tui.",
            path=path,
        )
    if damage.is_lock(error):
        return tr("Cannot use {path}: another program has locked it.", path=path)
    cause = files.describe_error(error) if isinstance(error, OSError) else error
    if isinstance(error, recovery.RenameError):
        return tr(
            "Cannot use {path}: it is damaged, and cannot be renamed ({cause}).",
            path=path,
            cause=cause,
        )
    return tr("Cannot use {path}: {cause}.", path=path, cause=cause)


def _describe_pending(path: Path) -> list[str]:
    """Return a sentence for each damaged file whose games have yet to be recovered."""
    try:
        pending_files = recovery.pending_files(path)
    except OSError:
        return []
    return [_will_try_again(pending) for pending in pending_files]


def _will_try_again(pending: Path) -> str:
    return tr(
        "Your saved games were damaged. When you next start guess-tui, it will try"
        " again to get them from {path}",
        path=pending,
    )


def _select_rows(db: sqlite3.Connection, key: str | None) -> list[GameRow]:
    """Return the row with this key, or with no key every row, the oldest first."""
    clause = "ORDER BY position" if key is None else "WHERE key = :key"
    return [_as_row(values) for values in db.execute(f"{SELECT_ROWS} {clause}", {"key": key})]


def _as_row(values: Sequence[object]) -> GameRow:
    return dict(zip(COLUMNS, values, strict=True))
