"""The database's tables, and the migrations that bring an older file up to date."""

import sqlite3
from contextlib import closing

# docs/saving.md says what each column holds.
# MIGRATIONS[n] takes a database from version n to version n + 1. Players' files depend on
# every released entry, so change the format only by adding one at the end.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE games (
            position INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            mode TEXT NOT NULL,
            setup TEXT NOT NULL,
            moves TEXT NOT NULL,
            played_at TEXT NOT NULL,
            won INTEGER,
            guesses INTEGER NOT NULL,
            skill REAL NOT NULL,
            best_chance REAL NOT NULL,
            unaided INTEGER NOT NULL,
            day TEXT
        )""",
        "CREATE INDEX unfinished_games ON games (position) WHERE won IS NULL",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
]


class NewerVersionError(Exception):
    """The file was written by a later release, so this one must not touch it."""


def refuse_if_newer(version: int) -> None:
    if version > len(MIGRATIONS):
        raise NewerVersionError


def version_of(db: sqlite3.Connection) -> int:
    """Return how many migrations the database has had. Raise if this release has fewer."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    refuse_if_newer(version)
    return version


def is_up_to_date(db: sqlite3.Connection) -> bool:
    return version_of(db) == len(MIGRATIONS)


def migrate(db: sqlite3.Connection) -> None:
    """Bring the database up to date, in one transaction."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Read the version under the lock, since another process may have just done the same work.
        for migration in MIGRATIONS[version_of(db) :]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def is_intact(db: sqlite3.Connection) -> bool:
    """Return whether the database has its version's tables, undamaged. This reads all of it."""
    version = max(version_of(db), 0)  # damage can make it negative
    with closing(sqlite3.connect(":memory:")) as expected:
        for migration in MIGRATIONS[:version]:
            expected.executescript(";".join(migration))
        if _definitions(db) != _definitions(expected):
            return False
    verdict: str = db.execute("PRAGMA integrity_check(1)").fetchone()[0]  # stops at the first fault
    return verdict == "ok"


def _definitions(db: sqlite3.Connection) -> set[str | None]:
    """Return the SQL that created each table and index."""
    return {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
