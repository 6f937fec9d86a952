"""The questions that the game asks of its database."""

import json
import sqlite3
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from guess_tui.core.game import Game
from guess_tui.core.guessing import Guessing
from guess_tui.core.levels import LEVEL_NAMES
from guess_tui.core.summary import Summary
from guess_tui.store import rows
from guess_tui.store.database import Database

# Replacing a row gives it the next position, so the table stays in order of last move.
SAVE = """
    INSERT OR REPLACE INTO games
        (key, mode, setup, moves, played_at, won, guesses, skill, best_chance, unaided, day)
    VALUES (:key, :mode, :setup, :moves, :played_at, :won, :guesses, :skill, :best_chance,
        :unaided, :day)
"""
SUMMARIES = """
    SELECT mode, won, guesses, skill, best_chance, unaided, day FROM games ORDER BY position
"""


class Saved(NamedTuple):
    key: str
    game: Guessing


class Overtaken(Exception):
    """Another process has played on in the same game."""

    def __init__(self, game: Guessing) -> None:
        self.game = game


class Store(Database):
    def save(self, key: str, game: Game, last_saved: Game) -> bool:
        """Commit the game, unless its row has changed since `last_saved`. False if it failed."""

        def replace_row(connection: sqlite3.Connection) -> bool:
            query = "SELECT mode, setup, moves FROM games WHERE key = ?"
            row = connection.execute(query, (key,)).fetchone()
            if row and row[2] != json.dumps(last_saved.moves):
                theirs = rows.replay(*row)
                if theirs and theirs != last_saved:
                    raise Overtaken(theirs)
            connection.execute(SAVE, rows.to_row(key, game))
            return True

        return bool(self.write(replace_row))

    def find(self, key: str) -> Saved | None:
        return next(iter(self._latest(1, "key = ?", key)), None)

    def latest_unfinished(self) -> Saved | None:
        found = self._latest(1, "won IS NULL")
        return found[0] if found and not found[0].game.over else None

    def latest_finished(self, count: int) -> list[Guessing]:
        return [saved.game for saved in self._latest(count, "won IS NOT NULL") if saved.game.over]

    def summaries(self) -> Iterator[Summary]:
        return rows.summaries(self.read(lambda db: db.execute(SUMMARIES).fetchall()) or [])

    def forget_games(self) -> None:
        self.write(lambda db: db.execute("DELETE FROM games"))

    def settings(self) -> dict[str, str]:
        return self.read(lambda db: dict(db.execute("SELECT name, value FROM settings"))) or {}

    def remember(self, name: str, value: str) -> None:
        query = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
        self.write(lambda db: db.execute(query, (name, value)))

    def _latest(self, count: int, condition: str, *values: str) -> list[Saved]:
        """The newest guessing games that meet the condition, passing over unreadable ones."""
        query = f"""
            SELECT key, mode, setup, moves FROM games
            WHERE {condition} AND mode IN ({", ".join("?" * len(LEVEL_NAMES))})
            ORDER BY position DESC
        """

        def readable(connection: sqlite3.Connection) -> list[Saved]:
            cursor = connection.execute(query, (*values, *LEVEL_NAMES))
            games = (Saved(key, game) for key, *row in cursor if (game := rows.replay(*row)))
            found = list(islice(games, count))
            cursor.close()
            return found

        return self.read(readable) or []
