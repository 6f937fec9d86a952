"""Adds up saved games into statistics.

A mode is the name under which games are counted, such as "hard". A Summary is one game's result. In
it, `won` is None until the game ends, `skill` rates the guesses from 0 to 1, and `best_chance` is
the chance that perfect play had at the start. `unaided` is false after help, with a secret that the
player fixed by a game code, and for a day's puzzle that was played late.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from typing import NamedTuple

from guess_tui.engine.game import Summary

RECENT_SKILLS = 10  # how many of the latest games' skills are kept


class Streak(NamedTuple):
    """A count of wins in a row: the one that is running now, and the longest ever."""

    current: int = 0
    best: int = 0

    def after(self, game: Summary) -> "Streak":
        """Return the streak after this finished game."""
        if not game.won:
            return Streak(0, self.best)
        if not game.unaided:
            return self  # a win with help neither ends the streak nor extends it
        current = self.current + 1
        return Streak(current, max(self.best, current))


class ModeStats:
    """The statistics of one mode, such as Hard or Eggs level 2."""

    def __init__(self) -> None:
        self.played = 0  # counts only finished games
        self.won = 0
        self.unfinished = 0
        self.streak = Streak()
        # For a puzzle of the day, State.stats_by_mode replaces `streak` with one of days in a row,
        # and sets this. stats_words.py then does not show it as wins in a row.
        self.streak_counts_days = False
        self.wins_by_guesses: Counter[int] = Counter()  # {7: 2} is two wins in 7 guesses each
        self.recent_skill: deque[float] = deque(maxlen=RECENT_SKILLS)
        self._games_with_skill = 0
        self._total_skill = 0.0
        self._total_best_chance = 0.0

    def add(self, game: Summary) -> None:
        """Count one more game. For the streak, it must be newer than those counted so far."""
        if game.won is None:
            self.unfinished += 1
            return
        self.played += 1
        self.streak = self.streak.after(game)
        # A skill of 0 stands for a game with no guess to rate, such as one with a single life. A
        # real skill is above 0 in Guess my number, and only there is the figure shown.
        had_a_graded_guess = game.skill > 0
        if had_a_graded_guess:
            self.recent_skill.append(game.skill)
            self._games_with_skill += 1
            self._total_skill += game.skill
        self._total_best_chance += game.best_chance
        if game.won:
            self.won += 1
            self.wins_by_guesses[game.guesses] += 1

    @property
    def has_games(self) -> bool:
        return self.played > 0 or self.unfinished > 0

    @property
    def solved(self) -> bool:
        """Whether any game was won unaided. Only such a win starts a streak."""
        return self.streak.best > 0

    @property
    def win_rate(self) -> float | None:
        return self._average(self.won)

    @property
    def best_play_rate(self) -> float | None:
        """The share of the same games that perfect play could expect to win."""
        return self._average(self._total_best_chance)

    @property
    def mean_skill(self) -> float | None:
        if not self._games_with_skill:
            return None
        return self._total_skill / self._games_with_skill

    def _average(self, total: float) -> float | None:
        """Divide a total by the number of finished games. Return None if there are none."""
        return total / self.played if self.played else None


def tally(games: Iterable[Summary]) -> defaultdict[str, ModeStats]:
    """Return the statistics of each mode. For the streaks, the games must come oldest first."""
    stats_by_mode: defaultdict[str, ModeStats] = defaultdict(ModeStats)
    for game in games:
        stats_by_mode[game.mode].add(game)
    return stats_by_mode
