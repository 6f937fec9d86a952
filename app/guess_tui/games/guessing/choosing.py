"""How a request, or a saved game, leads to a level."""

from datetime import date
from functools import partial

from guess_tui.engine.game import Setup
from guess_tui.engine.reading import Refusal, read_choice, read_lives, span_in
from guess_tui.engine.search import Search
from guess_tui.games.entry import Entry, Series, deal
from guess_tui.games.guessing import words
from guess_tui.games.guessing.rules import DIFFICULTIES, custom, daily
from guess_tui.games.request import DATE, RANGE, SEED, Dealer, Flag, Request

read_difficulty = partial(read_choice, choices=DIFFICULTIES, kind="difficulty")
DIFFICULTY = Flag("difficulty", "LEVEL", read_difficulty, "easy, hard or expert")
LIVES = Flag("lives", "N", read_lives, "1 to 99 (default: the fewest that make a win certain)")


def check(request: Request) -> None:
    if request.difficulty and (request.range or request.lives):
        raise Refusal("--difficulty has its own range and lives. Leave it out to choose yours.")


def start(request: Request, dealer: Dealer) -> Search | None:
    if request.range or request.lives:
        return deal(custom(request.range, request.lives), request, dealer)
    return deal(DIFFICULTIES[request.difficulty], request, dealer) if request.difficulty else None


def restore(mode: str, setup: Setup) -> Search:
    level = DIFFICULTIES.get(mode) or custom(span_in(setup), read_lives(str(setup["lives"])))
    return Search.from_setup(level, setup)


def start_daily(request: Request, dealer: Dealer) -> Search:
    return deal(daily(request.date or dealer.today()), request, dealer)


def restore_daily(mode: str, setup: Setup) -> Search:
    return Search.from_setup(daily(date.fromisoformat(setup["seed"].removeprefix("daily-"))), setup)


GUESS = Entry(
    words.GUESS,
    start,
    restore,
    flags=(DIFFICULTY, RANGE, LIVES, SEED),
    check=check,
    words=words.GuessingWords,
    levels=words.LEVELS,
)
DAILY = Entry(
    words.DAILY,
    start_daily,
    restore_daily,
    flags=(DATE,),
    words=words.DailyWords,
    levels={"daily": words.DAILY_LEVEL},
    series=(Series("daily", words.DAILY_LEVEL, Request("daily")),),
    suggests=Request("teaser", name="today"),
)
