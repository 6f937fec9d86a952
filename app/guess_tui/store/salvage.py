"""Carries what can still be read out of a damaged database.

A query stops at the first bad page, and finds nothing at all if the table's root is gone. So in a
copy with a sound first page, each page of rows takes its turn as the root, and SQLite reads that.
https://www.sqlite.org/fileformat.html describes the pages.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from operator import itemgetter
from pathlib import Path

from guess_tui.engine.game import Summary
from guess_tui.store import files, journal, schema
from guess_tui.store.rows import COLUMNS, GameRow, readable_summaries

PAGE_OF_ROWS = 13  # the first byte of one
PAGE_COUNT, FIRST_FREE_LIST = slice(28, 32), slice(32, 36)  # in the header


def readable_in(content: bytes, copy: Path) -> tuple[list[GameRow], list[GameRow]]:
    """Return a damaged file's games, in the order of their last moves, and its settings.

    `copy` is where to work. It is deleted afterwards.
    """
    copy.unlink(missing_ok=True)  # a recovery that was killed leaves it behind
    try:
        with closing(journal.connect(copy)) as db:
            schema.migrate(db)
            [(size,)] = db.execute("PRAGMA page_size")
            [(root,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games'")
        first = bytearray(copy.read_bytes()[:size])
        first[PAGE_COUNT] = bytes(4)  # so that SQLite goes by the file's length
        copy.write_bytes(first + content[size:])
        settings = list(_rows_of(copy, "settings"))
        games: list[GameRow] = []
        for page in _pages_in_use(content, size):
            if page[0] == PAGE_OF_ROWS:
                with copy.open("r+b") as file:
                    file.seek((root - 1) * size)
                    file.write(page)
                games += filter(_is_game, _rows_of(copy, "games"))
    finally:
        copy.unlink(missing_ok=True)
    by_key = {row["key"]: row for row in sorted(games, key=itemgetter("position"))}
    return list(by_key.values()), settings


def put(games: list[GameRow], settings: list[GameRow], db: sqlite3.Connection) -> None:
    """Add recovered rows. What another window has saved meanwhile is newer: it stays, and last."""
    [(lowest_taken,)] = db.execute("SELECT min(position) FROM games")
    start = 1 if lowest_taken is None else lowest_taken - len(games)
    placed = [row | {"position": position} for position, row in enumerate(games, start)]
    names = ("position", *COLUMNS)
    columns = f"({', '.join(names)}) VALUES (:{', :'.join(names)})"
    db.executemany(f"INSERT OR IGNORE INTO games {columns}", placed)
    db.executemany("INSERT OR IGNORE INTO settings VALUES (:name, :value)", settings)


def _rows_of(path: Path, table: str) -> Iterator[GameRow]:
    with closing(journal.connect(path)) as db, suppress(sqlite3.DatabaseError):
        db.row_factory, db.text_factory = sqlite3.Row, _text_or_bytes
        yield from map(dict, db.execute(f"SELECT * FROM {table}"))


def _pages_in_use(content: bytes, size: int) -> Iterator[bytes]:
    """A free page may still hold games that were deleted."""
    pages = {at // size + 1: content[at : at + size] for at in range(size, len(content), size)}
    next_list = int.from_bytes(content[FIRST_FREE_LIST])
    while (page := pages.get(next_list)) and page[0] != PAGE_OF_ROWS:
        del pages[next_list]
        next_list, count, *free = (int.from_bytes(page[at : at + 4]) for at in range(0, size, 4))
        for number in free[:count]:
            pages.pop(number, None)
    return iter(pages.values())


def _text_or_bytes(stored: bytes) -> str | bytes:
    """So that one garbled row is passed over, and does not end the reading of its page."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def _is_game(row: GameRow) -> bool:
    with suppress(Exception):
        files.read_json(row["setup"]), files.read_json(row["moves"])
        return bool(row["played_at"] and [*readable_summaries([itemgetter(*Summary._fields)(row)])])
    return False
