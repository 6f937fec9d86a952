"""The catalogue's entries for Guess my number and the daily puzzle: how to start or restore one.

A request is a command with its flags, such as `guess --lives 3`. A game is saved with its mode,
which is a difficulty's name, "custom" or "daily", and its setup, which is a dictionary of its
range, its lives and the seed that picks its secret.
"""

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Setup
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.parsing import parse_choice, parse_lives, saved_range
from guess_tui.engine.search import Search
from guess_tui.games.days import Series
from guess_tui.games.entry import CatalogueEntry, new_search, restore_search
from guess_tui.games.guessing import words
from guess_tui.games.guessing.levels import DIFFICULTIES
from guess_tui.games.guessing.rules import DAILY_LEVEL, custom
from guess_tui.games.request import DATE, RANGE, SEED, Flag, GameContext, Request


def parse_difficulty(typed: str) -> str:
    error_message = translatable("There is no difficulty called {text}. Choose {choices}.")
    return parse_choice(typed, DIFFICULTIES, error_message)


DIFFICULTY = Flag(
    "difficulty",
    "LEVEL",
    parse_difficulty,
    translatable("choose {choices}"),
    choices=tuple(DIFFICULTIES),
)
LIVES = Flag(
    "lives",
    "N",
    parse_lives,
    translatable("1 to 99 lives (default: just enough to be sure of a win)"),
)


def check(request: Request) -> None:
    """Raise InputError if the request has flags that cannot go together."""
    if request.difficulty and (request.range or request.lives):
        raise InputError(
            tr("--difficulty has its own range and lives. Leave it out to choose yours.")
        )


def start(request: Request, context: GameContext) -> Search | None:
    """Start the game that the request asks for. Return None if it names no level."""
    if request.range or request.lives:
        return new_search(custom(request.range, request.lives), request, context)
    if request.difficulty:
        return new_search(DIFFICULTIES[request.difficulty].rules, request, context)
    return None


def start_daily(request: Request, context: GameContext) -> Search:
    """Return the daily puzzle of the requested date, or of today."""
    return DAILIES.game(request.date or context.today())


def restore(mode: str, setup: Setup) -> Search:
    """Rebuild a saved game at a difficulty or a custom level, as it was before its first move.

    A daily puzzle never comes here: `catalogue.restore` has its series, DAILIES, rebuild it.
    """
    if mode in DIFFICULTIES:
        return restore_search(DIFFICULTIES[mode].rules, setup)
    # The file may be damaged, so its values get the same checks as typed ones.
    lives = parse_lives(str(setup["lives"]))
    return restore_search(custom(saved_range(setup), lives), setup)


# A series gives one puzzle for each date, the same for everyone.
DAILIES = Series(
    mode=DAILY_LEVEL.mode,
    name="daily",
    title=words.DAILY_TITLE,
    request=Request("daily"),
    puzzle_on=lambda day: DAILY_LEVEL,  # the date changes only the seed, and so the secret
    can_retry=False,
)
GUESS = CatalogueEntry(
    words.GUESS,
    start,
    restore,
    flags=(DIFFICULTY, RANGE, LIVES, SEED),
    check=check,
    words=words.GuessingWords,
    levels=words.LEVEL_TITLES,
)
DAILY = CatalogueEntry(
    words.DAILY,
    start_daily,
    restore,  # every entry must have one, but the series below does the restoring
    flags=(DATE,),
    words=words.GuessingWords,
    levels={DAILIES.mode: DAILIES.title},
    series=(DAILIES,),
)
