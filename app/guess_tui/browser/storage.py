"""Keeps the database in the browser's local storage, as one item for each row.

Local storage has no lock, and a tab hears late of another's changes. So a tab stores only the rows
that it has changed, which cannot undo any other. It never waits: a move is safe before it is shown.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from guess_tui.browser.bridge import Bridge
from guess_tui.store import schema
from guess_tui.store.games import Store

NAMED_BY = {"games": "key", "settings": "name"}  # for each table, the column that names its items

Row = dict[str, Any]


class BrowserStore(Store):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(None)
        self.bridge = bridge
        self.path = Path("this browser's storage")  # only ever named, in a notice
        self._items = ""
        self._database = b""  # made of those items, since a screen may ask many questions

    @contextmanager
    def connect(self, path: Path, writing: bool) -> Iterator[sqlite3.Connection | None]:
        items = self.bridge.stored_items()
        if items is None:
            raise OSError("it is switched off for this site")
        if items != self._items:
            self._items, self._database = items, _database_of(json.loads(items))
        with _in_memory() as connection:
            connection.deserialize(self._database)
            before = _rows_by_name(connection) if writing else {}
            yield connection
            after = _rows_by_name(connection) if writing else {}
        for name in before | after:
            if name not in after:
                self.bridge.remove_item(name)
            elif after[name] != before.get(name):
                self._store(name, after[name])

    def _store(self, name: str, row: Row) -> None:
        if not self.bridge.store_item(name, json.dumps(row)):
            raise OSError("it is full")


def _in_memory() -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(":memory:", isolation_level=None))


def _columns(connection: sqlite3.Connection, table: str) -> list[str]:
    return [name for _, name, *_ in connection.execute(f"PRAGMA table_info({table})")]


def _rows_by_name(connection: sqlite3.Connection) -> dict[str, Row]:
    found = {}
    for table, naming in NAMED_BY.items():
        columns = _columns(connection, table)
        for values in connection.execute(f"SELECT * FROM {table}"):
            row = dict(zip(columns, values, strict=True))
            found[f"{table}/{row[naming]}"] = row
    return found


def _database_of(items: dict[str, str]) -> bytes:
    """An item that is no row is passed over, and stays where it is."""
    with _in_memory() as connection:
        schema.migrate(connection)
        for table in NAMED_BY:
            columns = _columns(connection, table)
            insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
            position = 0
            for stored_position, _, row in sorted(_readable_rows(items, table)):
                # Two tabs may have given out the same one.
                row["position"] = position = max(stored_position, position + 1)
                with suppress(sqlite3.Error, OverflowError, UnicodeError):
                    connection.execute(insert, list(map(row.get, columns)))
        return connection.serialize()


def _readable_rows(items: dict[str, str], table: str) -> Iterator[tuple[int, str, Row]]:
    for name, text in items.items():
        if name.startswith(f"{table}/"):
            with suppress(ValueError, TypeError, AttributeError, OverflowError):
                row = json.loads(text)
                yield int(row.get("position", 0)), name, row
