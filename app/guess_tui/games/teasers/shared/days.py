"""Today's teaser: the same one for everyone, on every machine and in every release."""

from dataclasses import replace
from datetime import date
from typing import Any

from guess_tui.games.teasers import ROTATION
from guess_tui.games.teasers.shared.rules import Origin, Teaser

LANES = 13


def teaser_of(day: date) -> type[Teaser[Any]]:
    return ROTATION[day.toordinal() % len(ROTATION)]


def todays(day: date) -> Teaser[Any]:
    """A teaser's turns take the lanes in order, and each lane has range ends of its own.

    So no puzzle can come back within 13 turns, which is 65 days.
    """
    turn = day.toordinal() // len(ROTATION)
    puzzles = teaser_of(day).draws(f"teaser-{day}", harder=False)
    in_lane = (puzzle for puzzle in puzzles if puzzle.span.high % LANES == turn % LANES)
    return replace(next(filter(Teaser.is_worth_setting, in_lane)), origin=Origin(day=day))
