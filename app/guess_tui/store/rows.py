"""Turns games into rows, and rows back into games."""

import json
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from functools import reduce
from typing import Any

from guess_tui.engine.game import Game, Setup, Summary

Restore = Callable[[str, Setup], Game]  # from a mode and a setup to the game before its first move
MOST_GUESSES = 99


def to_row(key: str, game: Game) -> dict[str, object]:
    summary = game.summary
    return summary._asdict() | {
        "key": key,
        "setup": json.dumps(game.setup),
        "moves": json.dumps(game.moves),
        "played_at": datetime.now().astimezone().isoformat(timespec="seconds"),
        "day": summary.day.isoformat() if summary.day else None,
    }


def replay(restore: Restore, mode: str, setup: str, moves: str) -> Game | None:
    """The game in a row, checked by playing it again. None if it is unreadable."""
    try:
        played = tuple(json.loads(moves))
        game = reduce(lambda game, move: game.play(move), played, restore(mode, json.loads(setup)))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return None
    return game if game.moves == played else None


def summaries(rows: Iterable[tuple[Any, ...]]) -> Iterator[Summary]:
    """Each readable row's summary. The columns come in the order of Summary's fields."""
    for mode, won, guesses, skill, best_chance, unaided, day, key in rows:
        try:
            shares_fit = 0 <= skill <= 1 and 0 <= best_chance <= 1
            if shares_fit and won in (None, 0, 1) and guesses in range(MOST_GUESSES + 1):
                when = date.fromisoformat(day) if day else None
                yield Summary(mode, won, guesses, skill, best_chance, bool(unaided), when, key)
        except (TypeError, ValueError):
            continue
