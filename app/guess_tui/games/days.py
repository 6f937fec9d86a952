"""Puzzles of the day. A series says what its puzzle is on a date, and the rest follows here."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

from guess_tui.engine.game import Setup, Summary
from guess_tui.engine.records import Streak
from guess_tui.engine.rules import Rules
from guess_tui.engine.search import HINT, SOLUTION, Search
from guess_tui.games.request import Request

KEY = re.compile(r"[a-z-]+-(?P<day>\d{4}-\d\d-\d\d)(-(?P<attempt>[1-9]\d{0,6}))?")


class Series(NamedTuple):
    mode: str  # under which its games are saved
    name: str  # in the statistics' JSON
    title: str  # one word
    request: Request  # which opens one, given its date
    puzzle_on: Callable[[date], Rules[Any]]
    can_retry: bool  # whether a day may be tried until it is solved

    @property
    def command_line(self) -> str:
        return " ".join(filter(None, [self.request.command, self.request.name]))

    def game(self, day: date, attempt: int = 1) -> "DayGame":
        key = f"{self.mode}-{day}" + f"-{attempt}" * self.can_retry
        return DayGame(self.puzzle_on(day), key, series=self, day=day, attempt=attempt)

    def restore(self, setup: Setup) -> "DayGame":
        parts = KEY.fullmatch(setup["seed"])
        assert parts
        game = self.game(date.fromisoformat(parts["day"]), int(parts["attempt"] or 1))
        return replace(game, hinted="hinted" in setup, late="late" in setup)


@dataclass(frozen=True, kw_only=True)
class DayGame(Search):
    """One try at a day's puzzle. Its key is its seed."""

    series: Series
    day: date
    attempt: int = 1
    hinted: bool = False  # in an earlier try
    late: bool = False  # it was begun on a later day

    @property
    def mode(self) -> str:
        return self.series.mode

    @property
    def key(self) -> str:
        return self.seed

    @property
    def setup(self) -> Setup:
        tries = {"day": str(self.day), "attempt": self.attempt} if self.series.can_retry else {}
        marks = {name: True for name in ("hinted", "late") if getattr(self, name)}
        return super().setup | tries | marks

    @property
    def helped(self) -> bool:
        return self.hinted or super().helped

    @property
    def ends_the_day(self) -> bool:
        return self.won or (self.over and not self.series.can_retry)

    @cached_property
    def summary(self) -> Summary:
        summary = super().summary
        return summary._replace(unaided=False) if self.late else summary._replace(day=self.day)

    def solution(self) -> Search:
        """After a loss it is the next try's, since the seed may break the host's ties."""
        return (
            self.again("").solution() if self.over and not self.ends_the_day else super().solution()
        )

    def begun_on(self, today: date) -> Self:
        return replace(self, late=self.day < today)

    def again(self, seed: str) -> Search:
        if self.ends_the_day:
            return super().again(seed)
        # A hint must not become free by losing on purpose. One gives nothing once no win is left.
        asked = replace(self, moves=self.moves[: (*self.moves, HINT).index(HINT)])
        hinted = self.hinted or SOLUTION in self.moves or asked.best_chance > 0
        return replace(self.series.game(self.day, self.attempt + 1), hinted=hinted)


class Standing(IntEnum):
    UNTRIED, BEGUN, LOST, SOLVED = range(4)


def _merit(game: Summary) -> tuple[Standing, bool, bool]:
    standing = {None: Standing.BEGUN, False: Standing.LOST, True: Standing.SOLVED}[game.won]
    return standing, game.day is not None, game.unaided


class Calendar:
    """A day may have many games, from many devices. It counts once, and stands as the best."""

    def __init__(self, games: Iterable[Summary], series: Mapping[str, Series], today: date) -> None:
        self.series, self.today = series, today
        self._days: dict[str, dict[date, list[Summary]]] = {m: defaultdict(list) for m in series}
        for game in sorted((it for it in games if it.mode in series), key=_merit, reverse=True):
            if parts := KEY.match(game.key):
                with suppress(ValueError):
                    self._days[game.mode][date.fromisoformat(parts["day"])].append(game)

    def games(self, mode: str, day: date) -> list[Summary]:
        """The best first."""
        return self._days[mode].get(day, [])

    def standing(self, mode: str, day: date) -> Standing:
        return next((_merit(game)[0] for game in self.games(mode, day)), Standing.UNTRIED)

    def is_done(self, mode: str, day: date) -> bool:
        enough = Standing.SOLVED if self.series[mode].can_retry else Standing.LOST
        return self.standing(mode, day) >= enough

    def outdone(self) -> set[str]:
        """The keys of the games that a better one leaves no place for. Lost tries still count."""
        return {
            game.key
            for mode, days in self._days.items()
            for day, (_, *others) in days.items()
            for game in others
            if not self.series[mode].can_retry
            or (self.is_done(mode, day) and _merit(game)[0] is not Standing.LOST)
        }

    def streak(self, mode: str) -> Streak:
        """A day that ends unsolved ends it. Today has not ended."""
        solved = {
            day: best for day, (best, *_) in self._days[mode].items() if best.won and best.day
        }
        streak, current, before = Streak(), 0, date.min
        for day in sorted(solved):
            if (day - before).days > 1:
                streak = Streak(0, streak.best)
            streak, before = streak.after(solved[day]), day
            if 0 <= (self.today - day).days <= 1:  # a later date was played under a wrong clock
                current = streak.current
        return Streak(current, streak.best)
