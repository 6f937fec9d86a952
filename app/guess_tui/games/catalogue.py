"""The list of all games. The menus, the command line, saving and the statistics all read it.

A mode is the name under which games are saved and counted, such as "hard" or "eggs-2". A setup is
the dictionary of what is fixed before the first move, such as the range and the lives. A search is
a game in which the player guesses the program's number. A series is one kind of puzzle of the day.
A request is a command with its flags.
"""

import json
from collections.abc import Mapping
from itertools import pairwise

from guess_tui.engine.game import Game, Setup
from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import join_words
from guess_tui.games.cards import magician_words
from guess_tui.games.cards.entry import LIAR, MAGIC, MAGICIAN
from guess_tui.games.days import DayGame, Series
from guess_tui.games.entry import CatalogueEntry, MenuOption
from guess_tui.games.guessing.entry import DAILY, GUESS
from guess_tui.games.request import Request
from guess_tui.games.reverse.entry import REVERSE
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.entry import TEASER

GAMES = [GUESS, MAGIC, DAILY, TEASER, REVERSE, LIAR, MAGICIAN]

RESUME = MenuOption(
    "resume", "c", translatable("Continue"), translatable("Finish the game that you started.")
)
CALENDAR = MenuOption(
    "calendar",
    "a",
    translatable("Calendar"),
    translatable("Play the puzzles of other days."),
)
STATS = MenuOption(
    "stats", "s", translatable("Statistics"), translatable("See how well you have played.")
)
MENU = [
    GUESS.item,
    MAGIC.item,
    RESUME,
    DAILY.item,
    TEASER.item,
    CALENDAR,
    REVERSE.item,
    LIAR.item,
    MAGICIAN.item,
    STATS,
]
WHICH_GAME = translatable("What shall we play?")
NOTHING_TO_RESUME = translatable("There is no unfinished game to continue.")

BY_COMMAND: dict[str | None, CatalogueEntry] = {entry.item.id: entry for entry in GAMES}
BY_MODE = {mode: entry for entry in GAMES for mode in entry.modes}
# The puzzles of the day by mode, from the easiest to the hardest.
SERIES = {series.mode: series for entry in GAMES for series in entry.series}
# Only the entry of a search has `words`, the function that makes its sentences.
SEARCH_MODES = [mode for mode, entry in BY_MODE.items() if entry.words]

# In the statistics, these modes each get a row of the table.
TABLE_TITLES = {**GUESS.modes, **DAILY.modes}
# These, which are not searches, get only a count of their rounds.
ROUND_TITLES = {mode: entry.item.title for mode, entry in BY_MODE.items() if not entry.words}


def check(request: Request) -> None:
    """Raise InputError if the request has flags that cannot go together."""
    if entry := BY_COMMAND.get(request.command):
        entry.check(request)


def restore(mode: str, setup: Setup) -> Game:
    """Rebuild a saved game as it was before its first move.

    Raise ValueError unless saving that game would give the same mode and setup again. That catches
    a damaged or edited file, such as a Hard game with 99 lives.
    """
    game = SERIES[mode].restore(setup) if mode in SERIES else BY_MODE[mode].restore(mode, setup)
    # Compared as JSON, in which a tuple equals the list that it was saved as, and True is not 1.
    given_setup = json.dumps(setup, sort_keys=True)
    rebuilt_setup = json.dumps(game.setup, sort_keys=True)
    if game.mode != mode or rebuilt_setup != given_setup:
        raise ValueError(f"no such game: {mode} with {given_setup}")
    return game


def words_for(game: Search) -> SearchWords:
    """Return the object that gives this game's sentences, such as its rule and its hint."""
    make_words = BY_MODE[game.mode].words
    assert make_words
    return make_words(game)


def next_series(game: Game) -> Series | None:
    """Return the next harder puzzle of the day, if this game has just finished an easier one."""
    if not (isinstance(game, DayGame) and game.ends_the_day):
        return None
    for easier, harder in pairwise(SERIES.values()):
        if easier.mode == game.mode:
            return harder
    return None


def has_counted_games(stats: Mapping[str, ModeStats]) -> bool:
    """Return whether the statistics have anything to show.

    A search counts from its first move, and any other game only once it has ended.
    """
    has_searches = any(stats[mode].has_games for mode in SEARCH_MODES)
    has_other_games = any(stats[mode].played for mode in ROUND_TITLES)
    return has_searches or has_other_games


def other_games_sentences(stats: Mapping[str, ModeStats]) -> list[str]:
    """Describe the games that were played but have no row in the table of statistics."""
    sentences = progress.statistics(stats, TEASER.series)
    rounds = [
        plural(
            "{count} round of {title}",
            "{count} rounds of {title}",
            stats[mode].played,
            title=tr(title),
        )
        for mode, title in ROUND_TITLES.items()
        if stats[mode].played
    ]
    if rounds:
        sentences.append(tr("You played {rounds}.", rounds=join_words(rounds)))
    return sentences + magician_words.statistics(stats[MAGICIAN.item.id])
