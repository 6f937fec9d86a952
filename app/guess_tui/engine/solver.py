"""A search with costs of its own. One exact search over its rules gives the par and the coach."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from guess_tui.engine.rules import Rules
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import P

_needs: dict[object, int] = {}


class Puzzle(Rules[P]):
    """It tries every guess in every position. Rules that are too slow so may take shortcuts."""

    def __init_subclass__(cls) -> None:
        # A shortcut holds only for the rules that proved it, so none is ever inherited.
        super().__init_subclass__()
        for plain in (Puzzle.need, Puzzle.shape, Puzzle.worth_trying):
            if plain.__name__ not in vars(cls):
                setattr(cls, plain.__name__, plain)

    @cached_property
    def budget(self) -> int:
        """The par: the least with which a win is certain."""
        return self.need(self.start)

    def need(self, possible: P) -> int:
        shape = type(self), self.shape(possible)
        if shape not in _needs:
            guesses = self.worth_trying(possible)
            _needs[shape] = min(self.need_with(possible, guess) for guess in guesses)
        return _needs[shape]

    def shape(self, possible: P) -> object:
        """Positions of one shape have one need, which is then found only once."""
        return self, possible

    def worth_trying(self, possible: P) -> Sequence[int]:
        """Some guesses, of which at least one is best."""
        return range(possible.low, possible.high + 1)

    def in_balance(self, possible: P) -> Sequence[int]:
        """The two possible numbers where the answers are most alike in need.

        Only they are worth trying if some possible number is a best guess, and if a higher one
        never makes "too high" easier, nor "too low" harder.
        """

        def leans_high(guess: int) -> bool:
            too_high = self.need_after(possible, guess, Answer.LOWER)
            return too_high >= self.need_after(possible, guess, Answer.HIGHER)

        guesses = possible.numbers
        balance = bisect_left(guesses, True, key=leans_high)
        return guesses[max(0, balance - 1) : balance + 1]

    def best_guesses(self, possible: P) -> list[int]:
        guesses = range(possible.low, possible.high + 1)
        need = self.need(possible)
        return [guess for guess in guesses if self.need_with(possible, guess) == need]

    def chance(self, possible: P, left: int, guess: int) -> float:
        """Only a sure win counts."""
        return float(self.need_with(possible, guess) <= left)

    def best_chance(self, possible: P, left: int) -> float:
        return float(self.need(possible) <= left)

    def skill(self, possible: P, left: int, guess: int) -> float:
        tells_something = possible.low <= guess <= possible.high
        return float(tells_something and self.need_with(possible, guess) == self.need(possible))
