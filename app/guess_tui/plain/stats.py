"""The `stats` command in line mode: the statistics as text or JSON, a review, and the reset.

Statistics are kept for each mode. A mode is one kind of game at one level, such as "hard". A
streak is a run of wins, or of days, in a row. Skill rates a game's guesses from 0 to 1.
"""

import json
from collections.abc import Mapping, Sequence

from guess_tui.engine import stats_words
from guess_tui.engine.language import plural, tr
from guess_tui.engine.search import Search
from guess_tui.engine.stats import ModeStats
from guess_tui.games import catalogue, saved_game_words, stats_notes
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.rules import LEVELS, NO_LEVEL, mode_of
from guess_tui.plain import exits
from guess_tui.plain.console import run_conversation, say
from guess_tui.plain.conversation import NO, YES, ConsoleOrPage, Conversation, Output, Table, choose
from guess_tui.plain.search import SearchTalk
from guess_tui.session.state import State

JSON_DECIMAL_PLACES = 4

# Commands for a terminal. Each prints, and returns the exit status.


def print_unless_store_failed(state: State, outputs: Sequence[Output]) -> int:
    """Print a report on the saved games, unless they could not be read.

    A store that fails looks empty, so the report would be untrue. The store itself says why.
    """
    if state.store.failing:
        return exits.FAILURE
    say(*outputs)
    return exits.SUCCESS


def print_json(state: State) -> int:
    text = json.dumps(to_json(state.stats_by_mode()), indent=2)
    return print_unless_store_failed(state, text.splitlines())


def print_review(state: State, number: int) -> int:
    """Print the review of a recent game. Number 1 is the latest."""
    recent_games = state.recent_games()
    if number <= len(recent_games):
        return print_unless_store_failed(state, full_review(state, recent_games[number - 1]))
    if state.store.failing:
        return exits.FAILURE  # the game may well exist, and the store says why it cannot be read
    return exits.fail(
        plural(
            "There is no recent game {place}: the list has {count} game.",
            "There is no recent game {place}: the list has {count} games.",
            len(recent_games),
            place=number,
        )
    )


def reset(state: State) -> int:
    """Ask, and then delete every game, with the files in which faults have left games."""
    state.store.rows()  # finds any damage now, so that the question can name the damaged file
    leftovers = state.store.leftover_files()
    notes = [tr("This will also delete the games in {path}", path=path) for path in leftovers]
    if not run_conversation(confirm_reset(notes)):
        say(tr(stats_words.NOT_DELETED))
        return exits.SUCCESS

    games_are_deleted = state.saver.delete_games()
    remaining = state.store.leftover_files()
    if not games_are_deleted:
        deleted = [str(path) for path in leftovers if path not in remaining]
        if deleted:
            paths = ", ".join(deleted)
            return exits.fail(tr("Only these files were deleted: {paths}", paths=paths))
        return exits.fail(tr(stats_words.NOT_DELETED))
    say(tr(stats_words.DELETED))
    for path in remaining:  # `fail` only prints, so every file gets its message
        exits.fail(
            tr("This file could not be deleted, and may still hold games: {path}", path=path)
        )
    return exits.FAILURE if remaining else exits.SUCCESS


# What a terminal and the web page both say


def confirm_reset(notes: Sequence[str] = ()) -> Conversation[bool]:
    """Say the notes, which are already translated, and then ask whether to delete every game.

    It is a generator that yields what to say and ask: see conversation.py.
    """
    yield from notes
    return (yield from choose(tr(stats_words.DELETE_ALL), [YES, NO]))


def statistics(state: State) -> list[Output]:
    """Return the whole report: the guessing levels, then the other games, then the recent games."""
    stats_by_mode = state.stats_by_mode()
    if not catalogue.has_counted_games(stats_by_mode):
        how_to_start = ConsoleOrPage(console=[tr("To play, type: guess-tui guess")])
        return [tr(stats_words.NO_GAMES), how_to_start]
    return [
        *_levels_report(stats_by_mode),
        *stats_notes.notes(stats_by_mode, state.calendar()),
        *_recent_games_report(state),
    ]


def _levels_report(stats_by_mode: Mapping[str, ModeStats]) -> list[Output]:
    """Return a line for each guessing level that has been played, and a table for the web page."""
    lines = []
    rows = []
    for mode, title in catalogue.TABLE_TITLES.items():
        stats = stats_by_mode[mode]
        if stats.has_games:
            lines.append(" ".join(stats_words.sentences(title, stats)))
            rows.append(stats_words.table_row(title, stats))
    if not rows:
        return []
    headings = [tr(heading) for heading in stats_words.HEADINGS]
    table = Table(tr(stats_words.TABLE_CAPTION), rows, headings)
    return [*lines, ConsoleOrPage(page=[table])]


def _recent_games_report(state: State) -> list[Output]:
    """Return how to review a recent game, and a numbered list of them. Empty if there are none."""
    recent_games = state.recent_games()
    if not recent_games:
        return []
    how_to_review = ConsoleOrPage(
        console=[
            tr("These are your recent games. To review the first, type: guess-tui stats --review 1")
        ],
        page=[tr("These are your recent games. To review one, type its number.")],
    )
    lines: list[Output] = ["", how_to_review]
    for number, game in enumerate(recent_games, start=1):
        lines.append(f"{number}. {saved_game_words.label(game)}.")
    return lines


def full_review(state: State, game: Search) -> list[str]:
    """Return a finished game's label, and then its review with skill and luck."""
    # Nothing is played. The class that plays such games is also the one that words their review.
    talk = SearchTalk(state, state.start(game))
    return [f"{saved_game_words.label(game)}.", *talk.full_review()]


# `stats --json`. Its keys are public: see docs/interface.md.


def to_json(stats_by_mode: Mapping[str, ModeStats]) -> dict[str, object]:
    """Return all the statistics as plain data, ready for `json.dumps`."""
    report: dict[str, object] = {
        "modes": {mode: _level_to_json(stats_by_mode[mode]) for mode in catalogue.TABLE_TITLES},
        "rounds": {mode: stats_by_mode[mode].played for mode in catalogue.ROUND_TITLES},
        "magician_best_run": stats_by_mode["magician"].streak.best,
        "teasers": {
            teaser.id: _teaser_to_json(teaser.id, stats_by_mode)
            for teaser in progress.TEASER_OPTIONS
        },
    }
    for series in catalogue.SERIES.values():
        if series.can_retry:  # the daily puzzle has only one try, and is listed under "modes"
            report[f"todays_{series.name}"] = _series_to_json(stats_by_mode[series.mode])
    return report


def _series_to_json(stats: ModeStats) -> dict[str, object]:
    """Return the figures of a puzzle that comes each day, such as today's teaser."""
    return {
        "tries": stats.played,
        "solved": stats.won,
        "current_streak": stats.streak.current,
        "best_streak": stats.streak.best,
    }


def _teaser_to_json(name: str, stats_by_mode: Mapping[str, ModeStats]) -> dict[str, object]:
    """Return one teaser's figures, added up over its levels and its made-up puzzles."""
    stats_of_levels = [stats_by_mode[mode_of(name, level)] for level in (NO_LEVEL, *LEVELS)]
    return {
        "played": sum(stats.played for stats in stats_of_levels),
        "won": sum(stats.won for stats in stats_of_levels),
        "unfinished": sum(stats.unfinished for stats in stats_of_levels),
        "levels_solved": progress.solved_levels(name, lambda mode: stats_by_mode[mode]),
    }


def _level_to_json(stats: ModeStats) -> dict[str, object]:
    """Return the figures of one guessing level, such as Hard."""
    return {
        "played": stats.played,
        "won": stats.won,
        "unfinished": stats.unfinished,
        "win_rate": _rounded(stats.win_rate),
        "best_play_rate": _rounded(stats.best_play_rate),
        "current_streak": stats.streak.current,
        "best_streak": stats.streak.best,
        "wins_by_guesses": dict(sorted(stats.wins_by_guesses.items())),
        "mean_skill": _rounded(stats.mean_skill),
        "recent_skill": [_rounded(skill) for skill in stats.recent_skill],
    }


def _rounded(rate: float | None) -> float | None:
    return None if rate is None else round(rate, JSON_DECIMAL_PLACES)
