"""What a store must do. The terminal's keeps its rows in SQLite, and the site's in the browser.

A store that fails never raises: it answers as an empty one would, and `failing` says so.
"""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Game, Summary
from guess_tui.engine.language import tr
from guess_tui.store.rows import GameRow, Restore, Saved, game_in, to_row

# From the rows that are there to the ones to write.
Change = Callable[[list[GameRow]], list[GameRow]]

QUIET_AFTER_NOTICE = 60.0  # a nearly full disk fails on and off, and is still one fault


class ConflictError(InputError):
    """Another window has played on in the same game."""


class Notices:
    """Keeps news of a fault, which may come from any thread, until a front end listens."""

    def __init__(self) -> None:
        self._early: list[str] = []
        self.post: Callable[[str], object] = self._early.append

    def listen(self, listener: Callable[[str], object]) -> None:
        self.post = listener
        while self._early:
            listener(self._early.pop(0))


class Store(ABC):
    def __init__(self) -> None:
        self.notices = Notices()
        self.fault = ""  # why the latest read or write failed, if it did
        self._told = False  # of the present fault
        self._quiet_until = 0.0

    # What each store supplies

    @abstractmethod
    def rows(self, key: str | None = None) -> list[GameRow]:
        """The row with this key, or with no key all of them, in the order of their last moves."""

    @abstractmethod
    def revise(self, key: str | None, change: Change) -> list[GameRow] | None:
        """Give those rows to `change`, and write what it returns as the newest: all, or none.

        Returns what was written, or None if that failed. `change` may be asked more than once.
        """

    @abstractmethod
    def latest(self, count: int, over: bool, modes: Sequence[str], restore: Restore) -> list[Saved]:
        """The newest readable games of these modes that have ended, or that have not."""

    @abstractmethod
    def summaries(self, key_start: str = "") -> Iterator[Summary]:
        """Of every game, or of those whose key starts so, in the order of their last moves."""

    @abstractmethod
    def forget_games(self) -> None: ...

    @abstractmethod
    def settings(self) -> dict[str, str]: ...

    @abstractmethod
    def remember(self, name: str, value: str) -> None: ...

    def leftover_files(self) -> list[Path]:
        """Return the files in which faults have left games. `forget_games` deletes them too."""
        return []

    # What is the same for all

    def find(self, key: str, restore: Restore) -> Game | None:
        return next((game_in(row, restore) for row in self.rows(key)), None)

    def save(self, key: str, game: Game, last_saved: Game, restore: Restore) -> bool:
        """Write the game, unless its row has changed since `last_saved`. False if it failed."""

        def went_on(row: GameRow) -> bool:
            theirs = row["moves"] != json.dumps(last_saved.moves) and game_in(row, restore)
            return bool(theirs and theirs.moves != last_saved.moves)

        ours = to_row(key, game)
        written = self.revise(key, lambda there: [] if any(map(went_on, there)) else [ours])
        if written == []:
            raise ConflictError(
                tr("This game went on in another window, so that move was not played.")
            )
        return written is not None

    @property
    def failing(self) -> bool:
        return bool(self.fault)

    def _worked(self, writing: bool) -> None:
        self.fault = ""
        self._told = self._told and not writing

    def _failed(self, fault: str) -> None:
        self.fault = fault
        if not self._told and time.monotonic() >= self._quiet_until:
            self._told, self._quiet_until = True, time.monotonic() + QUIET_AFTER_NOTICE
            self.notices.post(f"{tr('Games are not being saved.')} {fault}")
