"""A search with costs of its own. One exact search over its rules gives the par and the coach."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from guess_tui.core.game import Setup
from guess_tui.core.request import Dealer, Request
from guess_tui.core.rules import Rules
from guess_tui.core.span import Answer
from guess_tui.core.turn import P

_needs: dict[object, int] = {}


class Puzzle(Rules[P]):
    @cached_property
    def budget(self) -> int:
        """The par: the least with which a win is certain."""
        return self.need(self.start)

    def need(self, possible: P) -> int:
        """What it takes to be sure of a win from here."""
        position = (self, possible)
        if position not in _needs:
            guesses = range(possible.low, possible.high + 1)
            _needs[position] = min(self.need_with(possible, guess) for guess in guesses)
        return _needs[position]

    def need_with(self, possible: P, guess: int) -> int:
        """The same, if this is the next guess and its answer is the worst."""
        return max(need for need, *_ in self.outcomes(possible, guess))

    def outcomes(self, possible: P, guess: int) -> Iterator[tuple[int, int, Answer]]:
        """For each answer that could come: what it costs in all, and the numbers that it leaves."""
        for answer in (Answer.HIGHER, Answer.LOWER):
            after = possible.after(guess, answer)
            if after.size:
                yield self.cost(guess, answer) + self.need(after), after.size, answer
        if guess in possible:
            yield self.cost(guess, Answer.CORRECT), 0, Answer.CORRECT

    def best_guesses(self, possible: P) -> list[int]:
        guesses = range(possible.low, possible.high + 1)
        return [guess for guess in guesses if self.chance(possible, self.need(possible), guess)]

    def chance(self, possible: P, left: int, guess: int) -> float:
        """Only a sure win counts."""
        return float(self.need_with(possible, guess) <= left)

    def skill(self, possible: P, guess: int) -> float:
        need = self.need_with(possible, guess)
        return self.need(possible) / need if need else 1.0

    @classmethod
    def chosen(cls, request: Request, dealer: Dealer) -> "Puzzle[Any] | None":
        return cls()

    @classmethod
    def restore(cls, mode: str, setup: Setup) -> "Puzzle[Any]":
        return cls()
