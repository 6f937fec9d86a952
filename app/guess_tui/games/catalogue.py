"""Every game, once. The menus, the command line, saving and the statistics all read this list."""

import json
from collections.abc import Mapping

from guess_tui.engine.game import Game, Setup
from guess_tui.engine.language import later, plural, tr
from guess_tui.engine.records import Record
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.text import listed
from guess_tui.games.cards import magician_words
from guess_tui.games.cards.choosing import LIAR, MAGIC, MAGICIAN
from guess_tui.games.days import DayGame, Series
from guess_tui.games.entry import Entry, Item
from guess_tui.games.guessing.choosing import DAILY, GUESS
from guess_tui.games.request import Request
from guess_tui.games.reverse.choosing import REVERSE
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.choosing import TEASER

GAMES = [GUESS, MAGIC, DAILY, TEASER, REVERSE, LIAR, MAGICIAN]

RESUME = Item("resume", "c", later("Continue"), later("Go on with your unfinished game."))
CALENDAR = Item(
    "calendar", "a", later("Calendar"), later("Each day's puzzles, and those you missed.")
)
STATS = Item("stats", "s", later("Statistics"), later("Your wins, streaks and skill."))
ITEMS = [entry.item for entry in GAMES]
MENU = [*ITEMS[:2], RESUME, *ITEMS[2:4], CALENDAR, *ITEMS[4:], STATS]
WHICH_GAME = later("What shall we play?")
NOTHING_TO_RESUME = later("There is no unfinished game to continue.")

BY_COMMAND: dict[str | None, Entry] = {entry.item.id: entry for entry in GAMES}
BY_MODE = {mode: entry for entry in GAMES for mode in entry.modes}
SERIES = {each.mode: each for entry in GAMES for each in entry.series}
SEARCH_MODES = [mode for mode, entry in BY_MODE.items() if entry.words]

# Titles by mode, for the statistics: a level has a row, and other games only a count of rounds.
ROWS = {**GUESS.modes, **DAILY.modes}
ROUNDS = {mode: entry.item.title for mode, entry in BY_MODE.items() if not entry.words}


def check(request: Request) -> None:
    """Raises Refusal if its flags clash."""
    if entry := BY_COMMAND.get(request.command):
        entry.check(request)


def restore(mode: str, setup: Setup) -> Game:
    """The game before its first move, if it is one that would be saved just so."""
    game = SERIES[mode].restore(setup) if mode in SERIES else BY_MODE[mode].restore(mode, setup)
    as_saved, as_given = (json.dumps(each, sort_keys=True) for each in (game.setup, setup))
    if (game.mode, as_saved) != (mode, as_given):
        raise ValueError(f"no such game: {mode} with {as_given}")
    return game


def words_for(game: Search) -> SearchWords:
    words = BY_MODE[game.mode].words
    assert words
    return words(game)


def suggestion(game: Game) -> Series | None:
    """The day's puzzles come from easy to hard, and each leads to the next once it is done."""
    is_done = isinstance(game, DayGame) and game.ends_the_day
    following = dict(zip(SERIES, list(SERIES.values())[1:], strict=False))
    return following.get(game.mode) if is_done else None


def any_counted(records: Mapping[str, Record]) -> bool:
    """A search counts from its first move, and any other game once it has ended."""
    begun = any(records[mode].begun for mode in SEARCH_MODES)
    return begun or any(records[mode].played for mode in ROUNDS)


def totals(records: Mapping[str, Record]) -> list[str]:
    """Sentences about the games that have no row in the statistics, if they have been played."""
    played = [
        plural(
            "{count} round of {title}",
            "{count} rounds of {title}",
            records[mode].played,
            title=tr(title),
        )
        for mode, title in ROUNDS.items()
        if records[mode].played
    ]
    return [
        *progress.statistics(records, TEASER.series),
        *([tr("You played {rounds}.", rounds=listed(played))] if played else []),
        *magician_words.statistics(records[MAGICIAN.item.id]),
    ]
