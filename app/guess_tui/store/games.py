"""The questions that the game asks of its database."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from guess_tui.engine.game import Game, Summary
from guess_tui.engine.reading import Refusal
from guess_tui.store import rows
from guess_tui.store.database import Database
from guess_tui.store.rows import Restore

# Replacing a row gives it the next position, so the table stays in order of last move.
SAVE = """
    INSERT OR REPLACE INTO games
        (key, mode, setup, moves, played_at, won, guesses, skill, best_chance, unaided, day)
    VALUES (:key, :mode, :setup, :moves, :played_at, :won, :guesses, :skill, :best_chance,
        :unaided, :day)
"""
OVERTAKEN = "This game went on in another window, so that move was not played."
SUMMARIES = "SELECT mode, won, guesses, skill, best_chance, unaided, day, key FROM games"


class Saved(NamedTuple):
    key: str
    game: Game


class Overtaken(Refusal):
    """Another process has played on in the same game."""


class Store(Database):
    def save(self, key: str, game: Game, last_saved: Game, restore: Restore) -> bool:
        """Commit the game, unless its row has changed since `last_saved`. False if it failed."""

        def replace_row(connection: sqlite3.Connection) -> bool:
            query = "SELECT mode, setup, moves FROM games WHERE key = ?"
            row = connection.execute(query, (key,)).fetchone()
            if row and row[2] != json.dumps(last_saved.moves):
                theirs = rows.replay(restore, *row)
                if theirs and theirs.moves != last_saved.moves:
                    raise Overtaken(OVERTAKEN)
            connection.execute(SAVE, rows.to_row(key, game))
            return True

        return bool(self.write(replace_row))

    def find(self, key: str, restore: Restore) -> Game | None:
        return next((game for _, game in self._latest(1, "key = ?", [key], restore)), None)

    def latest(self, count: int, over: bool, modes: Sequence[str], restore: Restore) -> list[Saved]:
        ended = "won IS NOT NULL" if over else "won IS NULL"
        condition = f"{ended} AND mode IN ({', '.join('?' * len(modes))})"
        found = self._latest(count, condition, modes, restore)
        return [saved for saved in found if saved.game.over == over]

    def summaries(self, key_start: str = "") -> Iterator[Summary]:
        """Of every game, or of those whose key starts so, in the order of their last moves."""
        condition = "WHERE key BETWEEN :start AND :start || '~'" if key_start else ""
        query = f"{SUMMARIES} {condition} ORDER BY position"
        found = self.read(lambda db: db.execute(query, {"start": key_start}).fetchall())
        return rows.summaries(found or [])

    def forget_games(self) -> None:
        self.write(lambda db: db.execute("DELETE FROM games"))

    def settings(self) -> dict[str, str]:
        return self.read(lambda db: dict(db.execute("SELECT name, value FROM settings"))) or {}

    def remember(self, name: str, value: str) -> None:
        query = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
        self.write(lambda db: db.execute(query, (name, value)))

    def _latest(
        self, count: int, condition: str, values: Sequence[str], restore: Restore
    ) -> list[Saved]:
        """The newest games that meet the condition, passing over unreadable ones."""
        query = (
            f"SELECT key, mode, setup, moves FROM games WHERE {condition} ORDER BY position DESC"
        )

        def readable(connection: sqlite3.Connection) -> list[Saved]:
            with closing(connection.execute(query, values)) as cursor:
                games = ((key, rows.replay(restore, *row)) for key, *row in cursor)
                return list(islice((Saved(key, game) for key, game in games if game), count))

        return self.read(readable) or []
