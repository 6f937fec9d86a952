"""The catalogue's entry for the teasers: it checks their flags, and starts or restores a puzzle.

A request is a command with its flags, such as `teaser eggs --level 2`. A setup is the dictionary of
values that a game is saved with. In it, `drawn_from` is the seed (any text) that generated the
puzzle. A series is one kind of puzzle of the day. A custom puzzle is one that the player describes
with flags, such as --range.
"""

import re
from datetime import date
from functools import lru_cache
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
from guess_tui.games.teasers.shared.rules import Teaser, first_interesting, parse_level, short_seed

TEASERS_BY_NAME = {teaser.MENU_OPTION.id: teaser for teaser in TEASERS}
TODAY = "today"  # given in place of a teaser's name, it asks for today's teaser
PUZZLE_GROUPS = 13  # how many turns a teaser takes before one of its daily puzzles can come back
LIST_SEPARATOR = r"\s*[,;]\s*|\s+"  # a comma, a semicolon, or only spaces


def parse_teaser_name(typed: str) -> str:
    error_message = translatable("There is no teaser called {text}. Choose {choices}.")
    return parse_choice(typed, [*TEASERS_BY_NAME, TODAY], error_message)


NAME = Flag(
    "name",
    "NAME",
    parse_teaser_name,
    translatable("a teaser's name, or today (default: a list)"),
    is_positional=True,
)
LEVEL = Flag(
    "level", "N", parse_level, translatable("1, 2 or 3 (default: the first not yet solved)")
)
# Every flag that describes a custom puzzle of some teaser. The dict drops repeats and keeps order.
CUSTOM_FLAGS = tuple(dict.fromkeys(flag for teaser in TEASERS for flag in teaser.CUSTOM_FLAGS))


def check(request: Request) -> None:
    """Raise InputError if the request's flags do not suit its teaser, or cannot go together."""
    given = [flag for flag in (LEVEL, *CUSTOM_FLAGS, SEED, DATE) if request.has(flag)]
    if request.name is None or request.name == TODAY:
        _check_only_a_date(request, given)
    else:
        _check_flags_of_teaser(TEASERS_BY_NAME[request.name], request, given)


def _check_only_a_date(request: Request, given: list[Flag]) -> None:
    """Raise InputError for any flag but --date. The others need one teaser to be named."""
    not_allowed = [flag for flag in given if flag != DATE]
    if not not_allowed:
        return
    if request.name == TODAY:
        message = translatable("{flag} does not work with today's teaser. Choose {names}.")
    else:
        message = translatable("{flag} needs the name of a teaser. Choose {names}.")
    raise InputError(
        tr(message, flag=f"--{not_allowed[0].name}", names=join_words(TEASERS_BY_NAME, "or"))
    )


def _check_flags_of_teaser(teaser: type[Teaser[Any]], request: Request, given: list[Flag]) -> None:
    """Raise InputError unless the teaser has all the given flags, and they describe one puzzle."""
    generating_flags = [SEED, DATE] if teaser.HAS_DAILY_PUZZLE else [SEED]
    lone_flags = [LEVEL, *generating_flags]  # each of these chooses a whole puzzle by itself

    unknown = [flag for flag in given if flag not in (*lone_flags, *teaser.CUSTOM_FLAGS)]
    if unknown:
        message = translatable("{teaser} has no --{flag}. Choose --level 1, 2 or 3, or a --seed.")
        raise InputError(tr(message, teaser=request.name, flag=unknown[0].name))

    has_lone_flag = any(flag in lone_flags for flag in given)
    if has_lone_flag and len(given) > 1:
        main_custom_flag = teaser.CUSTOM_FLAGS[:1]  # any later one only adds to the first
        raise InputError(
            tr(
                "{flags} cannot go together. Use only one of {ways}.",
                flags=_join_flags(given, "and"),
                ways=_join_flags([LEVEL, *main_custom_flag, *generating_flags], "or"),
            )
        )

    if any(flag in teaser.CUSTOM_FLAGS for flag in given):
        teaser.from_setup(_setup_from_flags(request))  # only to see whether it raises InputError


def _join_flags(flags: list[Flag], conjunction: Literal["and", "or"]) -> str:
    """Name flags as a sentence would: "--level or --seed"."""
    return join_words((f"--{flag.name}" for flag in flags), conjunction)


def _setup_from_flags(request: Request) -> Setup:
    """Return the request's flags in the form of a saved setup, so that one reader serves both."""
    setup: Setup = {"level": request.level, "drawn_from": request.seed, **request.teaser_flags}
    for flag in CUSTOM_FLAGS:
        if flag.is_list and request.has(flag):
            setup[flag.name] = _split_list(request.teaser_flags[flag.name])
    if request.range:
        setup["low"] = request.range.low
        setup["high"] = request.range.high
    return setup


def _split_list(typed: str) -> list[str]:
    """Split "6, 1 9," into ["6", "1", "9"]."""
    trimmed = typed.strip(" ,")
    return re.split(LIST_SEPARATOR, trimmed) if trimmed else []


@lru_cache(maxsize=32)  # a saved game's puzzle is generated again whenever it is read
def todays_teaser(day: date) -> Teaser[Any]:
    """Return the puzzle that is "today's teaser" on this date. The teasers in ROTATION take turns.

    A teaser's puzzles are sorted into groups by the top of their range, and each of its turns uses
    the next group. So with 5 teasers and 13 groups, no puzzle comes back within 65 days.
    """
    turn, teaser_index = divmod(day.toordinal(), len(ROTATION))
    group = turn % PUZZLE_GROUPS
    candidates = ROTATION[teaser_index].candidates(f"teaser-{day}", harder=False)
    in_the_group = (puzzle for puzzle in candidates if puzzle.span.high % PUZZLE_GROUPS == group)
    return first_interesting(in_the_group)


def _series_by_name() -> dict[str, Series]:
    """Return each kind of puzzle of the day, by the name that asks for it: "today" or "market"."""
    series = {
        TODAY: Series(
            mode=TODAY,
            name="teaser",
            title=translatable("Teaser"),
            request=Request("teaser"),
            puzzle_on=todays_teaser,
            can_retry=True,
        )
    }
    for name, teaser in TEASERS_BY_NAME.items():
        if teaser.HAS_DAILY_PUZZLE:
            series[name] = Series(
                mode=f"{name}-day",
                name=name,
                title=teaser.MENU_OPTION.title,
                request=Request("teaser", name=name),
                puzzle_on=teaser.for_day,
                can_retry=True,
            )
    return series


SERIES_BY_NAME = _series_by_name()


def start(request: Request, context: GameContext) -> Search | None:
    """Start the puzzle that the request asks for. Return None if it names no teaser and no day."""
    if request.date or request.name == TODAY:
        series = SERIES_BY_NAME[request.name or TODAY]
        return series.game(request.date or context.today())
    if not request.name:
        return None
    chooses_a_puzzle = any(request.has(flag) for flag in (LEVEL, SEED, *CUSTOM_FLAGS))
    setup = _setup_from_flags(request) if chooses_a_puzzle else _next_setup(request.name, context)
    return new_search(TEASERS_BY_NAME[request.name].from_setup(setup), request, context)


def _next_setup(name: str, context: GameContext) -> Setup:
    """Return the setup of the teaser's first unsolved level, or else of a new random puzzle."""
    if level := progress.level_to_play(name, context):
        return {"level": level}
    return {"drawn_from": short_seed(context.draw_seed())}


def restore(mode: str, setup: Setup) -> Search:
    """Rebuild a saved game as it was before its first move."""
    teaser = TEASERS_BY_NAME[setup["name"]]
    return restore_search(teaser.from_setup(setup), setup)


def words(game: Search) -> SearchWords:
    """Return the sentences about a game, from the teaser that it belongs to."""
    assert isinstance(game.rules, Teaser)
    return game.rules.words(game)


TEASER = CatalogueEntry(
    progress.TEASER,
    start,
    restore,
    flags=(NAME, LEVEL, *CUSTOM_FLAGS, SEED, DATE),
    check=check,
    words=words,
    levels=progress.MODE_TITLES | {series.mode: series.title for series in SERIES_BY_NAME.values()},
    series=tuple(SERIES_BY_NAME.values()),
)
