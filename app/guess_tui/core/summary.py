"""What the statistics need of one game, so that they never have to replay it."""

from datetime import date
from typing import NamedTuple


class Summary(NamedTuple):
    mode: str
    won: bool | None  # None while it is unfinished
    guesses: int = 0
    skill: float = 0.0
    best_chance: float = 0.0
    unaided: bool = True  # neither helped nor seeded
    day: date | None = None
