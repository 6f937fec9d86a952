"""Finds perfect play for any rules, by minimax.

The player picks the guess whose worst answer costs least, and the host picks that worst answer.
Trying every guess and answer gives the exact budget that a puzzle needs, and its hints and review.

The host is the program, which answers the guesses. The budget is the player's lives or coins. A
position (`possible`, of type P) is what the player knows at one moment: the numbers that are still
possible. `worst_case_cost_of` and `cost_with_answer` come from Rules. They add the cost of a guess
to the `worst_case_cost` of what it leaves, and that is the recursion.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from guess_tui.engine.rules import Rules
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import P

_cached_costs: dict[object, int] = {}


class MinimaxRules(Rules[P]):
    """Rules whose budget and best guesses are found by trying every guess in every position.

    If that is too slow, a subclass can override `cache_key`, `candidate_guesses` or
    `worst_case_cost` with a shortcut.
    """

    offers_solution = True

    def __init_subclass__(cls) -> None:
        """Stop a subclass from inheriting its parent's shortcuts, which may be wrong for it."""
        super().__init_subclass__()
        for name in ("worst_case_cost", "cache_key", "candidate_guesses"):
            has_its_own = name in vars(cls)
            if not has_its_own:
                setattr(cls, name, getattr(MinimaxRules, name))

    @cached_property
    def budget(self) -> int:
        """The fewest lives or coins with which a win is certain."""
        return self.worst_case_cost(self.start)

    def worst_case_cost(self, possible: P) -> int:
        """Return the fewest lives or coins with which a win is certain from this position."""
        key = (type(self), self.cache_key(possible))
        if key not in _cached_costs:
            guesses = self.candidate_guesses(possible)
            _cached_costs[key] = min(self.worst_case_cost_of(possible, guess) for guess in guesses)
        return _cached_costs[key]

    def cache_key(self, possible: P) -> object:
        """Return the key under which a position's cost is cached. Equal keys mean equal costs."""
        return self, possible

    def candidate_guesses(self, possible: P) -> Sequence[int]:
        """Return the guesses that the solver must try. At least one best guess is among them."""
        return range(possible.low, possible.high + 1)

    def balanced_guesses(self, possible: P) -> Sequence[int]:
        """Return the two neighbouring guesses where "too high" and "too low" cost most alike.

        A subclass may use these as its `candidate_guesses` if two things hold: some number that is
        still possible is a best guess, and raising the guess never makes "too high" cheaper or
        "too low" dearer.
        """

        def too_high_costs_more(guess: int) -> bool:
            if_too_high = self.cost_with_answer(possible, guess, Answer.TOO_HIGH)
            if_too_low = self.cost_with_answer(possible, guess, Answer.TOO_LOW)
            return if_too_high >= if_too_low

        guesses = possible.numbers
        # A binary search for the first guess at which the test turns from False to True.
        tipping_point = bisect_left(guesses, True, key=too_high_costs_more)
        just_before = max(0, tipping_point - 1)
        return guesses[just_before : tipping_point + 1]

    def best_guesses(self, possible: P) -> list[int]:
        """Return every guess whose worst case costs no more than any other's, from low to high."""
        guesses = range(possible.low, possible.high + 1)
        least = self.worst_case_cost(possible)
        return [guess for guess in guesses if self.worst_case_cost_of(possible, guess) == least]

    def win_chance(self, possible: P, budget_left: int, guess: int) -> float:
        """Return 1 or 0. The host gives the worst answer, so a win is certain or impossible."""
        return 1.0 if self.worst_case_cost_of(possible, guess) <= budget_left else 0.0

    def best_chance(self, possible: P, budget_left: int) -> float:
        return 1.0 if self.worst_case_cost(possible) <= budget_left else 0.0

    def skill(self, possible: P, budget_left: int, guess: int) -> float:
        """Return 1 for a best guess, and 0 for any other."""
        if not possible.low <= guess <= possible.high:
            return 0.0  # it may be free, but its answer is already known
        is_best = self.worst_case_cost_of(possible, guess) == self.worst_case_cost(possible)
        return 1.0 if is_best else 0.0
