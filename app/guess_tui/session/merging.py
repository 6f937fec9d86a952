"""Joins two devices' games. Both come to the same games in the same order, whichever imports."""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from datetime import datetime
from enum import Enum, auto
from itertools import chain, count

from guess_tui.games import catalogue
from guess_tui.store.rows import GameRow, game_in


class Fate(Enum):
    SAME = auto()  # a copy here has just its moves
    KNOWN = auto()  # a copy here has all its moves
    PLAYED_ON = auto()  # it replaces a copy here
    PARTED = auto()  # every copy here went another way, so it is kept beside them
    ADDED = auto()


def merge(here: list[GameRow], arriving: list[GameRow]) -> tuple[list[GameRow], Counter[Fate]]:
    """The rows to write as the newest, and how many of the arriving games met each fate."""
    games = {row["key"]: row for row in here}
    copies = defaultdict(list)
    for row in here:
        copies[_origin(row)].append(row["key"])
    ours = dict.fromkeys(games)  # the keys, in each device's order
    theirs: dict[str, None] = {}
    fates: Counter[Fate] = Counter()
    for row in arriving:
        keys = copies[_origin(row)]
        meetings = ((_fate(games[key], row), key) for key in keys)
        fate, key = min(meetings, key=lambda met: met[0].value, default=(Fate.ADDED, ""))
        fates[Fate.KNOWN if fate is Fate.SAME else fate] += 1
        if fate is Fate.KNOWN:
            continue
        if fate in (Fate.PARTED, Fate.ADDED):
            spares = (f"{_origin(row)}~{number}" for number in count(2))
            key = next(key for key in chain([row["key"]], spares) if key not in games)
            keys.append(key)
        row = row | {"key": key}
        if fate is Fate.SAME:
            row = min(games[key], row, key=_age)
        else:
            ours.pop(key, None)
        games[key], theirs[key] = row, None
    history = [games[key] for key in _woven(ours, theirs, games)]
    changes = (at for at, row in enumerate(history) if at >= len(here) or row is not here[at])
    return history[next(changes, len(history)) :], fates


def _origin(row: GameRow) -> str:
    """What all the copies of one game have in their keys."""
    key, start = str(row["key"]).partition("~")[0], f"{row['mode']}-"
    return start + key.removeprefix(start)


def _fate(ours: GameRow, theirs: GameRow) -> Fate:
    if all(ours[column] == theirs[column] for column in ("setup", "moves")):
        return Fate.SAME
    if not (game := game_in(ours, catalogue.restore)):
        return Fate.PLAYED_ON  # ours is damaged
    our_moves, their_moves = list(game.moves), json.loads(theirs["moves"])
    shorter = min(len(our_moves), len(their_moves))
    is_alike = json.loads(ours["setup"]) == json.loads(theirs["setup"])
    if not is_alike or our_moves[:shorter] != their_moves[:shorter]:
        return Fate.PARTED
    if len(our_moves) == len(their_moves):
        return Fate.SAME
    return Fate.KNOWN if len(our_moves) > shorter else Fate.PLAYED_ON


def _woven(ours: Iterable[str], theirs: Iterable[str], games: dict[str, GameRow]) -> Iterator[str]:
    """Streaks go by the order. Each device keeps its own, even where its clock was wrong."""
    shared, taken = set(ours) & set(theirs), set()
    queues = [deque(ours), deque(theirs)]
    while queues := [queue for queue in queues if queue]:
        # A game that both have waits for whatever either played before it.
        first = min(queues, key=lambda queue: (queue[0] in shared, _age(games[queue[0]])))[0]
        yield first
        taken.add(first)
        for queue in queues:
            while queue and queue[0] in taken:
                queue.popleft()


def _age(row: GameRow) -> tuple[float, str]:
    """Games of one second are told apart by what is the same on every device."""
    try:
        time = datetime.fromisoformat(row["played_at"]).timestamp()
    except (TypeError, ValueError, OverflowError, OSError):
        time = 0
    return time, f"{_origin(row)} {row['moves']} {row['setup']} {row['skill']}"
