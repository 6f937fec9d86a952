"""Guess my number: a search with the plain rules, in which the middle is always the best guess."""

from dataclasses import dataclass

from guess_tui.engine import seeds
from guess_tui.engine.game import Setup
from guess_tui.engine.rules import Rules
from guess_tui.engine.search import Search
from guess_tui.engine.span import USUAL_RANGE, Answer, Span
from guess_tui.engine.turn import Turn
from guess_tui.games.guessing import odds

NEARLY_BEST = 0.999999  # among millions, a float cannot tell the middle from its neighbours


@dataclass(frozen=True)
class Level(Rules[Span]):
    """A range, and the lives to search it with."""

    mode: str
    span: Span
    lives: int
    has_odds = True

    @property
    def budget(self) -> int:
        return self.lives

    def need(self, possible: Span) -> int:
        return odds.lives_needed(possible.size)

    def best_guesses(self, possible: Span) -> range:
        """An even count of numbers has two middles, and either is best."""
        return range(possible.middle, possible.low + possible.size // 2 + 1)

    def chance(self, possible: Span, left: int, guess: int) -> float:
        return odds.wins_kept(possible, left, guess) / possible.size

    def skill(self, possible: Span, left: int, guess: int) -> float:
        # On the last life nothing is left to learn for, so any possible number will do.
        if guess in (possible if left == 1 else self.best_guesses(possible)):
            return 1.0
        return min(odds.skill(possible, guess), NEARLY_BEST)

    def luck(self, turn: Turn[Span]) -> float | None:
        return odds.luck(turn)

    @property
    def setup(self) -> Setup:
        return super().setup | {"lives": self.lives}


class Dodging(Level):
    """The host has no fixed secret. It never lies, but it always keeps the larger side."""

    dodges = True

    def answer(self, possible: Span, guess: int, seed: str) -> Answer:
        below, above = possible.below(guess).size, possible.above(guess).size
        if below == above == 0:
            return Answer.CORRECT
        if below == above:
            return seeds.choose(f"{seeds.normalise(seed)}:{guess}", (Answer.LOWER, Answer.HIGHER))
        return Answer.HIGHER if above > below else Answer.LOWER

    def chance(self, possible: Span, left: int, guess: int) -> float:
        # It slips away to any number that a plan would miss.
        return float(super().chance(possible, left, guess) == 1)

    def luck(self, turn: Turn[Span]) -> None:
        return None


class Daily(Level):
    def next(self, last: Search) -> Level:
        return custom(self.span, self.lives)  # there is one a day, so the next round is practice


EASY = Level("easy", USUAL_RANGE, lives=10)
HARD = Level("hard", USUAL_RANGE, lives=5)
EXPERT = Dodging("expert", USUAL_RANGE, lives=7)
DAILY_LEVEL = Daily("daily", USUAL_RANGE, lives=7)
DIFFICULTIES = {level.mode: level for level in (EASY, HARD, EXPERT)}


def custom(span: Span | None = None, lives: int | None = None) -> Level:
    """A level of the player's own. Lives default to the fewest that make a win certain."""
    span = span or USUAL_RANGE
    return Level("custom", span, lives or odds.lives_needed(span.size))
