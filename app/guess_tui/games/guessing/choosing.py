"""How a request, or a saved game, leads to a level."""

from functools import partial

from guess_tui.engine.game import Setup
from guess_tui.engine.language import later, tr
from guess_tui.engine.reading import Refusal, read_choice, read_lives, span_in
from guess_tui.engine.search import Search
from guess_tui.games.days import Series
from guess_tui.games.entry import Entry, deal, dealt
from guess_tui.games.guessing import words
from guess_tui.games.guessing.rules import DAILY_LEVEL, DIFFICULTIES, custom
from guess_tui.games.request import DATE, RANGE, SEED, Dealer, Flag, Request

read_difficulty = partial(
    read_choice,
    choices=DIFFICULTIES,
    refusal=later("There is no difficulty called {text}. Choose {choices}."),
)
DIFFICULTY = Flag("difficulty", "LEVEL", read_difficulty, later("easy, hard or expert"))
LIVES = Flag(
    "lives", "N", read_lives, later("1 to 99 (default: the fewest that make a win certain)")
)


def check(request: Request) -> None:
    if request.difficulty and (request.range or request.lives):
        raise Refusal(tr("--difficulty has its own range and lives. Leave it out to choose yours."))


def start(request: Request, dealer: Dealer) -> Search | None:
    if request.range or request.lives:
        return deal(custom(request.range, request.lives), request, dealer)
    return deal(DIFFICULTIES[request.difficulty], request, dealer) if request.difficulty else None


def restore(mode: str, setup: Setup) -> Search:
    level = DIFFICULTIES.get(mode) or custom(span_in(setup), read_lives(str(setup["lives"])))
    return dealt(level, setup)


DAILIES = Series(
    "daily", "daily", words.LEVEL_TITLES["daily"], Request("daily"), lambda day: DAILY_LEVEL, False
)
GUESS = Entry(
    words.GUESS,
    start,
    restore,
    flags=(DIFFICULTY, RANGE, LIVES, SEED),
    check=check,
    words=words.GuessingWords,
    levels={item.id: item.title for item in words.LEVEL_ITEMS},
)
DAILY = Entry(
    words.DAILY,
    lambda request, dealer: DAILIES.game(request.date or dealer.today()),
    restore,
    flags=(DATE,),
    words=words.GuessingWords,
    levels={DAILIES.mode: DAILIES.title},
    series=(DAILIES,),
)
