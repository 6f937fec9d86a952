"""The site's store, which keeps games and settings in the browser's local storage.

Local storage holds items, each a text under a name. These are the ones used here:

    games/KEY       one game's row, as JSON, with its position
    settings/NAME   one setting, as JSON: {"name": ..., "value": ...}
    position        the highest position given out so far

A row is a saved game as a dictionary of plain values. Its key identifies it, and its mode is its
kind, such as "hard". A summary is the part of a row that gives the result, for the statistics.

Positions put the games in order of their last moves: each save gives its game the next number.

Local storage has no lock, and a tab hears late of another's changes. So a move writes only its own
game's item, and cannot undo a move in any other game. Writing never waits, so a move is saved
before it is shown.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import itemgetter

from guess_tui.browser.bridge import Host
from guess_tui.engine.game import Summary
from guess_tui.engine.language import tr
from guess_tui.store.files import read_json
from guess_tui.store.protocol import Change, Store
from guess_tui.store.rows import COLUMNS, GameRow, Restore, Saved, first_games, readable_summaries

Items = dict[str, str]  # texts by name

GAME_PREFIX = "games/"
SETTING_PREFIX = "settings/"
LAST_POSITION = "position"  # kept so that a move need not read every other game


class BrowserStore(Store):
    """A Store in local storage. A fault raises nothing: the store looks empty, and is `failing`."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    def rows(self, key: str | None = None) -> list[GameRow]:
        return _game_rows(self._read_games(key))

    def revise(self, key: str | None, change: Change) -> list[GameRow] | None:
        """Pass the stored rows to `change`, and write the rows that it returns as the newest.

        With a key, only that game's row is passed. Return the rows that were written, which may be
        none, or None if storage failed.
        """
        old_items = self._read_games(key) | self._read(LAST_POSITION)
        if self.failing:
            return None
        new_rows = change(_game_rows(old_items))
        if not new_rows:
            return []
        last_position = self._last_position(old_items)
        new_items = {LAST_POSITION: str(last_position + len(new_rows))}
        for position, row in enumerate(new_rows, start=last_position + 1):
            new_items[GAME_PREFIX + row["key"]] = json.dumps(row | {"position": position})
        was_written = self._write_all(new_items, old_items)
        return new_rows if was_written else None

    def latest(self, count: int, over: bool, modes: Sequence[str], restore: Restore) -> list[Saved]:
        """Return the newest games of these modes: finished ones if `over`, or else unfinished.

        `restore` makes a game from its mode and setup, so that the store need know no game.
        """

        def is_wanted(row: GameRow) -> bool:
            is_finished = row["won"] is not None
            return is_finished == over and row["mode"] in modes

        newest_first = reversed(self.rows())
        return first_games(count, over, filter(is_wanted, newest_first), restore)

    def summaries(self, key_start: str = "") -> Iterator[Summary]:
        """Return a summary of each game whose key starts with `key_start`, the oldest first."""
        rows = _game_rows(self._read(GAME_PREFIX + key_start, is_prefix=True))
        summary_columns_of = itemgetter(*Summary._fields)
        return readable_summaries(summary_columns_of(row) for row in rows)

    def delete_games(self) -> None:
        """Delete every game, and keep the settings."""
        items = self._read_games(key=None) | self._read(LAST_POSITION)
        for name in items:
            self._host.remove_item(name)

    def settings(self) -> dict[str, str]:
        items = self._read(SETTING_PREFIX, is_prefix=True)
        settings = _parse_items(items, fields=["name", "value"]).values()
        return {str(setting["name"]): setting["value"] for setting in settings}

    def save_setting(self, name: str, value: str) -> None:
        item_name = SETTING_PREFIX + name
        old_items = self._read(item_name)
        if not self.failing:
            self._write_all({item_name: json.dumps({"name": name, "value": value})}, old_items)

    def _last_position(self, items: Items) -> int:
        """Return the highest position in use, from its own item if that is among `items`."""
        try:
            return int(items[LAST_POSITION])
        except (KeyError, ValueError):  # it is damaged, or an earlier release did not write it
            return max((row["position"] for row in self.rows()), default=0)

    def _read_games(self, key: str | None) -> Items:
        """Read the item of the game with this key or, with no key, the items of all games."""
        if key is None:
            return self._read(GAME_PREFIX, is_prefix=True)
        return self._read(GAME_PREFIX + key)

    def _read(self, name: str, is_prefix: bool = False) -> Items:
        """Read the item of this name or, with `is_prefix`, all whose names start with it.

        If the browser refuses, mark the store as failing and return no items.
        """
        items_json = self._host.stored_items(name, is_prefix)
        if items_json is None:
            self._note_failure(tr("This browser's storage is switched off for this site."))
            return {}
        self._note_success(writing=False)
        return dict(json.loads(items_json))

    def _write_all(self, new_items: Items, old_items: Items) -> bool:
        """Write all the new items, or none if one does not fit. Return whether they all did."""
        written: list[str] = []
        for name, text in new_items.items():
            if not self._host.store_item(name, text):
                self._roll_back(written, old_items)
                self._note_failure(tr("This browser's storage for this site is full."))
                return False
            written.append(name)
        self._note_success(writing=True)
        return True

    def _roll_back(self, names: Sequence[str], old_items: Items) -> None:
        """Undo the writes to these items. The last is undone first, so each old text has room."""
        for name in reversed(names):
            if name in old_items:
                self._host.store_item(name, old_items[name])
            else:
                self._host.remove_item(name)


def _game_rows(items: Items) -> list[GameRow]:
    """Return the rows of the items that are undamaged games, the one played longest ago first."""
    rows_by_name = _parse_items(items, fields=["position", *COLUMNS])
    rows = []
    # Two tabs may give out the same position. Going by name first settles such a tie.
    for name in sorted(rows_by_name):
        row = rows_by_name[name]
        is_under_its_own_key = name == f"{GAME_PREFIX}{row['key']}"
        has_a_position = type(row["position"]) is int  # isinstance would accept True
        if is_under_its_own_key and has_a_position:
            rows.append(row)
    return sorted(rows, key=itemgetter("position"))


def _parse_items(items: Items, fields: Sequence[str]) -> dict[str, GameRow]:
    """Parse each item as a JSON object, and return these fields of each, by the item's name.

    An item that is not JSON, or that lacks one of the fields, is skipped but stays in storage.
    """
    parsed = {}
    for name, text in items.items():
        with suppress(Exception):  # a damaged item can fail in many ways
            values = read_json(text)
            parsed[name] = {field: values[field] for field in fields}
    return parsed
