"""The tables, and the way from each older version of them to the present one."""

import sqlite3
from contextlib import closing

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


class NewerVersion(Exception):
    """The file was written by a later release, so this one must not touch it."""


def is_current(connection: sqlite3.Connection) -> bool:
    return _version(connection) == len(MIGRATIONS)


def is_sound(connection: sqlite3.Connection) -> bool:
    """Whether it has the tables of its version, and they are whole. This reads the whole file."""
    tables = "SELECT sql FROM sqlite_master"
    version = _version(connection)
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in MIGRATIONS[: max(version, 0)]:
            model.executescript(";".join(migration))
        as_made = {*model.execute(tables)} == {*connection.execute(tables)}
    return as_made and connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the database up to date, in one transaction."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read under the lock, since another process may have just done the same work.
        for migration in MIGRATIONS[_version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def known(version: int) -> int:
    if version > len(MIGRATIONS):
        raise NewerVersion
    return version


def _version(connection: sqlite3.Connection) -> int:
    return known(connection.execute("PRAGMA user_version").fetchone()[0])
