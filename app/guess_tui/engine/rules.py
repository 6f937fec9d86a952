"""The rules of a search: what a guess costs, how the host answers, and which guess is best.

The host is the program, in its role as the keeper of the secret. The defaults here are the rules of
Guess my number, and a brain teaser overrides the ones that it changes.

A search is a game in which the player guesses that secret. Its budget is the lives or coins that
guesses are paid with, and its seed is the text that picks the secret. `possible` is the numbers
that the secret can still be.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, cast

from guess_tui.engine import seeds
from guess_tui.engine.game import Setup
from guess_tui.engine.span import Answer, Span, true_answer
from guess_tui.engine.turn import P, Turn

# Two special costs. They are numbers, so that max() and min() treat them rightly.
IMPOSSIBLE_ANSWER = -1  # below every real cost: no secret that is left would give this answer
UNWINNABLE = 10**15  # above every real cost: this answer loses the game at once


class Rules(ABC, Generic[P]):
    """The rules of one level or puzzle. `P` is its way of tracking the numbers still possible."""

    mode: str  # the name under which its games are saved and counted
    span: Span  # the numbers that may be guessed
    is_adversarial = False  # True if the host fixes no secret, and gives the hardest true answer
    allows_repeats = False  # whether the same number may be guessed twice
    shows_win_chance = False  # whether the chance of winning is shown during play
    offers_solution = False  # whether a perfect game can be shown after a loss

    # Playing

    @property
    def start(self) -> P:
        """The numbers that are possible before the first guess."""
        return cast(P, self.span)

    @property
    @abstractmethod
    def budget(self) -> int:
        """The lives or coins that the player starts with."""

    def cost(self, guess: int, answer: Answer) -> int:
        """Return the lives or coins that a guess takes when it gets this answer."""
        return 1

    def cost_of_a_miss(self, guess: int) -> int:
        """Return the least that the guess costs if it is wrong."""
        return min(self.cost(guess, Answer.TOO_LOW), self.cost(guess, Answer.TOO_HIGH))

    def is_lost(self, possible: P) -> bool:
        """Return whether a rule other than the budget has ended the game.

        In the teaser Eggs, for example, each guess that is too high breaks an egg, and breaking the
        last one loses.
        """
        return False

    def bot_facts(self, possible: P) -> dict[str, object]:
        """Return the extra arguments that a bot (a learner's function that plays) may ask for."""
        return {}

    def secret(self, possible: P, seed: str) -> int:
        """Return the secret, which the seed picks.

        An adversarial host picks it only at the end, from the numbers that fit all its answers.
        """
        candidates = possible if self.is_adversarial else self.start
        return seeds.choose(seed, candidates.numbers)

    def answer(self, possible: P, guess: int, seed: str) -> Answer:
        """Return the host's answer to a guess."""
        return true_answer(guess, self.secret(possible, seed))

    # Judging guesses, for hints and the review. These methods get only what the player knows, and
    # never the seed, so they cannot cheat.

    @abstractmethod
    def worst_case_cost(self, possible: P) -> int:
        """Return the fewest lives or coins with which a win is certain from here."""

    def worst_case_cost_of(self, possible: P, guess: int) -> int:
        """Return the fewest lives or coins with which a win is certain, if this guess is next."""
        return max(self.cost_with_answer(possible, guess, answer) for answer in Answer)

    def cost_with_answer(self, possible: P, guess: int, answer: Answer) -> int:
        """Return the cost of this guess and answer, plus the worst-case cost of what is left."""
        if answer is Answer.CORRECT:
            return self.cost(guess, answer) if guess in possible else IMPOSSIBLE_ANSWER
        remaining = possible.after(guess, answer)
        if remaining.size == 0:
            return IMPOSSIBLE_ANSWER
        if self.is_lost(remaining):
            return UNWINNABLE
        return self.cost(guess, answer) + self.worst_case_cost(remaining)

    @abstractmethod
    def best_guesses(self, possible: P) -> Sequence[int]:
        """Return every guess that no other guess beats, from low to high."""

    def best_guess(self, possible: P) -> int:
        """Return the middle one of the best guesses, or the lower of two middle ones."""
        best = self.best_guesses(possible)
        return best[(len(best) - 1) // 2]

    @abstractmethod
    def win_chance(self, possible: P, budget_left: int, guess: int) -> float:
        """Return the chance of winning with this guess, and perfect play after it."""

    def best_chance(self, possible: P, budget_left: int) -> float:
        """Return the chance of winning with perfect play."""
        return self.win_chance(possible, budget_left, self.best_guess(possible))

    @property
    def chance_at_start(self) -> float:
        """The chance that perfect play wins a new game."""
        return self.best_chance(self.start, self.budget)

    @abstractmethod
    def skill(self, possible: P, budget_left: int, guess: int) -> float:
        """Rate a guess from 0, which is useless, to 1, which only a best guess gets."""

    def all_guesses_are_equal(self, possible: P, budget_left: int) -> bool:
        """Return whether every possible number is a best guess, so that choosing takes no skill."""
        return all(self.skill(possible, budget_left, guess) == 1 for guess in possible.numbers)

    def luck(self, turn: Turn[P]) -> float | None:
        """Return how much better (above 0) or worse the answer was than the guess could expect.

        Return None in a game that has no luck.
        """
        return None

    # Saving, and playing again

    @property
    def setup(self) -> Setup:
        """The values that are saved to rebuild these rules."""
        return {"low": self.span.low, "high": self.span.high}

    def next_rules(self, won: bool, helped: bool, seed: str) -> "Rules[Any]":
        """Return the rules of the next round, given the result and the seed of the last one.

        `helped` means that the player took a hint, and could still win this puzzle without help.
        """
        return self
