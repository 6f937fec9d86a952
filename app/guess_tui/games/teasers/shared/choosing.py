"""How a request, or a saved game, leads to one puzzle."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from guess_tui.engine.game import Setup
from guess_tui.engine.reading import Refusal, read_choice, read_number, read_seed, span_in
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.span import Span
from guess_tui.engine.text import listed
from guess_tui.games.entry import Entry, deal
from guess_tui.games.request import DATE, SEED, Dealer, Flag, Request
from guess_tui.games.teasers import TEASERS
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.days import todays
from guess_tui.games.teasers.shared.rules import LEVELS, TODAY, Teaser, short_seed

BY_NAME = {teaser.ITEM.id: teaser for teaser in TEASERS}
ATTEMPTS = Span(1, 1_000_000)

read_name = partial(read_choice, choices=[*BY_NAME, TODAY], kind="teaser")
read_level = partial(read_number, allowed=Span(LEVELS[0], LEVELS[-1]))
NAME = Flag("name", "NAME", read_name, f"{', '.join(BY_NAME)} or today (default: a list)", True)
LEVEL = Flag("level", "N", read_level, "1, 2 or 3 (default: the first not yet solved)")
OWN_FLAGS = tuple(dict.fromkeys(flag for teaser in TEASERS for flag in teaser.OWN_FLAGS))


def check(request: Request) -> None:
    given = [flag for flag in (LEVEL, *OWN_FLAGS, SEED, DATE) if request.has(flag)]
    if request.name in (None, TODAY):
        if given and given[0] != DATE:
            flag, names = f"--{given[0].name}", listed(BY_NAME, "or")
            if request.name:
                raise Refusal(f"Today's teaser takes no {flag}. For that, choose {names}.")
            raise Refusal(f"{flag} needs the name of a teaser. Choose {names}.")
        return
    teaser = BY_NAME[str(request.name)]
    others = [LEVEL, SEED, *([DATE] if teaser.HAS_DAYS else [])]
    if stray := [flag for flag in given if flag not in (*others, *teaser.OWN_FLAGS)]:
        advice = "Choose --level 1, 2 or 3, or a --seed."
        raise Refusal(f"{request.name} has no --{stray[0].name}. {advice}")
    if set(given) & set(others) and len(given) > 1:
        ways = _named([LEVEL, *teaser.OWN_FLAGS[:1], *others[1:]], "or")
        raise Refusal(f"{_named(given, 'and')} each choose the puzzle. Give one of {ways}.")
    if set(given) - set(others):
        teaser.own(request)


def _named(flags: list[Flag], last: str) -> str:
    return listed((f"--{flag.name}" for flag in flags), last)


def puzzle_for(name: str, request: Request) -> Teaser[Any]:
    teaser = BY_NAME[name]
    if request.date:
        return teaser.of_day(request.date) if teaser.HAS_DAYS else todays(request.date)
    if request.level:
        return teaser.at_level(request.level)
    return teaser.from_seed(request.seed) if request.seed else teaser.own(request)


def start(request: Request, dealer: Dealer) -> Search | None:
    name, wanted = request.name, request
    if name is None or name == TODAY:
        day = request.date or dealer.today()
        return deal(todays(day), request, dealer) if name or request.date else None
    if not any(map(request.has, (LEVEL, SEED, DATE, *OWN_FLAGS))):
        level = progress.first_unsolved(name, dealer.record)
        wanted = Request(level=level) if level else Request(seed=short_seed(dealer.draw_seed()))
    return deal(puzzle_for(name, wanted), request, dealer)


def restore(mode: str, setup: Setup) -> Search:
    """The puzzle is made anew from its origin, so a teaser needs no code to read its fields."""
    request = Request(
        level=setup["level"] and read_level(str(setup["level"])),
        seed=setup["drawn_from"] and read_seed(setup["drawn_from"]),
        date=setup["day"] and date.fromisoformat(setup["day"]),
        range=span_in(setup),
        own={name: str(value).strip("[()]") for name, value in setup.items() if value},
    )
    puzzle = puzzle_for(setup["name"], request)
    if puzzle.day:
        attempt = read_number(str(setup["attempt"]), ATTEMPTS)
        hinted = puzzle.keeps_quiet and "hinted" in setup
        puzzle = replace(puzzle, origin=puzzle.origin._replace(attempt=attempt, hinted=hinted))
    return Search.from_setup(puzzle, setup)


def words(game: Search) -> SearchWords:
    assert isinstance(game.rules, Teaser)
    return game.rules.words(game)


TEASER = Entry(
    progress.TEASER,
    start,
    restore,
    flags=(NAME, LEVEL, *OWN_FLAGS, SEED, DATE),
    check=check,
    words=words,
    levels=progress.MODES,
    series=progress.SERIES,
)
