"""The terminal's store: each thing that a store must do, in SQL."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing

from guess_tui.engine.game import Summary
from guess_tui.store.database import Database
from guess_tui.store.protocol import Change
from guess_tui.store.rows import COLUMNS, GameRow, Restore, Saved, first_games, readable_summaries

# Replacing a row gives it the next position, so the table stays in order of last move.
SAVE = f"INSERT OR REPLACE INTO games ({', '.join(COLUMNS)}) VALUES (:{', :'.join(COLUMNS)})"
ROWS = f"SELECT {', '.join(COLUMNS)} FROM games"
SUMMARIES = f"SELECT {', '.join(Summary._fields)} FROM games"


class SQLiteStore(Database):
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
        self.write(lambda db: db.execute("DELETE FROM games"))

    def settings(self) -> dict[str, str]:
        return self.read(lambda db: dict(db.execute("SELECT name, value FROM settings"))) or {}

    def remember(self, name: str, value: str) -> None:
        query = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
        self.write(lambda db: db.execute(query, (name, value)))


def _rows(db: sqlite3.Connection, key: str | None) -> list[GameRow]:
    which = "ORDER BY position" if key is None else "WHERE key = :key"
    return list(map(_named, db.execute(f"{ROWS} {which}", {"key": key})))


def _named(values: Sequence[object]) -> GameRow:
    return dict(zip(COLUMNS, values, strict=True))
