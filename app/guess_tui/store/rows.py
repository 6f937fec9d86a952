"""Turns games into rows, and rows back into games. A row that is read may hold anything."""

import json
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from itertools import islice
from typing import Any, NamedTuple

from guess_tui.engine.game import Game, Setup, Summary
from guess_tui.store.files import read_json

GameRow = dict[str, Any]  # by COLUMNS
Restore = Callable[[str, Setup], Game]  # from a mode and a setup to the game before its first move

COLUMNS = ("setup", "moves", "played_at", *Summary._fields)
MOST_GUESSES = 99


class Saved(NamedTuple):
    key: str
    game: Game


def to_row(key: str, game: Game) -> GameRow:
    summary = game.summary
    return summary._asdict() | {
        "key": key,
        "setup": json.dumps(game.setup),
        "moves": json.dumps(game.moves),
        "played_at": datetime.now().astimezone().isoformat(timespec="seconds"),
        "day": summary.day.isoformat() if summary.day else None,
    }


def replay(restore: Restore, mode: str, setup: str, moves: str) -> Game | None:
    """The game, checked by playing it again. None if it is unreadable."""
    try:
        game = restore(mode, read_json(setup))
        for move in read_json(moves):
            before, game = game, game.play(move)
            if game.moves != (*before.moves, move):
                return None
    except Exception:  # there is no telling how a game will trip over damage
        return None
    return game


def game_in(row: GameRow, restore: Restore) -> Game | None:
    return replay(restore, row["mode"], row["setup"], row["moves"])


def first_games(count: int, over: bool, rows: Iterable[GameRow], restore: Restore) -> list[Saved]:
    """Passes over those that are unreadable, and replays no more than it needs."""
    games = ((row["key"], game_in(row, restore)) for row in rows if isinstance(row["key"], str))
    fitting = (Saved(key, game) for key, game in games if game and game.over == over)
    return list(islice(fitting, count))


def readable_summaries(rows: Iterable[tuple[Any, ...]]) -> Iterator[Summary]:
    """The columns come in the order of Summary's fields."""
    for mode, won, guesses, skill, best_chance, unaided, day, key in rows:
        try:
            shares_fit = 0 <= skill <= 1 and 0 <= best_chance <= 1
            counts_fit = won in (None, 0, 1) and guesses in range(MOST_GUESSES + 1)
            if shares_fit and counts_fit and type(mode) is type(key) is str:
                when = date.fromisoformat(day) if day else None
                yield Summary(mode, won, int(guesses), skill, best_chance, bool(unaided), when, key)
        except (TypeError, ValueError):
            continue
