"""How a request, or a saved game, leads to one puzzle."""

import re
from datetime import date
from functools import lru_cache, partial
from typing import Any, Literal

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Setup
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.parsing import parse_choice
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.text import join_words
from guess_tui.games.days import Series
from guess_tui.games.entry import CatalogueEntry, new_search, restore_search
from guess_tui.games.request import DATE, SEED, Flag, GameContext, Request
from guess_tui.games.teasers import ROTATION, TEASERS
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.rules import Teaser, parse_level, short_seed

BY_NAME = {teaser.ITEM.id: teaser for teaser in TEASERS}
TODAY = "today"
LANES = 13

parse_teaser_name = partial(
    parse_choice,
    choices=[*BY_NAME, TODAY],
    error_message=translatable("There is no teaser called {text}. Choose {choices}."),
)
NAME = Flag(
    "name",
    "NAME",
    parse_teaser_name,
    translatable("a teaser's name, or today (default: a list)"),
    True,
)
LEVEL = Flag(
    "level", "N", parse_level, translatable("1, 2 or 3 (default: the first not yet solved)")
)
OWN_FLAGS = tuple(dict.fromkeys(flag for teaser in TEASERS for flag in teaser.OWN_FLAGS))


def check(request: Request) -> None:
    given = [flag for flag in (LEVEL, *OWN_FLAGS, SEED, DATE) if request.has(flag)]
    if request.name in (None, TODAY):
        if given and given[0] != DATE:
            flag, names = f"--{given[0].name}", join_words(BY_NAME, "or")
            if request.name:
                raise InputError(
                    tr(
                        "Today's teaser takes no {flag}. For that, choose {names}.",
                        flag=flag,
                        names=names,
                    )
                )
            raise InputError(
                tr("{flag} needs the name of a teaser. Choose {names}.", flag=flag, names=names)
            )
        return
    teaser = BY_NAME[str(request.name)]
    others = [LEVEL, SEED, *([DATE] if teaser.HAS_DAYS else [])]
    if stray := [flag for flag in given if flag not in (*others, *teaser.OWN_FLAGS)]:
        lacks = translatable("{teaser} has no --{flag}. Choose --level 1, 2 or 3, or a --seed.")
        raise InputError(tr(lacks, teaser=request.name, flag=stray[0].name))
    if set(given) & set(others) and len(given) > 1:
        ways = _named([LEVEL, *teaser.OWN_FLAGS[:1], *others[1:]], "or")
        raise InputError(
            tr(
                "{flags} each choose the puzzle. Give one of {ways}.",
                flags=_named(given, "and"),
                ways=ways,
            )
        )
    if set(given) - set(others):
        teaser.from_setup(setup_in(request))


def _named(flags: list[Flag], conjunction: Literal["and", "or"]) -> str:
    return join_words((f"--{flag.name}" for flag in flags), conjunction)


def setup_in(request: Request) -> Setup:
    """What the flags say, in the terms of a saved game."""
    setup: Setup = {"level": request.level, "drawn_from": request.seed, **request.teaser_flags}
    for name in (flag.name for flag in OWN_FLAGS if flag.is_list and request.has(flag)):
        listing = request.teaser_flags[name].strip(" ,")
        setup[name] = re.split(r"\s*[,;]\s*|\s+", listing) if listing else []
    return setup | ({"low": span.low, "high": span.high} if (span := request.range) else {})


@lru_cache(maxsize=32)  # a saved game's puzzle is drawn again whenever it is read
def in_rotation(day: date) -> Teaser[Any]:
    """A teaser's turns take the lanes in order, and each lane has range ends of its own.

    So no puzzle can come back until every lane has had its turn.
    """
    turn, place = divmod(day.toordinal(), len(ROTATION))
    puzzles = ROTATION[place].draws(f"teaser-{day}", harder=False)
    in_lane = (puzzle for puzzle in puzzles if puzzle.span.high % LANES == turn % LANES)
    return next(filter(Teaser.is_worth_setting, in_lane))


DAYS = {
    TODAY: Series(TODAY, "teaser", translatable("Teaser"), Request("teaser"), in_rotation, True)
} | {
    name: Series(f"{name}-day", name, it.ITEM.title, Request("teaser", name=name), it.of_day, True)
    for name, it in BY_NAME.items()
    if it.HAS_DAYS
}


def start(request: Request, context: GameContext) -> Search | None:
    if request.date or request.name == TODAY:
        return DAYS[request.name or TODAY].game(request.date or context.today())
    if not request.name:
        return None
    setup = setup_in(request)
    if not any(map(request.has, (LEVEL, SEED, *OWN_FLAGS))):
        level = progress.first_unsolved(request.name, context.mode_stats)
        setup = {"level": level} if level else {"drawn_from": short_seed(context.draw_seed())}
    return new_search(BY_NAME[request.name].from_setup(setup), request, context)


def words(game: Search) -> SearchWords:
    assert isinstance(game.rules, Teaser)
    return game.rules.words(game)


TEASER = CatalogueEntry(
    progress.TEASER,
    start,
    lambda mode, setup: restore_search(BY_NAME[setup["name"]].from_setup(setup), setup),
    flags=(NAME, LEVEL, *OWN_FLAGS, SEED, DATE),
    check=check,
    words=words,
    levels=progress.MODES | {series.mode: series.title for series in DAYS.values()},
    series=tuple(DAYS.values()),
)
