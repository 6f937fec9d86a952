"""Guess my number: find the secret before the lives run out."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Final, Literal, Self

from guess_tui.core import odds, seeds
from guess_tui.core.entry import read_number
from guess_tui.core.levels import DAILY, Level, custom
from guess_tui.core.refusal import Problem, Refusal
from guess_tui.core.span import Answer, Span, Turn

HINT: Final = "hint"
Move = int | Literal["hint"]


@dataclass(frozen=True)
class Guessing:
    level: Level
    seed: str
    seeded: bool = False  # the seed was chosen by someone, not drawn at random
    moves: tuple[Move, ...] = ()

    def read(self, typed: str) -> Move:
        """The move that the player means."""
        return HINT if typed.strip().lower() in ("?", HINT) else read_number(typed, self.level.span)

    def play(self, move: Move) -> Self:
        if self.over or (move == HINT and self.hint_is_showing):
            return self
        if move != HINT and move not in self.level.span:
            raise Refusal(Problem.OUT_OF_RANGE, str(move), self.level.span)
        if move in self.guesses:
            raise Refusal(Problem.REPEATED, str(move))
        return replace(self, moves=(*self.moves, move))

    def again(self, seed: str) -> Self:
        # There is one daily puzzle a day, so the round after it is only practice.
        level = custom(DAILY.span, DAILY.lives) if self.level == DAILY else self.level
        return type(self)(level, seed)

    @property
    def guesses(self) -> list[int]:
        return [move for move in self.moves if move != HINT]

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        turns = []
        possible = self.level.span
        for number, guess in enumerate(self.guesses, start=1):
            turn = Turn(number, possible, guess, self._answer(guess, possible))
            turns.append(turn)
            possible = turn.after
        return tuple(turns)

    def _answer(self, guess: int, possible: Span) -> Answer:
        if self.level.host_dodges:
            return dodge(guess, possible, self.seed)
        secret = seeds.pick(self.seed, self.level.span)
        if guess == secret:
            return Answer.CORRECT
        return Answer.HIGHER if secret > guess else Answer.LOWER

    @property
    def secret(self) -> int:
        """A host that dodges settles at last on a number that fits all it has said."""
        return seeds.pick(self.seed, self.possible if self.level.host_dodges else self.level.span)

    @property
    def possible(self) -> Span:
        return self.turns[-1].after if self.turns else self.level.span

    @property
    def lives_left(self) -> int:
        return self.level.lives - len(self.turns)

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].answer is Answer.CORRECT

    @property
    def over(self) -> bool:
        return self.won or self.lives_left == 0

    @property
    def helped(self) -> bool:
        return HINT in self.moves

    @property
    def hint_is_showing(self) -> bool:
        return self.moves[-1:] == (HINT,)

    @property
    def best_chance(self) -> float:
        """The chance that best play wins from here."""
        return self.level.chance(odds.wins(self.possible.size, self.lives_left), self.possible)

    @property
    def skills(self) -> list[float]:
        return [odds.skill(turn.before, turn.guess) for turn in self.turns]

    @property
    def mean_skill(self) -> float:
        return sum(self.skills) / len(self.turns) if self.turns else 0.0

    def ruled_out_by(self, turn: Turn) -> Turn | None:
        """The earlier turn whose answer had already excluded this turn's guess, if any."""
        if turn.guess in turn.before:
            return None
        return next(other for other in self.turns if turn.guess not in other.after)

    @property
    def day(self) -> date | None:
        """The date of a daily puzzle."""
        return day_of(self.seed) if self.level == DAILY else None

    @property
    def mode(self) -> str:
        return self.level.name

    @property
    def setup(self) -> dict[str, int | str]:
        return {
            "low": self.level.span.low,
            "high": self.level.span.high,
            "lives": self.level.lives,
            "seed": self.seed,
            "seeded": self.seeded,
        }


def daily(day: date) -> Guessing:
    return Guessing(DAILY, f"daily-{day.isoformat()}")


def day_of(daily_seed: str) -> date:
    return date.fromisoformat(daily_seed.removeprefix("daily-"))


def dodge(guess: int, possible: Span, seed: str) -> Answer:
    """The true answer that leaves the most numbers. The seed breaks a tie."""
    below, above = possible.below(guess).size, possible.above(guess).size
    if below == above == 0:
        return Answer.CORRECT
    if below == above:
        heads = seeds.pick(f"{seeds.normalise(seed)}:{guess}", Span(0, 1))
        return Answer.HIGHER if heads else Answer.LOWER
    return Answer.HIGHER if above > below else Answer.LOWER
