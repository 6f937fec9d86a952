"""Saves games, and keeps them in memory for as long as that fails."""

from collections.abc import Collection

from guess_tui.engine.game import Game, Summary
from guess_tui.games import catalogue
from guess_tui.store.protocol import ConflictError, Store
from guess_tui.store.rows import GameRow, Saved, to_row


class Saver:
    def __init__(self, store: Store) -> None:
        self.store = store
        # By key, in the order of their last moves: each game, and its last saved state.
        self._waiting: dict[str, tuple[Game, Game]] = {}

    def save(self, key: str, game: Game, before: Game) -> None:
        """Raises ConflictError if another window has played on, since its game stands."""
        _, last_saved = self._waiting.pop(key, (game, before))
        self._waiting[key] = (game, last_saved)
        self.flush(just_played=key)

    def flush(self, just_played: str = "") -> None:
        """Write the games that wait."""
        for key, (game, last_saved) in list(self._waiting.items()):
            try:
                if not self.store.save(key, game, last_saved, catalogue.restore):
                    return
            except ConflictError:
                if key == just_played:
                    del self._waiting[key]
                    raise
                if not self._keep_both(to_row(key, game)):
                    return
            del self._waiting[key]

    def _keep_both(self, row: GameRow) -> bool:
        """Its moves have been shown, so it arrives as a game from another device would."""
        from guess_tui.session.merging import merge

        return self.store.revise(None, lambda here: merge(here, [row]).rows_to_write) is not None

    def last_saved(self, key: str, game: Game) -> Game:
        """As much of this game as has been written."""
        return self._waiting.get(key, (game, game))[1]

    def unsaved(self) -> list[GameRow]:
        return [to_row(key, game) for key, (game, _) in self._waiting.items()]

    def find(self, key: str) -> Game | None:
        if key in self._waiting:
            return self._waiting[key][0]
        return self.store.find(key, catalogue.restore)

    def latest(self, count: int, over: bool, but: Collection[str] = ()) -> list[Saved]:
        """The newest searches, saved or waiting, that are over or are not, but for these keys."""
        self.flush()
        modes = catalogue.SEARCH_MODES
        waiting = (Saved(key, game) for key, (game, _) in reversed(self._waiting.items()))
        found = [each for each in waiting if each.game.mode in modes and each.game.over == over]
        enough = count + len(but) + len(self._waiting)
        stored = self.store.latest(enough, over, modes, catalogue.restore)
        found += (each for each in stored if each.key not in self._waiting)
        return [each for each in found if each.key not in but][:count]

    def summaries(self, mode: str = "") -> list[Summary]:
        """One for each game, or each of this mode, saved or waiting, in the order of last moves."""
        stored = self.store.summaries(mode and f"{mode}-")
        waiting = dict(self._waiting)  # the statistics are counted in a thread
        games = [each for each in stored if each.key not in waiting]
        games += (game.summary._replace(key=key) for key, (game, _) in waiting.items())
        return [game for game in games if game.mode == mode] if mode else games

    def rows(self) -> list[GameRow]:
        """One for each game, saved or waiting, in the order of their last moves."""
        self.flush()
        stored = (row for row in self.store.rows() if row["key"] not in self._waiting)
        return [*stored, *self.unsaved()]

    def forget_games(self) -> bool:
        """False if it failed. Those that wait go too, or the next move would save them."""
        self._waiting.clear()
        self.store.forget_games()
        return not self.store.failing
