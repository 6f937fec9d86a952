"""Saves games to the store, and keeps them in memory for as long as that fails.

The store is the database, or the browser's storage. It holds one row for each game, under a key
such as "hard-3f9a…". A key starts with the game's mode, the name under which games of its kind are
counted. A summary is a game's result, which can be read without replaying its moves.
"""

import json
from collections.abc import Collection
from typing import NamedTuple

from guess_tui.engine.game import Game, Summary
from guess_tui.games import catalogue
from guess_tui.store.protocol import ConflictError, Store
from guess_tui.store.rows import GameRow, Saved, to_row


class _Unsaved(NamedTuple):
    """A game with moves that the store does not have yet."""

    game: Game
    last_saved: Game  # the same game before those moves


class Saver:
    """Stands between play and the store, so that a full disk or a lock loses no move.

    Its queries cover the stored games and the unsaved ones alike.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._unsaved: dict[str, _Unsaved] = {}  # by key, in the order of their last moves

    def save(self, key: str, game: Game, before: Game) -> None:
        """Save the game after a move. `before` is the game as it was before that move.

        If another window has moved in the same game, drop this move and raise ConflictError.
        """
        last_saved = self.last_saved(key, before)
        self._unsaved.pop(key, None)  # so that it goes to the end of the order
        self._unsaved[key] = _Unsaved(game, last_saved)
        self.flush(just_played=key)

    def flush(self, just_played: str = "") -> None:
        """Write the unsaved games, the oldest first, and stop if the store fails.

        A game is in conflict if another window has moved in it. If its key is `just_played`, its
        move has not been shown yet and can be refused, so ConflictError is raised. The player has
        seen the moves of any other game, so that one is kept as well as the other window's.
        """
        for key, unsaved in list(self._unsaved.items()):
            try:
                is_saved = self.store.save(key, unsaved.game, unsaved.last_saved, catalogue.restore)
            except ConflictError:
                if key == just_played:
                    del self._unsaved[key]
                    raise
                is_saved = self._merge_into_store(to_row(key, unsaved.game))
            if not is_saved:
                return
            del self._unsaved[key]

    def _merge_into_store(self, row: GameRow) -> bool:
        """Add the game as an import from another device would. Return whether that worked."""
        from guess_tui.session.merging import merge  # seldom needed, so not loaded at the start

        written = self.store.revise(None, lambda stored: merge(stored, [row]).rows_to_write)
        return written is not None

    def last_saved(self, key: str, game: Game) -> Game:
        """Return the game without its unsaved moves. That is `game` itself if it has none."""
        if key in self._unsaved:
            return self._unsaved[key].last_saved
        return game

    def unsaved(self) -> list[GameRow]:
        """Return a row for each game that the store has yet to take."""
        return [to_row(key, unsaved.game) for key, unsaved in self._unsaved.items()]

    def find(self, key: str) -> Game | None:
        """Return the game with this key, or None if it is missing or damaged."""
        if key in self._unsaved:
            return self._unsaved[key].game
        return self.store.find(key, catalogue.restore)

    def find_if_it_has(self, key: str, move: str) -> Game | None:
        """Return the game with this key if it has this move. Others are not even replayed."""
        if key in self._unsaved:
            game = self._unsaved[key].game
            return game if move in game.moves else None
        # The moves are stored as JSON, so a search of that text is enough.
        has_the_move = any(json.dumps(move) in str(row["moves"]) for row in self.store.rows(key))
        return self.find(key) if has_the_move else None

    def has_only_this_move(self, key: str, move: str) -> bool:
        """Return whether the game with this key has just this one move. It is not replayed."""
        if unsaved := self._unsaved.get(key):
            return unsaved.game.moves == (move,)
        return any(row["moves"] == json.dumps([move]) for row in self.store.rows(key))

    def latest(self, count: int, over: bool, skipped_keys: Collection[str] = ()) -> list[Saved]:
        """Return up to `count` games in which the player guesses a number, the newest first.

        `over` chooses between finished and unfinished games.
        """
        self.flush()
        modes = catalogue.SEARCH_MODES
        found = [
            Saved(key, unsaved.game)
            for key, unsaved in reversed(self._unsaved.items())
            if unsaved.game.mode in modes and unsaved.game.over == over
        ]
        # Ask for extra games, since some may be skipped or have a newer, unsaved version.
        count_to_read = count + len(skipped_keys) + len(self._unsaved)
        stored = self.store.latest(count_to_read, over, modes, catalogue.restore)
        found += [saved for saved in stored if saved.key not in self._unsaved]
        wanted = [saved for saved in found if saved.key not in skipped_keys]
        return wanted[:count]

    def summaries(self, mode: str = "") -> list[Summary]:
        """Return the summary of every game, or of each game of one mode, the oldest first.

        Asking for one mode misses the first release's random keys, which have no mode in front.
        """
        key_start = f"{mode}-" if mode else ""
        stored = self.store.summaries(key_start)
        # A copy, since the statistics are counted in a thread while play goes on.
        unsaved_by_key = dict(self._unsaved)
        summaries = [summary for summary in stored if summary.key not in unsaved_by_key]
        for key, unsaved in unsaved_by_key.items():
            summaries.append(unsaved.game.summary._replace(key=key))
        if not mode:
            return summaries
        # One mode's name can start another's, as "market" starts "market-day".
        return [summary for summary in summaries if summary.mode == mode]

    def rows(self) -> list[GameRow]:
        """Return a row for every game, in the order of their last moves."""
        self.flush()
        stored = [row for row in self.store.rows() if row["key"] not in self._unsaved]
        return stored + self.unsaved()

    def delete_games(self) -> bool:
        """Delete every game, and return whether that worked."""
        self._unsaved.clear()  # or the next move would save them again
        self.store.delete_games()
        return not self.store.failing
