"""Marks a search: how good each guess was, and how much of the result was luck."""

from enum import Enum, auto
from itertools import zip_longest
from typing import Any, NamedTuple

from guess_tui.engine.rules import NO_WAY, Rules
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import Possible, Turn

FAIR_SKILL = 0.7


class Grade(Enum):
    BEST = auto()
    GOOD = auto()
    LUCKY = auto()
    RISKY = auto()
    WASTEFUL = auto()
    LOST_THE_WIN = auto()
    ALREADY_LOST = auto()


class Sum(NamedTuple):
    """What a guess comes to, if its answer is the worst."""

    guess: int
    cost: int
    part: Possible | None  # what it leaves. None if it must be correct.
    total: int | None  # None if it loses at once


def sum_for(rules: Rules[Any], turn: Turn[Any], guess: int) -> Sum:
    """Of this guess, in the place of the turn's own."""
    needs = {answer: rules.need_after(turn.before, guess, answer) for answer in Answer}
    worst = max(needs, key=lambda answer: (needs[answer], (guess, answer) == turn[2:]))
    part = None if worst is Answer.CORRECT else turn.before.after(guess, worst)
    return Sum(
        guess, rules.cost(guess, worst), part, None if needs[worst] >= NO_WAY else needs[worst]
    )


class Mark(NamedTuple):
    turn: Turn[Any]
    left: int  # the lives, or coins, before it
    skill: float | None  # None once no win was left
    best: int | None = None  # None then too, and where it is held back
    luck: float | None = None  # None where nothing is left to chance
    chance_given_away: float = 0.0
    safe_guesses: list[int] = []  # where a sure win was thrown away: those that would have kept it
    is_held_back: bool = False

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
        Mark(turn, left, None) if skill is None else _mark(game.rules, turn, left, skill)
        for turn, left, skill in zip_longest(game.turns, game.purses[:-1], game.skills)
    ]
    if not hold_back:
        return marks
    return [
        mark._replace(
            best=mark.best if mark.skill == 1 else None, safe_guesses=[], is_held_back=True
        )
        for mark in marks
    ]


def turning_point(marks: list[Mark]) -> Mark:
    """The guess that gave most away, or else the first."""
    return max(marks, key=lambda mark: mark.chance_given_away)


def _mark(rules: Rules[Any], turn: Turn[Any], left: int, skill: float) -> Mark:
    possible, guess = turn.before, turn.guess
    given_away = rules.best_chance(possible, left) - rules.chance(possible, left, guess)
    others = range(possible.low, possible.high + 1) if given_away == 1 else ()
    return Mark(
        turn,
        left,
        skill,
        best=guess if skill == 1 else rules.best_guess(possible),
        luck=rules.luck(turn),
        chance_given_away=given_away,
        safe_guesses=[other for other in others if rules.chance(possible, left, other) == 1],
    )
