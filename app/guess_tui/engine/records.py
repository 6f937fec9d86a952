"""Adds up saved games into statistics."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from typing import NamedTuple

from guess_tui.engine.game import Summary

RECENT_SKILLS = 10


class Streak(NamedTuple):
    current: int = 0
    best: int = 0

    def after(self, game: Summary) -> "Streak":
        """Any loss ends a streak, but only an unaided win extends it."""
        current = self.current + game.unaided if game.won else 0
        return Streak(current, max(self.best, current))


class Record:
    """The figures of one mode."""

    def __init__(self) -> None:
        self.played = self.won = self.unfinished = 0
        self.streak = Streak()
        self.wins_by_guesses: Counter[int] = Counter()
        self.recent_skill: deque[float] = deque(maxlen=RECENT_SKILLS)
        self._total_skill = self._total_best_chance = 0.0

    def add(self, game: Summary) -> None:
        if game.won is None:
            self.unfinished += 1
            return
        self.played += 1
        self.streak = self.streak.after(game)
        self.recent_skill.append(game.skill)
        self._total_skill += game.skill
        self._total_best_chance += game.best_chance
        if game.won:
            self.won += 1
            self.wins_by_guesses[game.guesses] += 1

    @property
    def begun(self) -> bool:
        return bool(self.played or self.unfinished)

    @property
    def solved(self) -> bool:
        """Whether it was ever won without a hint."""
        return self.streak.best > 0

    @property
    def win_rate(self) -> float | None:
        return self._per_game(self.won)

    @property
    def best_play_rate(self) -> float | None:
        return self._per_game(self._total_best_chance)

    @property
    def mean_skill(self) -> float | None:
        return self._per_game(self._total_skill)

    def _per_game(self, total: float) -> float | None:
        return total / self.played if self.played else None


def tally(games: Iterable[Summary]) -> defaultdict[str, Record]:
    """Each mode's record. The games must come in the order in which they were played."""
    records: defaultdict[str, Record] = defaultdict(Record)
    for game in games:
        records[game.mode].add(game)
    return records
