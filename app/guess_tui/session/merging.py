"""Decides what becomes of games that arrive from another device."""

import hashlib
import heapq
from collections import Counter
from datetime import datetime
from enum import Enum, auto

from guess_tui.games import catalogue
from guess_tui.store.rows import GameRow, game_in


class Fate(Enum):
    ADDED = auto()
    PLAYED_ON = auto()  # it replaces the copy that is here
    KNOWN = auto()  # the copy that is here has all its moves
    PARTED = auto()  # the copy that is here went another way, and stays


def merge(here: list[GameRow], arriving: list[GameRow]) -> tuple[list[GameRow], Counter[Fate]]:
    """The rows to write as the newest, and how many of the arriving games met each fate."""
    games = {row["key"]: row for row in here}
    shared: dict[str, GameRow] = {}  # on which both devices now agree, in the other one's order
    fates: Counter[Fate] = Counter()
    for theirs in arriving:
        while not (fate := _fate(games.get(theirs["key"]), theirs)):
            theirs = _under_another_key(theirs)
        fates[fate] += 1
        key = theirs["key"]
        if fate in (Fate.ADDED, Fate.PLAYED_ON):
            games[key] = theirs
        if games[key]["moves"] == theirs["moves"] and fate is not Fate.PARTED:
            shared[key] = games[key]
    if not (fates[Fate.ADDED] or fates[Fate.PLAYED_ON]):
        return [], fates
    # Streaks go by the order. Merging keeps each device's own, even where its clock was wrong.
    only_here = (row for row in here if row["key"] not in shared)
    history = list(heapq.merge(only_here, shared.values(), key=_time_of))
    return history[_alike_at_the_start(here, history) :], fates


def _fate(ours: GameRow | None, theirs: GameRow) -> Fate | None:
    """None if they are different games, which only happen to have one key."""
    if ours and all(ours[column] == theirs[column] for column in ("mode", "setup", "moves")):
        return Fate.KNOWN
    our_game = ours and game_in(ours, catalogue.restore)
    if not our_game:
        return Fate.ADDED
    their_game = game_in(theirs, catalogue.restore)
    assert their_game
    if (our_game.mode, our_game.setup) != (their_game.mode, their_game.setup):
        return Fate.PARTED if their_game.key else None  # a day's puzzle is played only once
    if our_game.moves[: len(their_game.moves)] == their_game.moves:
        return Fate.KNOWN
    played_on = their_game.moves[: len(our_game.moves)] == our_game.moves
    return Fate.PLAYED_ON if played_on else Fate.PARTED


def _under_another_key(row: GameRow) -> GameRow:
    """Always the same one, so that a second import finds the game again."""
    digest = hashlib.sha256(f"{row['key']} {row['setup']}".encode()).hexdigest()
    return row | {"key": f"{row['mode']}-{digest[:32]}"}


def _time_of(row: GameRow) -> float:
    try:
        return datetime.fromisoformat(row["played_at"]).timestamp()
    except (TypeError, ValueError, OverflowError, OSError):
        return 0


def _alike_at_the_start(old: list[GameRow], new: list[GameRow]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((place for place, (before, after) in pairs if before is not after), len(old))
