"""Turns games into rows, and rows back into games."""

import json
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from typing import Any

from guess_tui.core.entry import ALLOWED_LIVES, read_lives, read_range
from guess_tui.core.game import Game
from guess_tui.core.guessing import HINT, Guessing, daily, day_of
from guess_tui.core.levels import DAILY, DIFFICULTIES, LEVEL_NAMES, Level
from guess_tui.core.seeds import read_seed
from guess_tui.core.summary import Summary


def to_row(key: str, game: Game) -> dict[str, object]:
    summary = summarise(game)
    return summary._asdict() | {
        "key": key,
        "setup": json.dumps(game.setup),
        "moves": json.dumps(game.moves),
        "played_at": datetime.now().astimezone().isoformat(timespec="seconds"),
        "day": summary.day.isoformat() if summary.day else None,
    }


def summarise(game: Game) -> Summary:
    won = game.won if game.over else None
    if not isinstance(game, Guessing):
        return Summary(game.mode, won)
    return Summary(
        game.mode,
        won,
        guesses=len(game.turns),
        skill=game.mean_skill,
        best_chance=game.level.best_chance,
        unaided=not (game.helped or game.seeded),
        day=game.day,
    )


def replay(mode: str, setup: str, moves: str) -> Guessing | None:
    """The guessing game in a row, checked by playing it again. None if it is unreadable."""
    try:
        game = _unplayed(mode, json.loads(setup))
        for move in json.loads(moves):
            if game.over or not (move == HINT or type(move) is int):
                return None
            game = game.play(move)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
    return game


def _unplayed(mode: str, setup: dict[str, Any]) -> Guessing:
    span = read_range(f"{setup['low']}-{setup['high']}")
    level = Level(mode, span, read_lives(str(setup["lives"])))
    if mode == DAILY.name:
        return daily(day_of(setup["seed"]))
    if mode not in LEVEL_NAMES or DIFFICULTIES.get(mode, level) != level:
        raise ValueError(f"no such level: {level}")
    return Guessing(level, read_seed(setup["seed"]), bool(setup["seeded"]))


def summaries(rows: Iterable[tuple[Any, ...]]) -> Iterator[Summary]:
    """Each readable row's summary. The columns come in the order of Summary's fields."""
    for mode, won, guesses, skill, best_chance, unaided, day in rows:
        try:
            shares_fit = 0 <= skill <= 1 and 0 <= best_chance <= 1
            if shares_fit and won in (None, 0, 1) and guesses in range(ALLOWED_LIVES.high + 1):
                when = date.fromisoformat(day) if day else None
                yield Summary(mode, won, guesses, skill, best_chance, unaided, when)
        except (TypeError, ValueError):
            continue
