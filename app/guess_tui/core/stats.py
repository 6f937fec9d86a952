"""Adds up saved games into statistics."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from guess_tui.core.levels import DAILY, LEVEL_NAMES
from guess_tui.core.summary import Summary

OTHER_MODES = ("magic", "liar", "magician", "reverse")
RECENT_SKILLS = 10


@dataclass
class Streak:
    current: int = 0
    best: int = 0

    def add(self, game: Summary) -> None:
        """Any loss ends a streak, but only an unaided win extends it."""
        if not game.won:
            self.current = 0
        elif game.unaided:
            self.current += 1
            self.best = max(self.best, self.current)


@dataclass
class LevelStats:
    played: int = 0
    won: int = 0
    unfinished: int = 0
    streak: Streak = field(default_factory=Streak)
    wins_by_guesses: Counter[int] = field(default_factory=Counter)
    recent_skill: deque[float] = field(default_factory=lambda: deque(maxlen=RECENT_SKILLS))
    total_skill: float = 0.0
    total_best_chance: float = 0.0

    def add(self, game: Summary) -> None:
        if game.won is None:
            self.unfinished += 1
            return
        self.played += 1
        self.streak.add(game)
        self.recent_skill.append(game.skill)
        self.total_skill += game.skill
        self.total_best_chance += game.best_chance
        if game.won:
            self.won += 1
            self.wins_by_guesses[game.guesses] += 1

    @property
    def win_rate(self) -> float | None:
        return self._per_game(self.won)

    @property
    def best_play_rate(self) -> float | None:
        return self._per_game(self.total_best_chance)

    @property
    def mean_skill(self) -> float | None:
        return self._per_game(self.total_skill)

    def _per_game(self, total: float) -> float | None:
        return total / self.played if self.played else None


@dataclass(frozen=True)
class Stats:
    levels: dict[str, LevelStats]
    rounds: dict[str, int]

    @property
    def empty(self) -> bool:
        begun = any(level.played or level.unfinished for level in self.levels.values())
        return not begun and not any(self.rounds.values())


def tally(games: Iterable[Summary], today: date) -> Stats:
    """The games must come in the order in which they were played."""
    stats = Stats({name: LevelStats() for name in LEVEL_NAMES}, dict.fromkeys(OTHER_MODES, 0))
    dailies = {}
    for game in games:
        if game.mode in stats.levels:
            stats.levels[game.mode].add(game)
        elif game.mode in stats.rounds and game.won is not None:
            stats.rounds[game.mode] += 1
        if game.day and game.won is not None:
            dailies[game.day] = game
    stats.levels[DAILY.name].streak = daily_streak(dailies, today)
    return stats


def daily_streak(dailies: dict[date, Summary], today: date) -> Streak:
    """Goes by the calendar: a missed day ends it, but today is not missed yet."""
    streak, current, played = Streak(), 0, {day.toordinal() for day in dailies}
    for day in sorted(dailies):
        if day.toordinal() - 1 not in played:
            streak.current = 0
        streak.add(dailies[day])
        if 0 <= (today - day).days <= 1:  # a later date was played under a wrong clock
            current = streak.current
    return Streak(current, streak.best)
