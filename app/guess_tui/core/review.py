"""Marks a search: how much of it was skill, and how much was luck."""

from typing import Any, NamedTuple

from guess_tui.core.search import Search
from guess_tui.core.span import Answer
from guess_tui.core.turn import Turn


class Mark(NamedTuple):
    turn: Turn[Any]
    best: int
    skill: float
    luck: float | None  # None where nothing is left to chance
    chance_given_away: float
    on_last_life: bool

    @property
    def flawless(self) -> bool:
        # On the last life nothing is left to learn for, so any possible number will do.
        guess = self.turn.guess
        return guess == self.best or (self.on_last_life and guess in self.turn.before)


def review(game: Search) -> list[Mark]:
    rules, left, marks = game.rules, game.rules.budget, []
    for turn, skill in zip(game.turns, game.skills, strict=True):
        possible, guess = turn.before, turn.guess
        mark = Mark(
            turn,
            best=guess if guess in rules.best_guesses(possible) else rules.best_guess(possible),
            skill=skill,
            luck=rules.luck(turn),
            chance_given_away=rules.best_chance(possible, left)
            - rules.chance(possible, left, guess),
            on_last_life=left == rules.cost(guess, Answer.CORRECT),
        )
        marks.append(mark)
        left -= rules.cost(guess, turn.answer)
    return marks
