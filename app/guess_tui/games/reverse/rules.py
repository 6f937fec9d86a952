"""The rules of Reverse: the player has the secret, and the program always guesses the middle.

A Span is a range with both ends included. An Answer is about the guess: the player's "higher" is
Answer.TOO_LOW.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from guess_tui.engine.game import Game, Setup
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.turn import Turn
from guess_tui.games.guessing import odds


@dataclass(frozen=True)
class Reverse(Game):
    """One game: a range, and the player's answers so far. The guesses follow from those."""

    span: Span
    moves: tuple[Answer, ...] = ()
    can_undo = True
    mode = "reverse"  # the name under which its games are saved

    def play(self, move: str) -> Self:
        """Return the game after the player answers "higher", "lower" or "correct"."""
        if self.over:
            return self
        return replace(self, moves=(*self.moves, Answer(move)))

    def next_round(self, seed: str) -> Self:
        """Start again on the same range. The seed is unused, since the player picks the secret."""
        return replace(self, moves=())

    @cached_property
    def turns(self) -> tuple[Turn[Span], ...]:
        """Each guess that has been answered, with its answer."""
        turns = []
        possible = self.span
        for number, answer in enumerate(self.moves, start=1):
            turn = Turn(number, before=possible, guess=possible.middle, answer=answer)
            turns.append(turn)
            possible = turn.after
        return tuple(turns)

    @property
    def possible(self) -> Span:
        """The numbers that fit all the answers so far."""
        return self.turns[-1].after if self.turns else self.span

    @property
    def guess(self) -> int:
        """The program's current guess. After a win, it is the player's number."""
        return self.possible.middle

    @property
    def most_guesses(self) -> int:
        """The most guesses that the program can need on this range."""
        return odds.lives_needed(self.span.size)

    @property
    def won(self) -> bool:
        """Whether the program has found the player's number."""
        return Answer.CORRECT in self.moves

    @property
    def over(self) -> bool:
        """Whether the number is found, or the answers contradict each other and leave none."""
        return self.won or self.possible.size == 0

    def last_turn_with(self, answer: Answer) -> Turn[Span] | None:
        """Return the latest turn that got this answer, or None if none did."""
        return next((turn for turn in reversed(self.turns) if turn.answer is answer), None)

    @property
    def setup(self) -> Setup:
        """The values that are saved, besides the moves."""
        return {"low": self.span.low, "high": self.span.high}
