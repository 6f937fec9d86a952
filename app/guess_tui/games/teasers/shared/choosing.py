"""The five teasers, and how a request or a saved game leads to one puzzle."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from guess_tui.engine.game import Setup
from guess_tui.engine.reading import read_seed, span_in
from guess_tui.engine.records import Record
from guess_tui.engine.request import LEVELS, Dealer, Request
from guess_tui.games.teasers.eggs import Eggs
from guess_tui.games.teasers.fibber import Fibber
from guess_tui.games.teasers.gaps import Gaps
from guess_tui.games.teasers.lopsided import Lopsided
from guess_tui.games.teasers.shared.rules import TODAY, Origin, Teaser, mode_of, short_seed
from guess_tui.games.teasers.toll import Toll

# The daily rotation is promised for good, so a new teaser must not join it.
ROTATION: tuple[type[Teaser[Any]], ...] = (Gaps, Eggs, Lopsided, Toll, Fibber)
TEASERS = {teaser.name: teaser for teaser in ROTATION}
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


def chosen(request: Request, dealer: Dealer) -> Teaser[Any] | None:
    if request.name in (None, TODAY):
        return todays(dealer.today()) if request.name else None
    teaser = TEASERS[request.name or ""]
    if request.range:
        return teaser(request.range)
    if request.seed:
        return teaser.from_seed(request.seed)
    level = request.level or first_unsolved(teaser.name, dealer)
    return teaser.at_level(level) if level else teaser.from_seed(short_seed(dealer.draw_seed()))


def solved_levels(name: str, record: Callable[[str], Record]) -> list[int]:
    return [level for level in LEVELS if record(mode_of(name, level)).solved]


def first_unsolved(name: str, dealer: Dealer) -> int | None:
    return min(set(LEVELS) - set(solved_levels(name, dealer.record)), default=None)


def restore(mode: str, setup: Setup) -> Teaser[Any]:
    teaser, span = TEASERS[setup["name"]], span_in(setup)
    if span.size > (teaser.MOST_NUMBERS or Teaser.MOST_NUMBERS):
        raise ValueError(f"too wide to search: {span}")
    seed, day = setup["drawn_from"], setup["day"]
    origin = Origin(
        setup["level"],
        seed and read_seed(seed),
        day and date.fromisoformat(day),
        int(setup["attempt"]),
    )
    puzzle = replace(teaser.from_setup(span, setup), origin=origin)
    if puzzle.mode != mode:
        raise ValueError(f"{mode} does not go with {setup}")
    return puzzle
