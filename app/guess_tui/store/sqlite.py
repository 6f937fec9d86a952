"""The terminal's store, in one SQLite file. If that fails, a notice says so and play goes on."""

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
from guess_tui.store import damage, files, journal, recovery, schema
from guess_tui.store.protocol import Change, Store
from guess_tui.store.rows import COLUMNS, GameRow, Restore, Saved, first_games, readable_summaries

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

LOCK_PATIENCE = 3.0  # seconds
SHORT_PATIENCE = 0.05
RETRY_PAUSE = 0.002
CAREFUL = (
    "synchronous = EXTRA",  # with less, a power cut can bring the journal back and undo a commit
    "fullfsync = ON",  # or macOS leaves it in the disk's cache
    "secure_delete = ON",
)

# The names of the files, beside the database, in which a fault can leave games.
LEFTOVERS = (
    *(f"{files.DAMAGED}*.db{suffix}" for suffix in ("", *journal.SUFFIXES)),
    files.UNSAVED,
    files.SCRATCH,
    files.DRAFT + "[0-9a-f]" * 12,
)

# Replacing a row gives it the next position, so the table stays in order of last move.
SAVE = f"INSERT OR REPLACE INTO games ({', '.join(COLUMNS)}) VALUES (:{', :'.join(COLUMNS)})"
ROWS = f"SELECT {', '.join(COLUMNS)} FROM games"
SUMMARIES = f"SELECT {', '.join(Summary._fields)} FROM games"


class SQLiteStore(Store):
    """With no folder it reads nothing and writes nothing.

    The file is open only while it is read or written, so it can be copied or replaced at any time.
    """

    def __init__(self, folder: Path | None) -> None:
        self.path = folder.absolute() / files.DATABASE if folder else None
        self._lock = threading.Lock()  # the statistics screen reads from a thread
        self._error = Exception()  # behind the latest fault
        super().__init__()

    def rows(self, key: str | None = None) -> list[GameRow]:
        return self.read(lambda db: _rows(db, key)) or []

    def revise(self, key: str | None, change: Change) -> list[GameRow] | None:
        def replace_rows(db: sqlite3.Connection) -> list[GameRow]:
            changed = change(_rows(db, key))
            db.executemany(SAVE, changed)
            return changed

        return self.write(replace_rows)

    def latest(self, count: int, over: bool, modes: Sequence[str], restore: Restore) -> list[Saved]:
        ended = "won IS NOT NULL" if over else "won IS NULL"
        marks = ", ".join("?" * len(modes))
        query = f"{ROWS} WHERE {ended} AND mode IN ({marks}) ORDER BY position DESC"

        def newest(db: sqlite3.Connection) -> list[Saved]:
            with closing(db.execute(query, modes)) as cursor:
                return first_games(count, over, map(_named, cursor), restore)

        return self.read(newest) or []

    def summaries(self, key_start: str = "") -> Iterator[Summary]:
        condition = "WHERE key BETWEEN :start AND :start || '~'" if key_start else ""
        query = f"{SUMMARIES} {condition} ORDER BY position"
        found = self.read(lambda db: db.execute(query, {"start": key_start}).fetchall())
        return readable_summaries(found or [])

    def forget_games(self) -> None:
        def delete(db: sqlite3.Connection) -> None:
            # These go first. If we were killed after the commit, the next start would import them.
            for path in self.leftover_files():
                with suppress(OSError):  # the caller can see which are left
                    path.unlink()
            db.execute("DELETE FROM games")
            db.commit()
            with suppress(sqlite3.OperationalError):
                db.execute("VACUUM")  # earlier releases may have left games in unused pages

        self.write(delete)

    def leftover_files(self) -> list[Path]:
        if self.path is None:
            return []
        return [path for name in LEFTOVERS for path in files.matching(self.path.parent, name)]

    def settings(self) -> dict[str, str]:
        return self.read(lambda db: dict(db.execute("SELECT name, value FROM settings"))) or {}

    def remember(self, name: str, value: str) -> None:
        query = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
        self.write(lambda db: db.execute(query, (name, value)))

    @property
    def is_locked(self) -> bool:
        return self.failing and journal.code(self._error) in damage.LOCKS

    @property
    def is_newer(self) -> bool:
        return isinstance(self._error, schema.NewerVersion)

    def unsaved_files(self) -> list[Path]:
        """Those that earlier runs have left, if their games can be taken in now."""
        return (
            sorted(self.path.parent.glob(files.UNSAVED)) if self.path and not self.failing else []
        )

    def read(self, work: Work[T]) -> T | None:
        """The work's result, or None if there is no database to be had. Creates no file."""
        return self._run(work, writing=False)

    def write(self, work: Work[T]) -> T | None:
        """The same, with the work done in one transaction and committed on return."""
        return self._run(work, writing=True)

    def _run(self, work: Work[T], writing: bool) -> T | None:
        if self.path is None:
            return None
        with self._lock:
            try:
                result = self._persist(self.path, work, writing)
            except Exception as error:  # whatever it is, it must not stop play
                self._error = error
                self._failed(" ".join([_fault(error, self.path), *_pending_notes(self.path)]))
                return None
            self._worked(writing)
            return result

    def _persist(self, path: Path, work: Work[T], writing: bool) -> T | None:
        """Do the work, waiting out a short lock and recovering from damage."""
        may_set_aside = True
        # A lock that outlasted our patience once must not hold up every later move too.
        patience = SHORT_PATIENCE if self.failing or self._told else LOCK_PATIENCE
        deadline = time.monotonic() + patience
        while True:
            opened = damage.identity(path)
            try:
                self._finish_recoveries(path)
                return _attempt(path, work, writing)
            except Exception as error:
                if journal.code(error) in damage.LOCKS and time.monotonic() < deadline:
                    time.sleep(RETRY_PAUSE)
                elif may_set_aside and damage.is_behind(error, path):
                    may_set_aside = False
                    recovery.begin(path, opened)
                elif opened in (None, damage.identity(path)):  # no other process has replaced it
                    raise

    def _finish_recoveries(self, path: Path) -> None:
        """Finish any recovery that has begun, or raise: the history is not whole until then."""
        for pending in recovery.pending_files(path):
            count = _attempt(path, partial(recovery.carry_over, pending), writing=True)
            kept = recovery.finish(pending)
            if kept is None:
                continue  # another process finished it, and has told the player
            self.notices.post(
                plural(
                    "Your saved games were damaged. {count} game was carried into a new file."
                    " The old file is now {path}",
                    "Your saved games were damaged. {count} games were carried into a new file."
                    " The old file is now {path}",
                    count or 0,
                    path=kept,
                )
            )


def _attempt(path: Path, work: Work[T], writing: bool) -> T | None:
    if not files.exists(path):
        if not writing:
            return None
        with suppress(FileExistsError):  # a file in the way is better named by what follows
            path.parent.mkdir(parents=True)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)  # it gives a clearer cause than SQLite would
    with journal.without_wal(path, writing) as usable, closing(journal.connect(usable)) as db:
        db.text_factory = lambda stored: stored.decode(errors="replace")
        if not schema.is_current(db):
            schema.migrate(db)
        if not writing:
            return work(db)
        for pragma in CAREFUL:
            db.execute(f"PRAGMA {pragma}")
        with db:
            db.execute("BEGIN IMMEDIATE")
            return work(db)


def _fault(error: Exception, path: Path) -> str:
    if isinstance(error, schema.NewerVersion):
        return tr(
            "Cannot use {path}: it belongs to a newer guess-tui, and is left untouched.", path=path
        )
    if journal.code(error) in damage.LOCKS:
        return tr("Cannot use {path}: another program has locked it.", path=path)
    cause = files.cause(error) if isinstance(error, OSError) else error
    if isinstance(error, damage.Stuck):
        return tr(
            "Cannot use {path}: it is damaged, and cannot be renamed ({cause}).",
            path=path,
            cause=cause,
        )
    return tr("Cannot use {path}: {cause}.", path=path, cause=cause)


def _pending_notes(path: Path) -> list[str]:
    """Return a sentence for each recovery that has yet to finish."""
    try:
        pending_files = recovery.pending_files(path)
    except OSError:
        return []
    return [
        tr(
            "Your saved games were damaged. The next start will try again to get them from {path}",
            path=pending,
        )
        for pending in pending_files
    ]


def _rows(db: sqlite3.Connection, key: str | None) -> list[GameRow]:
    which = "ORDER BY position" if key is None else "WHERE key = :key"
    return list(map(_named, db.execute(f"{ROWS} {which}", {"key": key})))


def _named(values: Sequence[object]) -> GameRow:
    return dict(zip(COLUMNS, values, strict=True))
