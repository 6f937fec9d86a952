"""Marks a search: how good each guess was, and how much of the result was luck."""

from enum import StrEnum
from itertools import zip_longest
from typing import Any, NamedTuple

from guess_tui.engine.rules import Rules
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import Turn

FAIR_SKILL = 0.7


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    LUCKY = "lucky"
    RISKY = "risky"
    WASTEFUL = "wasteful"
    LOST_THE_WIN = "lost the win"
    ALREADY_LOST = "already lost"


class Mark(NamedTuple):
    turn: Turn[Any]
    skill: float | None  # None once no win was left
    best: int | None = None  # None then too, and where it is held back
    luck: float | None = None  # None where nothing is left to chance
    chance_given_away: float = 0.0
    safe_guesses: list[int] = []  # where a sure win was thrown away: those that would have kept it

    @property
    def grade(self) -> Grade:
        if self.skill is None:
            return Grade.ALREADY_LOST
        if self.skill == 1:
            return Grade.BEST
        if self.turn.answer is Answer.CORRECT:
            return Grade.LUCKY
        if self.chance_given_away == 1:
            return Grade.LOST_THE_WIN
        if self.skill < FAIR_SKILL:
            return Grade.WASTEFUL
        return Grade.RISKY if self.chance_given_away else Grade.GOOD


def review(game: Search, hold_back: bool = False) -> list[Mark]:
    """`hold_back` leaves out every guess that the player has not found alone."""
    marks = [
        Mark(turn, None) if skill is None else _mark(game.rules, turn, left, skill)
        for turn, left, skill in zip_longest(game.turns, game.purses[:-1], game.skills)
    ]
    return [
        mark._replace(best=None, safe_guesses=[]) if hold_back and mark.skill != 1 else mark
        for mark in marks
    ]


def _mark(rules: Rules[Any], turn: Turn[Any], left: int, skill: float) -> Mark:
    possible, guess = turn.before, turn.guess
    given_away = rules.best_chance(possible, left) - rules.chance(possible, left, guess)
    others = range(possible.low, possible.high + 1) if given_away == 1 else ()
    return Mark(
        turn,
        skill,
        best=guess if skill == 1 else rules.best_guess(possible),
        luck=rules.luck(turn),
        chance_given_away=given_away,
        safe_guesses=[other for other in others if rules.chance(possible, left, other) == 1],
    )
