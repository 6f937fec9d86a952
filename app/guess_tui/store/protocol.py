"""What a store must do. The terminal's keeps its rows in SQLite, and the site's in the browser.

A store holds one row for each game, under a unique key, and the player's settings. A fault, such
as a full disk, never raises an exception, because play must go on. The store answers as an empty
one would, sets `failing`, and posts a notice for the player.

A row holds a game's mode (a name such as "hard"), its setup, its moves, and its summary, which is
the result that the statistics count. The store knows no game's rules. So a method that returns
games is given `restore`, which makes a new game from a mode and a setup, and replays the moves on
that.
"""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Game, Summary
from guess_tui.engine.language import tr
from guess_tui.store.rows import GameRow, Restore, Saved, from_row, to_row

# Given the rows that are stored, it returns the rows to write.
Change = Callable[[list[GameRow]], list[GameRow]]

# A nearly full disk fails on and off. The player should not be told at every move.
SECONDS_BETWEEN_NOTICES = 60.0


class ConflictError(InputError):
    """A move was refused, because another window has made a move in the same game."""


class Notices:
    """Passes messages about saving to a front end, and holds them until one listens."""

    def __init__(self) -> None:
        self._held: list[str] = []
        self._listener: Callable[[str], object] = self._held.append

    def post(self, message: str) -> None:
        """Send a message to the player. Any thread may call this."""
        self._listener(message)

    def listen(self, listener: Callable[[str], object]) -> None:
        """Give `listener` the messages that were held, and all later ones."""
        self._listener = listener
        while self._held:
            listener(self._held.pop(0))


class Store(ABC):
    """One player's saved games and settings. Games are kept in the order of their last moves."""

    def __init__(self) -> None:
        self.notices = Notices()
        self.fault = ""  # a sentence that says why the latest read or write failed, if it did
        self._has_reported_fault = False  # a notice was posted, and no write has worked since
        self._next_notice_time = 0.0

    # What each store supplies

    @abstractmethod
    def rows(self, key: str | None = None) -> list[GameRow]:
        """Return every row, the oldest first. With a key, return only the row that has it."""

    @abstractmethod
    def revise(self, key: str | None, change: Change) -> list[GameRow] | None:
        """Pass `rows(key)` to `change`, and write the rows that it returns: all of them, or none.

        Each becomes the newest row, and replaces any that has its key. Return the rows that were
        written, or None after a fault. `change` is called again if the write has to be retried.
        """

    @abstractmethod
    def latest(self, count: int, over: bool, modes: Sequence[str], restore: Restore) -> list[Saved]:
        """Return up to `count` readable games of these modes, the newest first.

        `over` chooses between finished and unfinished games.
        """

    @abstractmethod
    def summaries(self, key_start: str = "") -> Iterator[Summary]:
        """Return the summary of each game whose key starts with `key_start`, the oldest first."""

    @abstractmethod
    def delete_games(self) -> None:
        """Delete every game, and keep the settings."""

    @abstractmethod
    def settings(self) -> dict[str, str]:
        """Return the value of each saved setting, by name."""

    @abstractmethod
    def save_setting(self, name: str, value: str) -> None:
        """Save one setting."""

    def leftover_files(self) -> list[Path]:
        """Return the files in which faults have left games. `delete_games` deletes them too."""
        return []

    # What is the same for every store

    def find(self, key: str, restore: Restore) -> Game | None:
        """Return the game that is saved under this key, or None if it is missing or damaged."""
        rows = self.rows(key)
        return from_row(rows[0], restore) if rows else None

    def save(self, key: str, game: Game, last_saved: Game, restore: Restore) -> bool:
        """Write the game, and return whether that worked.

        `last_saved` is the game as this window last read or wrote it. If the stored game has other
        moves, another window has played in it: write nothing, and raise ConflictError.
        """
        new_row = to_row(key, game)

        def write_unless_changed(stored_rows: list[GameRow]) -> list[GameRow]:
            if any(_has_other_moves(row, last_saved, restore) for row in stored_rows):
                return []
            return [new_row]

        written = self.revise(key, write_unless_changed)
        if written is None:
            return False
        if new_row not in written:
            raise ConflictError(
                tr("This game was continued in another window, so your move here did not count.")
            )
        return True

    @property
    def failing(self) -> bool:
        """Whether the latest read or write failed."""
        return bool(self.fault)

    def _note_success(self, writing: bool) -> None:
        """Note that a read or a write has worked."""
        self.fault = ""
        if writing:  # a read proves little, since a full disk can still be read
            self._has_reported_fault = False

    def _note_failure(self, fault: str) -> None:
        """Note why a read or a write failed. Tell the player, unless they have just been told."""
        self.fault = fault
        now = time.monotonic()
        if self._has_reported_fault or now < self._next_notice_time:
            return
        self._has_reported_fault = True
        self._next_notice_time = now + SECONDS_BETWEEN_NOTICES
        self.notices.post(f"{tr('Games are not being saved.')} {fault}")


def _has_other_moves(row: GameRow, game: Game, restore: Restore) -> bool:
    """Return whether the row holds a readable game whose moves differ from this game's."""
    if row["moves"] == json.dumps(game.moves):
        return False  # the usual case, which needs no slow replay
    stored_game = from_row(row, restore)
    return stored_game is not None and stored_game.moves != game.moves
