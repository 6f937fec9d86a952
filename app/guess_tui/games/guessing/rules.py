"""The rules of Guess my number: every guess costs a life, and the middle is always the best one.

The host is the program, which answers the guesses. `possible` is the range that still holds the
secret, and the budget is the lives. A seed is any text, from which choices that look random are
made. engine/rules.py describes each method that a Level overrides.
"""

from dataclasses import dataclass

from guess_tui.engine import seeds
from guess_tui.engine.game import Setup
from guess_tui.engine.rules import Rules
from guess_tui.engine.span import USUAL_RANGE, Answer, Span
from guess_tui.engine.turn import Turn
from guess_tui.games.guessing import odds

# The highest skill of a guess that is not the best. Among millions of numbers, rounding would
# otherwise give the middle's neighbours a skill of 1 too.
NEARLY_BEST = 0.999999


@dataclass(frozen=True)
class Level(Rules[Span]):
    """A range, and the lives to search it with. The host picks its secret at the start."""

    mode: str  # the name under which its games are saved, such as "hard"
    span: Span
    lives: int
    shows_win_chance = True

    @property
    def budget(self) -> int:
        return self.lives

    def worst_case_cost(self, possible: Span) -> int:
        """Return the fewest lives with which a win is certain."""
        return odds.lives_needed(possible.size)

    def best_guesses(self, possible: Span) -> range:
        """Return the middle number, or both middle numbers if there is an even count of them."""
        upper_middle = possible.low + possible.size // 2
        return range(possible.middle, upper_middle + 1)

    def win_chance(self, possible: Span, budget_left: int, guess: int) -> float:
        return odds.secrets_found_with(possible, budget_left, guess) / possible.size

    def skill(self, possible: Span, budget_left: int, guess: int) -> float:
        """Rate a guess from 0 to 1 by how much it can be expected to narrow the range."""
        all_equal = self.all_guesses_are_equal(possible, budget_left)
        best = possible if all_equal else self.best_guesses(possible)
        if guess in best:
            return 1.0
        return min(odds.skill(possible, guess), NEARLY_BEST)

    def all_guesses_are_equal(self, possible: Span, budget_left: int) -> bool:
        # On the last life no later guess can use the answer. Of two numbers, both are the middle.
        return budget_left == 1 or possible.size <= 2

    def luck(self, turn: Turn[Span]) -> float | None:
        return odds.luck(turn)

    @property
    def setup(self) -> Setup:
        return super().setup | {"lives": self.lives}


class AdversarialLevel(Level):
    """A level whose host fixes no secret. It gives the true answer that leaves most numbers."""

    is_adversarial = True

    def answer(self, possible: Span, guess: int, seed: str) -> Answer:
        numbers_below = possible.below(guess).size
        numbers_above = possible.above(guess).size
        if numbers_above > numbers_below:
            return Answer.TOO_LOW
        if numbers_below > numbers_above:
            return Answer.TOO_HIGH
        if numbers_below == 0:
            return Answer.CORRECT  # the guess is the only number left
        # The two sides are equal, so the seed decides. A replay then gets the same answer.
        return seeds.choose(f"{seeds.normalise(seed)}:{guess}", (Answer.TOO_HIGH, Answer.TOO_LOW))

    def win_chance(self, possible: Span, budget_left: int, guess: int) -> float:
        """Return 1 or 0. If there is one secret that the player would miss, the host takes it."""
        finds_every_secret = super().win_chance(possible, budget_left, guess) == 1
        return 1.0 if finds_every_secret else 0.0

    def luck(self, turn: Turn[Span]) -> None:
        return None


class DailyLevel(Level):
    """The level of the daily puzzle."""

    def next_rules(self, won: bool, helped: bool, seed: str) -> Level:
        """Return a practice level of the same size, since there is only one daily puzzle a day."""
        return custom(self.span, self.lives)


DAILY_LEVEL = DailyLevel("daily", USUAL_RANGE, lives=7)


def custom(span: Span | None = None, lives: int | None = None) -> Level:
    """Return a level of the player's own. By default it has just enough lives for a certain win."""
    span = span or USUAL_RANGE
    return Level("custom", span, lives or odds.lives_needed(span.size))
