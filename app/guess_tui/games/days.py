"""The puzzles of the day, and all the rules for trying one.

A series gives one puzzle for each date, the same for everyone. There are three: the daily puzzle,
today's teaser and today's Market. A try is one game at one day's puzzle. The daily puzzle allows a
single try, and the other two may be tried until they are solved.

A try is a Search: a game in which the player guesses the program's number. Its seed is the text
that picks the secret, and its setup is the dictionary of values that it is saved with.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple, Self

from guess_tui.engine.game import Setup, Summary
from guess_tui.engine.rules import Rules
from guess_tui.engine.search import Search
from guess_tui.games.request import Request

# The name that a try is saved under, such as "daily-2026-12-29" or "market-day-2026-12-29-2".
KEY = re.compile(r"[a-z-]+-(?P<day>\d{4}-\d\d-\d\d)(-(?P<attempt>[1-9]\d{0,6}))?")


class Series(NamedTuple):
    """One kind of puzzle of the day."""

    mode: str  # the name under which its games are saved
    name: str  # its name in the JSON of the statistics
    title: str  # one word, for the calendar
    request: Request  # opens one of its puzzles, once a date is added
    puzzle_on: Callable[[date], Rules[Any]]
    can_retry: bool  # whether a day may be tried again after a loss

    @property
    def command_line(self) -> str:
        """The words after `guess-tui` that open it, such as "teaser market"."""
        words = [self.request.command, self.request.name]
        return " ".join(word for word in words if word)

    def game(self, day: date, attempt: int = 1) -> "DayGame":
        """Return a new try at the puzzle of this day."""
        key = f"{self.mode}-{day}-{attempt}" if self.can_retry else f"{self.mode}-{day}"
        return DayGame(self.puzzle_on(day), seed=key, series=self, day=day, attempt=attempt)

    def restore(self, setup: Setup) -> "DayGame":
        """Rebuild a saved try as it was before its first move."""
        key = KEY.fullmatch(setup["seed"])
        assert key
        game = self.game(date.fromisoformat(key["day"]), int(key["attempt"] or 1))
        return replace(game, helped_earlier="hinted" in setup, late="late" in setup)


@dataclass(frozen=True, kw_only=True)
class DayGame(Search):
    """One try at a day's puzzle. Its key is also its seed, so everyone gets the same game."""

    series: Series
    day: date
    attempt: int = 1  # which try this is
    helped_earlier: bool = False  # an earlier try took a hint or showed the solution
    late: bool = False  # it was begun after its day, so it adds nothing to a streak

    @property
    def mode(self) -> str:
        return self.series.mode

    @property
    def key(self) -> str:
        return self.seed

    @property
    def setup(self) -> Setup:
        """The values that are saved. `Series.restore` reads the day and the try from the seed."""
        setup = super().setup
        if self.series.can_retry:
            setup["day"] = str(self.day)
            setup["attempt"] = self.attempt
        if self.helped_earlier:
            setup["hinted"] = True
        if self.late:
            setup["late"] = True
        return setup

    @property
    def helped(self) -> bool:
        return self.helped_earlier or super().helped

    @property
    def ends_the_day(self) -> bool:
        """Whether no further try may follow: this one was won, or it was the only one allowed."""
        return self.won or (self.over and not self.series.can_retry)

    @cached_property
    def summary(self) -> Summary:
        """The result for the statistics. A late try gets no day, and so joins no streak."""
        if self.late:
            return super().summary._replace(unaided=False)
        return super().summary._replace(day=self.day)

    def solution(self) -> Search:
        """Return a perfect game. After a lost try, it is the one that would win the next try.

        Each try has its own seed, and the seed decides between answers that are equally hard.
        """
        if self.over and not self.ends_the_day:
            return self.next_try().solution()
        return super().solution()

    def begun_on(self, today: date) -> Self:
        """Return this try, marked as late if its day has passed."""
        return replace(self, late=self.day < today)

    def next_round(self, seed: str) -> Search:
        """Return the game for "Play again?": the next try, or practice if the day is done."""
        return super().next_round(seed) if self.ends_the_day else self.next_try()

    def next_try(self) -> "DayGame":
        """Start the puzzle again. Help carries over, or losing on purpose would make hints free."""
        was_helped = self.helped_earlier or self.saw_solution or self.had_useful_hint()
        return replace(self.series.game(self.day, self.attempt + 1), helped_earlier=was_helped)


class Try(NamedTuple):
    """A try and the key that it is saved under. An imported copy's key differs from its game's."""

    key: str
    game: DayGame


def try_to_open(puzzle: DayGame, saved: Sequence[Try], today: date, shows_last_try: bool) -> Try:
    """Choose what a player gets who opens a day's puzzle: a saved try, or a new one.

    `saved` holds the tries at that day, the best result first. With `shows_last_try`, a lost try
    is shown again instead of starting the next one.
    """
    if not saved:
        return Try(puzzle.key, puzzle.begun_on(today))
    best = saved[0]
    if best.game.ends_the_day:
        return best
    unfinished = [each for each in saved if not each.game.over]
    latest = max(unfinished or saved, key=lambda each: each.game.attempt)
    if unfinished or shows_last_try:
        return latest
    next_try = latest.game.next_try().begun_on(today)
    return Try(next_try.key, next_try)


def offers_solution(game: Search, today: date) -> bool:
    """Return whether the player may see the solution.

    A day's puzzle offers it once its day is over. Any other brain teaser offers it after a loss.
    """
    if isinstance(game, DayGame):
        return game.day < today
    return game.rules.offers_solution and game.over and not game.won


def hides_best_guesses(game: DayGame, is_day_done: bool) -> bool:
    """Return whether the review must keep the best guesses secret, to leave a next try unspoilt."""
    return not is_day_done and not game.saw_solution
