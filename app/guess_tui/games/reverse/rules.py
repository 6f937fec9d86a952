"""The program always guesses the middle of what the answers leave."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from guess_tui.engine.game import Game, Setup
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.turn import Turn
from guess_tui.games.guessing import odds


@dataclass(frozen=True)
class Reverse(Game):
    """A range, and the player's answers so far."""

    span: Span
    moves: tuple[Answer, ...] = ()
    can_undo = True
    mode = "reverse"

    def play(self, move: str) -> Self:
        return self if self.over else replace(self, moves=(*self.moves, Answer(move)))

    def next_round(self, seed: str) -> Self:
        return replace(self, moves=())

    @cached_property
    def turns(self) -> tuple[Turn[Span], ...]:
        turns = []
        possible = self.span
        for number, answer in enumerate(self.moves, start=1):
            turns.append(Turn(number, possible, possible.middle, answer))
            possible = turns[-1].after
        return tuple(turns)

    @property
    def possible(self) -> Span:
        return self.turns[-1].after if self.turns else self.span

    @property
    def guess(self) -> int:
        return self.possible.middle

    @property
    def most_guesses(self) -> int:
        return odds.lives_needed(self.span.size)

    @property
    def won(self) -> bool:
        return Answer.CORRECT in self.moves

    @property
    def over(self) -> bool:
        return self.won or self.possible.size == 0

    def latest(self, answer: Answer) -> Turn[Span] | None:
        """When no number is left, the latest "higher" and the latest "lower" are what clash."""
        return next((turn for turn in reversed(self.turns) if turn.answer is answer), None)

    @property
    def setup(self) -> Setup:
        return {"low": self.span.low, "high": self.span.high}
