"""The results of the puzzles of the day: how each day stands, and the streaks of days.

A series is one kind of puzzle that comes each day, and its mode is the name that its games are
saved under, such as "daily". A game is seen here only as its Summary. In that, `won` is None until
the game ends, `day` is set only if it was begun on the puzzle's own day, and `unaided` means on
time and without help.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from guess_tui.engine.game import Summary
from guess_tui.engine.stats import Streak
from guess_tui.games.days import KEY, Series


class DayStatus(IntEnum):
    """How far the player came with one day's puzzle. A higher value is a better result."""

    UNTRIED = 0
    BEGUN = 1
    LOST = 2
    SOLVED = 3


class Rank(NamedTuple):
    """Orders the games of one day. The fields are compared in turn, and higher is better."""

    status: DayStatus
    played_on_its_day: bool
    unaided: bool


def _day_in_key(key: str) -> date | None:
    """Return the date in a key such as "daily-2026-12-29", or None if the key is damaged."""
    parts = KEY.match(key)
    if not parts:
        return None
    try:
        return date.fromisoformat(parts["day"])
    except ValueError:
        return None


class Calendar:
    """The player's games at the puzzles of the day, by mode and date.

    One day may have several games, from several tries or devices. The best one is its result.
    """

    def __init__(
        self,
        games: Iterable[Summary],
        series: Mapping[str, Series],
        today: date,
        only_looked_at: Collection[str] = (),
    ) -> None:
        """Sort the games into days.

        `only_looked_at` has the keys of games whose only move was to show the solution.
        """
        self._only_looked_at = only_looked_at
        self.series = series  # by mode
        self.today = today
        self._games: dict[str, dict[date, list[Summary]]] = {
            mode: defaultdict(list) for mode in series
        }
        day_games = (game for game in games if game.mode in series)
        for game in sorted(day_games, key=self._rank, reverse=True):
            if day := _day_in_key(game.key):
                self._games[game.mode][day].append(game)

    def _status_of(self, game: Summary) -> DayStatus:
        if game.key in self._only_looked_at:
            return DayStatus.UNTRIED
        if game.won is None:
            return DayStatus.BEGUN
        return DayStatus.SOLVED if game.won else DayStatus.LOST

    def _rank(self, game: Summary) -> Rank:
        played_on_its_day = game.day is not None
        return Rank(self._status_of(game), played_on_its_day, game.unaided)

    def games(self, mode: str, day: date) -> list[Summary]:
        """Return the games at one day's puzzle, the best result first."""
        return self._games[mode].get(day, [])

    def status(self, mode: str, day: date) -> DayStatus:
        games = self.games(mode, day)
        return self._status_of(games[0]) if games else DayStatus.UNTRIED

    def is_done(self, mode: str, day: date) -> bool:
        """Return whether the day's puzzle is solved, or is lost and allows no other try."""
        status = self.status(mode, day)
        if self.series[mode].can_retry:
            return status is DayStatus.SOLVED
        return status in (DayStatus.SOLVED, DayStatus.LOST)

    def keys_not_counted(self) -> set[str]:
        """Return the keys that the statistics must skip, so that a day counts once.

        A puzzle that was only looked at does not count at all.
        """
        keys = set(self._only_looked_at)
        for mode, games_by_day in self._games.items():
            for day, games in games_by_day.items():
                _best, *others = games
                keys.update(game.key for game in others if not self._also_counts(game, mode, day))
        return keys

    def _also_counts(self, game: Summary, mode: str, day: date) -> bool:
        """Return whether a game counts although its day has a better one."""
        if not self.series[mode].can_retry:
            return False
        # Every lost try counts. A second win, or a try left open on a solved day, does not.
        return self._status_of(game) is DayStatus.LOST or not self.is_done(mode, day)

    def streak_of_days(self) -> Streak:
        """Return the streak that the player sees: days in a row with any puzzle solved."""
        return self.streak(*self.series)

    def streak(self, *modes: str) -> Streak:
        """Return the streak of days in a row on which at least one of these puzzles was solved."""
        streak = Streak()
        current = 0
        previous_day = date.min
        for day, win in self._wins_on_their_day(modes):
            missed_a_day = (day - previous_day).days > 1
            if missed_a_day:
                streak = Streak(0, streak.best)
            streak = streak.after(win)  # a win with help keeps the streak, but adds no day
            previous_day = day
            # Yesterday's streak still stands, since today is not over. A win that is dated after
            # today was played under a wrong clock.
            is_today_or_yesterday = 0 <= (self.today - day).days <= 1
            if is_today_or_yesterday:
                current = streak.current
        return Streak(current, streak.best)

    def _wins_on_their_day(self, modes: Iterable[str]) -> list[tuple[date, Summary]]:
        """Return each day that was solved in time, with its best win, the oldest day first."""
        wins_by_day = defaultdict(list)
        for mode in modes:
            for day, (best, *_others) in self._games[mode].items():
                if best.won and best.day is not None:
                    wins_by_day[day].append(best)
        return [(day, max(wins_by_day[day], key=self._rank)) for day in sorted(wins_by_day)]
