"""Marks a guessing game: how much of it was skill, and how much was luck."""

from dataclasses import dataclass

from guess_tui.core import odds
from guess_tui.core.guessing import Guessing
from guess_tui.core.levels import Level
from guess_tui.core.span import Turn


@dataclass(frozen=True)
class Mark:
    turn: Turn
    best: int
    skill: float
    luck: float | None  # None against a host that dodges, where nothing is left to chance
    chance_given_away: float
    on_last_life: bool

    @property
    def flawless(self) -> bool:
        # On the last life nothing is left to learn for, so any possible number will do.
        guess = self.turn.guess
        return guess == self.best or (self.on_last_life and guess in self.turn.before)


def mark(turn: Turn, level: Level) -> Mark:
    possible, lives = turn.before, level.lives - turn.number + 1
    best_chance = level.chance(odds.wins(possible.size, lives), possible)
    chance_kept = level.chance(odds.wins_kept(possible, lives, turn.guess), possible)
    # An even count of numbers has two middles, and either is the best guess.
    in_the_middle = abs(2 * turn.guess - possible.low - possible.high) <= 1
    return Mark(
        turn,
        best=turn.guess if in_the_middle else odds.best_guess(possible),
        skill=odds.skill(possible, turn.guess),
        luck=None if level.host_dodges else odds.luck(turn),
        chance_given_away=best_chance - chance_kept,
        on_last_life=lives == 1,
    )


def review(game: Guessing) -> list[Mark]:
    return [mark(turn, game.level) for turn in game.turns]
