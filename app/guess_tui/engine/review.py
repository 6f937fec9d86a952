"""Marks a search: how good each guess was, and how much of the result was luck."""

from enum import Enum, auto
from typing import Any, NamedTuple

from guess_tui.engine.rules import Rules
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import Turn

SHARP_SKILL, FAIR_SKILL = 0.95, 0.7


class Grade(Enum):
    BEST = auto()
    GOOD = auto()
    LUCKY = auto()
    RISKY = auto()
    WASTEFUL = auto()
    LOST_THE_WIN = auto()


class Mark(NamedTuple):
    turn: Turn[Any]
    best: int
    skill: float
    luck: float | None  # None where nothing is left to chance
    chance_given_away: float
    on_last_life: bool
    safe_guesses: list[int]  # where a sure win was thrown away: those that would have kept it

    @property
    def flawless(self) -> bool:
        # On the last life nothing is left to learn for, so any possible number will do.
        guess = self.turn.guess
        could_win = self.on_last_life and self.luck is not None and guess in self.turn.before
        return guess == self.best or could_win

    @property
    def grade(self) -> Grade:
        if self.flawless:
            return Grade.BEST
        if self.turn.answer is Answer.CORRECT:
            return Grade.LUCKY
        if self.safe_guesses:
            return Grade.LOST_THE_WIN
        if self.skill < FAIR_SKILL or self.turn.wasted:
            return Grade.WASTEFUL
        return Grade.RISKY if self.chance_given_away else Grade.GOOD


def review(game: Search) -> list[Mark]:
    left, marks = game.rules.budget, []
    for turn in game.turns:
        marks.append(_mark(game.rules, turn, left))
        left -= game.rules.cost(turn.guess, turn.answer)
    return marks


def _mark(rules: Rules[Any], turn: Turn[Any], left: int) -> Mark:
    possible, guess = turn.before, turn.guess
    given_away = rules.best_chance(possible, left) - rules.chance(possible, left, guess)
    others = range(possible.low, possible.high + 1) if given_away == 1 else ()
    return Mark(
        turn,
        best=guess if guess in rules.best_guesses(possible) else rules.best_guess(possible),
        skill=rules.skill(possible, guess),
        luck=rules.luck(turn),
        chance_given_away=given_away,
        on_last_life=left == rules.cost(guess, Answer.CORRECT),
        safe_guesses=[other for other in others if rules.chance(possible, left, other) == 1],
    )
