"""The levels of the guessing game."""

from dataclasses import dataclass

from guess_tui.core import odds
from guess_tui.core.span import Span

USUAL_RANGE = Span(1, 100)


@dataclass(frozen=True)
class Level:
    name: str
    span: Span
    lives: int

    @property
    def host_dodges(self) -> bool:
        """On Expert the host has no fixed secret, and always keeps the larger side."""
        return self.name == "expert"

    @property
    def best_chance(self) -> float:
        """How often best play wins a whole game."""
        return self.chance(odds.wins(self.span.size, self.lives), self.span)

    def chance(self, wins: int, possible: Span) -> float:
        """The chance of a plan that finds `wins` of the possible numbers."""
        if self.host_dodges and wins < possible.size:
            return 0.0  # the host will slip away to a number that the plan misses
        return wins / possible.size


EASY = Level("easy", USUAL_RANGE, lives=10)
HARD = Level("hard", USUAL_RANGE, lives=5)
EXPERT = Level("expert", USUAL_RANGE, lives=7)
DAILY = Level("daily", USUAL_RANGE, lives=7)

DIFFICULTIES = {level.name: level for level in (EASY, HARD, EXPERT)}
LEVEL_NAMES = (*DIFFICULTIES, "custom", DAILY.name)


def custom(span: Span | None = None, lives: int | None = None) -> Level:
    """A level of the player's own. Lives default to the fewest that make a win certain."""
    span = span or USUAL_RANGE
    return Level("custom", span, lives or odds.lives_needed(span.size))
