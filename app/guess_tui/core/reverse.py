"""Reverse: the player has the secret, and the program halves its way to it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from guess_tui.core import odds
from guess_tui.core.span import Answer, Span, Turn


@dataclass(frozen=True)
class Reverse:
    span: Span
    moves: tuple[Answer, ...] = ()

    def play(self, move: Answer) -> Self:
        return self if self.over else replace(self, moves=(*self.moves, move))

    def again(self, seed: str) -> Self:
        return replace(self, moves=())

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        turns = []
        possible = self.span
        for number, answer in enumerate(self.moves, start=1):
            turns.append(Turn(number, possible, odds.best_guess(possible), answer))
            possible = turns[-1].after
        return tuple(turns)

    @property
    def possible(self) -> Span:
        return self.turns[-1].after if self.turns else self.span

    @property
    def guess(self) -> int:
        return odds.best_guess(self.possible)

    @property
    def most_guesses(self) -> int:
        return odds.lives_needed(self.span.size)

    @property
    def won(self) -> bool:
        return Answer.CORRECT in self.moves

    @property
    def over(self) -> bool:
        return self.won or self.possible.size == 0

    def latest(self, answer: Answer) -> Turn | None:
        """When no number is left, the latest "higher" and the latest "lower" are what clash."""
        return next((turn for turn in reversed(self.turns) if turn.answer is answer), None)

    @property
    def mode(self) -> str:
        return "reverse"

    @property
    def setup(self) -> dict[str, int | str]:
        return {"low": self.span.low, "high": self.span.high}
