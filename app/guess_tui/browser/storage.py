"""The site's store: one item of the browser's local storage for each game, and for each setting.

Local storage has no lock, and a tab hears late of another's changes. So a move stores only its own
game, which cannot undo any other. It never waits: a move is safe before it is shown.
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

GAMES, SETTINGS = "games/", "settings/"
POSITION = "position"  # the last one given out, so that a move need read no other game


class BrowserStore(Store):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    def rows(self, key: str | None = None) -> list[GameRow]:
        return _rows(self._read(GAMES + (key or ""), as_start=key is None))

    def revise(self, key: str | None, change: Change) -> list[GameRow] | None:
        before = self._read(GAMES + (key or ""), as_start=key is None) | self._read(POSITION)
        if self.failing:
            return None
        changed, last = change(_rows(before)), self._last_position(before)
        items = {POSITION: str(last + len(changed))}
        for position, row in enumerate(changed, start=last + 1):
            items[GAMES + row["key"]] = json.dumps(row | {"position": position})
        return changed if not changed or self._write(items, before) else None

    def latest(self, count: int, over: bool, modes: Sequence[str], restore: Restore) -> list[Saved]:
        rows = (row for row in reversed(self.rows()) if (row["won"] is not None) == over)
        return first_games(count, over, (row for row in rows if row["mode"] in modes), restore)

    def summaries(self, key_start: str = "") -> Iterator[Summary]:
        rows = _rows(self._read(GAMES + key_start, as_start=True))
        return readable_summaries(map(itemgetter(*Summary._fields), rows))

    def forget_games(self) -> None:
        for name in self._read(GAMES, as_start=True) | self._read(POSITION):
            self._host.remove_item(name)

    def settings(self) -> dict[str, str]:
        found = _readable(self._read(SETTINGS, as_start=True), "name", "value")
        return {str(each["name"]): each["value"] for each in found.values()}

    def remember(self, name: str, value: str) -> None:
        before = self._read(SETTINGS + name)
        if not self.failing:
            self._write({SETTINGS + name: json.dumps({"name": name, "value": value})}, before)

    def _last_position(self, items: Items) -> int:
        with suppress(KeyError, ValueError):  # the second release kept no such item
            return int(items[POSITION])
        return max((row["position"] for row in self.rows()), default=0)

    def _read(self, name: str, as_start: bool = False) -> Items:
        found = self._host.stored_items(name, as_start)
        if found is None:
            self._failed(tr("Cannot use this browser's storage: it is switched off for this site."))
            return {}
        self._worked(writing=False)
        return dict(json.loads(found))

    def _write(self, items: Items, before: Items) -> bool:
        """If one does not fit, the others are put back as they were before."""
        for done, (name, text) in enumerate(items.items()):
            if not self._host.store_item(name, text):
                for written in reversed([*items][:done]):
                    if written in before:
                        self._host.store_item(written, before[written])
                    else:
                        self._host.remove_item(written)
                self._failed(tr("Cannot use this browser's storage: it is full."))
                return False
        self._worked(writing=True)
        return True


def _rows(items: Items) -> list[GameRow]:
    found = sorted(_readable(items, "position", *COLUMNS).items())  # two tabs may share a position
    rows = (row for name, row in found if name == f"{GAMES}{row['key']}")
    return sorted((row for row in rows if type(row["position"]) is int), key=itemgetter("position"))


def _readable(items: Items, *columns: str) -> dict[str, GameRow]:
    """An item that lacks one of the columns is passed over, and stays where it is."""
    found = {}
    for name, text in items.items():
        with suppress(Exception):
            row = read_json(text)
            found[name] = {column: row[column] for column in columns}
    return found
