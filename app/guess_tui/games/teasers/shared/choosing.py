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
from guess_tui.games.request import SEED, Dealer, Flag, Request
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
    given = [f"--{flag.name}" for flag in (LEVEL, *OWN_FLAGS, SEED) if request.has(flag)]
    names = listed(BY_NAME, "or")
    if not given:
        return
    if request.name == TODAY:
        raise Refusal(f"Today's teaser takes no {given[0]}. For that, choose {names}.")
    if not request.name:
        raise Refusal(f"{given[0]} needs the name of a teaser. Choose {names}.")
    teaser = BY_NAME[request.name]
    own = [f"--{flag.name}" for flag in teaser.OWN_FLAGS]
    if stray := [flag for flag in given if flag not in ("--level", *own, "--seed")]:
        raise Refusal(f"{request.name} has no {stray[0]}. Choose --level 1, 2 or 3, or a --seed.")
    if len(given) > 1 and (request.level or request.seed):
        ways = listed(["--level", *own[:1], "--seed"], "or")
        raise Refusal(f"{listed(given)} each choose the puzzle. Give one of {ways}.")
    if given[0] in own:
        teaser.own(request)


def puzzle_for(name: str, request: Request) -> Teaser[Any]:
    teaser = BY_NAME[name]
    if request.level:
        return teaser.at_level(request.level)
    return teaser.from_seed(request.seed) if request.seed else teaser.own(request)


def start(request: Request, dealer: Dealer) -> Search | None:
    if request.name in (None, TODAY):
        return deal(todays(dealer.today()), request, dealer) if request.name else None
    name, wanted = request.name, request
    if not any(map(request.has, (LEVEL, SEED, *OWN_FLAGS))):
        level = progress.first_unsolved(name, dealer.record)
        wanted = Request(level=level) if level else Request(seed=short_seed(dealer.draw_seed()))
    return deal(puzzle_for(name, wanted), request, dealer)


def restore(mode: str, setup: Setup) -> Search:
    """The puzzle is made anew from its origin, so a teaser needs no code to read its fields."""
    if setup["day"]:
        puzzle = todays(date.fromisoformat(setup["day"]))
        attempt = read_number(str(setup["attempt"]), ATTEMPTS)
        puzzle = replace(puzzle, origin=puzzle.origin._replace(attempt=attempt))
    else:
        request = Request(
            level=setup["level"] and read_level(str(setup["level"])),
            seed=setup["drawn_from"] and read_seed(setup["drawn_from"]),
            range=span_in(setup),
            own={name: str(value) for name, value in setup.items() if value},
        )
        puzzle = puzzle_for(setup["name"], request)
    return Search.from_setup(puzzle, setup)


def words(game: Search) -> SearchWords:
    assert isinstance(game.rules, Teaser)
    return game.rules.words(game)


TEASER = Entry(
    progress.TEASER,
    start,
    restore,
    flags=(NAME, LEVEL, *OWN_FLAGS, SEED),
    check=check,
    words=words,
    levels=progress.MODES,
    daily_mode=TODAY,
)
