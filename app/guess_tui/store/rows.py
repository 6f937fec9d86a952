"""Turns games into rows, and rows back into games.

A game's mode is the name of its kind, such as "hard". Its setup is what was fixed before the first
move, such as the range. Its summary is its result, in the figures that the statistics count.

A row holds the setup and the moves, as JSON, and the fields of the summary. The game is rebuilt by
playing the moves again. A row that is read may be damaged, and so may hold anything.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from itertools import islice
from typing import Any, NamedTuple

from guess_tui.engine.game import Game, Setup, Summary
from guess_tui.store.files import read_json

GameRow = dict[str, Any]  # a value for each name in COLUMNS
# Given a mode and a setup, it returns that game as it was before its first move.
Restore = Callable[[str, Setup], Game]

COLUMNS = ("setup", "moves", "played_at", *Summary._fields)
POSSIBLE_GUESS_COUNTS = range(100)  # no game has more than 99 guesses


class Saved(NamedTuple):
    """A game, and the key that it is saved under."""

    key: str
    game: Game


def to_row(key: str, game: Game) -> GameRow:
    """Return the row that saves the game, with the present time as that of its last move."""
    summary = game.summary
    return summary._asdict() | {
        "key": key,
        "setup": json.dumps(game.setup),
        "moves": json.dumps(game.moves),
        "played_at": datetime.now().astimezone().isoformat(timespec="seconds"),
        "day": summary.day.isoformat() if summary.day else None,
    }


def replay(restore: Restore, mode: str, setup: str, moves: str) -> Game | None:
    """Rebuild a game from the JSON of its setup and moves. Return None if they make no game."""
    try:
        game = restore(mode, read_json(setup))
        for move in read_json(moves):
            expected_moves = (*game.moves, move)
            game = game.play(move)
            if game.moves != expected_moves:
                return None  # the game ignored or changed the move, so it never saved it
    except Exception:  # damaged values can make a game raise anything
        return None
    return game


def from_row(row: GameRow, restore: Restore) -> Game | None:
    """Return the game that the row holds, or None if the row is damaged."""
    return replay(restore, row["mode"], row["setup"], row["moves"])


def first_games(count: int, over: bool, rows: Iterable[GameRow], restore: Restore) -> list[Saved]:
    """Return the first `count` readable games that are over, or, if not `over`, unfinished."""

    def matching_games() -> Iterator[Saved]:
        for row in rows:
            if not isinstance(row["key"], str):  # the row is damaged
                continue
            game = from_row(row, restore)
            if game is not None and game.over == over:
                yield Saved(row["key"], game)

    # Replaying is slow, so stop as soon as there are enough.
    return list(islice(matching_games(), count))


def readable_summaries(rows: Iterable[tuple[Any, ...]]) -> Iterator[Summary]:
    """Turn tuples of stored values, in the order of Summary's fields, into summaries.

    A tuple with a value that no game could have is skipped.
    """
    for mode, won, guesses, skill, best_chance, unaided, day_text, key in rows:
        try:
            # Skill (how good the guesses were) and the chance of winning both run from 0 to 1.
            are_shares_valid = 0 <= skill <= 1 and 0 <= best_chance <= 1
            day = date.fromisoformat(day_text) if day_text else None
        except (TypeError, ValueError):
            continue
        # `won` is None for an unfinished game, and SQLite gives True and False back as 1 and 0.
        is_result_valid = won in (None, 0, 1) and guesses in POSSIBLE_GUESS_COUNTS
        are_names_valid = type(mode) is str and type(key) is str
        if are_shares_valid and is_result_valid and are_names_valid:
            yield Summary(mode, won, int(guesses), skill, best_chance, bool(unaided), day, key)
