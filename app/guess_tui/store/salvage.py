"""Reads the games and settings that are left in a damaged database.

An SQLite file is a series of equal pages, numbered from 1. Page 1 holds the header and the tables'
definitions. Each table is a tree: a query starts at its root page, and finds the rows in its leaf
pages. https://www.sqlite.org/fileformat.html has the details.

A query stops at the first bad page, and finds nothing if page 1 or the root is bad. So this works
on a scratch copy of the file, with a new page 1. It writes each leaf page in turn over the root of
the games table, which makes a table of that one page, and lets SQLite read it.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from guess_tui.engine.game import Summary
from guess_tui.store import files, journal, schema
from guess_tui.store.rows import COLUMNS, GameRow, readable_summaries

TABLE_LEAF_TYPE = 13  # the first byte of a page that holds rows
NUMBER_SIZE = 4  # the bytes in a page number, or in a count of pages
# Two fields of the header.
PAGE_COUNT_FIELD = slice(28, 32)
FIRST_FREE_LIST_FIELD = slice(32, 36)


class Salvaged(NamedTuple):
    """The rows that could be read from a damaged file."""

    games: list[GameRow]  # in the order of their last moves
    settings: list[dict[str, Any]]


class _Layout(NamedTuple):
    """What every good database has in common, and a damaged one may have lost."""

    page_size: int
    first_page: bytes
    games_root_offset: int  # where in the file the root page of the games table starts


def read(content: bytes, scratch: Path) -> Salvaged:
    """Return what can be read from the bytes of a damaged file.

    A file is made at `scratch` to work on, and is deleted afterwards.
    """
    scratch.unlink(missing_ok=True)  # a recovery that was killed leaves it behind
    try:
        layout = _layout_of_new_database(scratch)
        scratch.write_bytes(layout.first_page + content[layout.page_size :])
        settings = list(_read_table(scratch, "settings"))
        games: list[GameRow] = []
        for page in _pages_in_use(content, layout.page_size):
            if _holds_rows(page):
                games += _games_in_page(page, scratch, layout)
    finally:
        scratch.unlink(missing_ok=True)

    # A game's position rises with each move. If two pages have the same game, the later one stays.
    games.sort(key=itemgetter("position"))
    games_by_key = {row["key"]: row for row in games}
    return Salvaged(list(games_by_key.values()), settings)


def insert(salvaged: Salvaged, db: sqlite3.Connection) -> None:
    """Add the salvaged rows to a good database, as its oldest games.

    Whatever is there already was saved after the damage. It is newer, so it is never replaced.
    """
    lowest_position = db.execute("SELECT min(position) FROM games").fetchone()[0]
    # Positions only give the order, so they may be negative.
    first_position = 1 if lowest_position is None else lowest_position - len(salvaged.games)
    games = [
        row | {"position": position}
        for position, row in enumerate(salvaged.games, start=first_position)
    ]
    columns = ("position", *COLUMNS)
    names = ", ".join(columns)
    placeholders = ", ".join(f":{column}" for column in columns)
    db.executemany(f"INSERT OR IGNORE INTO games ({names}) VALUES ({placeholders})", games)
    db.executemany("INSERT OR IGNORE INTO settings VALUES (:name, :value)", salvaged.settings)


def _layout_of_new_database(path: Path) -> _Layout:
    """Create an empty database at this path, and return how its file is laid out."""
    with closing(journal.connect(path)) as db:
        schema.migrate(db)
        page_size = db.execute("PRAGMA page_size").fetchone()[0]
        root = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games'").fetchone()[0]
    first_page = bytearray(path.read_bytes()[:page_size])
    # With a count of zero, SQLite counts the pages from the length of the file.
    first_page[PAGE_COUNT_FIELD] = bytes(NUMBER_SIZE)
    return _Layout(page_size, bytes(first_page), games_root_offset=(root - 1) * page_size)


def _pages_in_use(content: bytes, page_size: int) -> list[bytes]:
    """Return the pages after the first, without the free ones, which may hold deleted games.

    The free pages are named in a chain of list pages. Each of those is a series of numbers: the
    next list page, how many free pages this one names, and then those pages.
    """
    pages = dict(enumerate(_split(content, page_size), start=1))
    pages.pop(1, None)
    list_number = int.from_bytes(content[FIRST_FREE_LIST_FIELD])
    # A chain that leads to a page of rows is itself damaged, and is followed no further.
    while list_number in pages and not _holds_rows(pages[list_number]):
        list_page = pages.pop(list_number).ljust(page_size, b"\0")  # the file may be cut short
        list_number, free_count, *free_numbers = map(int.from_bytes, _split(list_page, NUMBER_SIZE))
        for number in free_numbers[:free_count]:
            pages.pop(number, None)
    return list(pages.values())


def _split(content: bytes, size: int) -> list[bytes]:
    return [content[start : start + size] for start in range(0, len(content), size)]


def _holds_rows(page: bytes) -> bool:
    return page[0] == TABLE_LEAF_TYPE


def _games_in_page(page: bytes, scratch: Path, layout: _Layout) -> list[GameRow]:
    """Make this page the whole games table of the scratch file, and return its readable games."""
    with scratch.open("r+b") as file:
        file.seek(layout.games_root_offset)
        file.write(page)
    return [row for row in _read_table(scratch, "games") if _is_game(row)]


def _read_table(path: Path, table: str) -> Iterator[dict[str, Any]]:
    """Yield the table's rows, until it ends or SQLite meets damage."""
    with closing(journal.connect(path)) as db, suppress(sqlite3.DatabaseError):
        db.row_factory = sqlite3.Row
        db.text_factory = _decode_if_possible
        for row in db.execute(f"SELECT * FROM {table}"):
            yield dict(row)


def _decode_if_possible(stored: bytes) -> str | bytes:
    """Decode UTF-8, but leave garbled text as bytes. An error would lose the rest of the page."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def _is_game(row: GameRow) -> bool:
    """Return whether the row looks like a game. It may be garbled, or be from another table."""
    try:
        files.read_json(row["setup"])
        files.read_json(row["moves"])
    except Exception:  # a garbled value may be of any type
        return False
    # The summary is the columns that hold the game's result, such as `won` and `guesses`.
    summary_values = tuple(row[field] for field in Summary._fields)
    has_readable_summary = any(readable_summaries([summary_values]))
    return has_readable_summary and bool(row["played_at"])
