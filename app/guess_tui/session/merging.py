"""Merges the games of an imported file into the games that this device has.

"Ours" are the games on this device, and "theirs" are the games in the file. A "copy" is one
device's version of a game. Two devices have copies of one game after an import, or if both
played the same puzzle of the day.

Each of their games is first compared with our copies of it, to decide which copies to keep.
Then the two histories are put into one order, since streaks are counted along that order.
Both devices reach the same games in the same order, whichever of them imports.

A game is seen here as its stored row. That has its key, its mode (a name such as "hard"), and JSON
of its setup (what was fixed before the first move) and of its moves.
"""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from guess_tui.games import catalogue
from guess_tui.store.rows import GameRow, from_row

# Extra copies of the game daily-2027-01-01 have the keys daily-2027-01-01~2, ~3 and so on.
COPY_MARK = "~"


class MergeResult(Enum):
    """What became of one of their games."""

    ADDED = auto()  # we had no copy of it
    ALREADY_HERE = auto()  # one of our copies has all of its moves
    UPDATED = auto()  # it replaced our copy, which was damaged or had only its first moves
    DIVERGED = auto()  # our copies were played another way, so it is kept beside them


class Merged(NamedTuple):
    """The outcome of a whole merge."""

    rows_to_write: list[GameRow]  # in order, as the store's newest rows
    results: Counter[MergeResult]  # how many of their games had each result


def merge(ours: list[GameRow], theirs: list[GameRow]) -> Merged:
    """Merge two lists of games, each in the order in which its device played them."""
    histories = _Histories(ours)
    results: Counter[MergeResult] = Counter()
    for row in theirs:
        result = histories.merge_game(row)
        results[result] += 1
    merged = histories.interleave()
    return Merged(_from_first_change(ours, merged), results)


class _Match(Enum):
    """How their copy of a game compares with one of ours. The closest match comes first."""

    SAME_MOVES = auto()
    OURS_HAS_MORE = auto()
    THEIRS_HAS_MORE = auto()
    DIFFERENT = auto()


class _Age(NamedTuple):
    """Sorts games from the oldest to the newest."""

    timestamp: float
    tie_break: str  # for games of one second. It is the same on every device.


class _Histories:
    """The games that a merge has kept so far, and the order in which each device played them."""

    def __init__(self, ours: list[GameRow]) -> None:
        self._rows: dict[str, GameRow] = {row["key"]: row for row in ours}
        self._keys_of_copies: defaultdict[str, list[str]] = defaultdict(list)  # by _game_id
        for row in ours:
            self._keys_of_copies[_game_id(row)].append(row["key"])
        # These two are ordered sets of keys: a dict keeps its order, and can drop a key quickly.
        self._our_order: dict[str, None] = dict.fromkeys(self._rows)
        self._their_order: dict[str, None] = {}

    def merge_game(self, theirs: GameRow) -> MergeResult:
        """Keep or skip the next game of the file, and return what became of it."""
        keys = self._keys_of_copies[_game_id(theirs)]
        if not keys:
            self._add(theirs)
            return MergeResult.ADDED

        matches = {key: _compare(self._rows[key], theirs) for key in keys}
        closest_key = min(matches, key=lambda key: matches[key].value)
        match matches[closest_key]:
            case _Match.SAME_MOVES:
                self._keep_the_earlier(closest_key, theirs)
                return MergeResult.ALREADY_HERE
            case _Match.OURS_HAS_MORE:
                return MergeResult.ALREADY_HERE
            case _Match.THEIRS_HAS_MORE:
                self._keep_theirs(closest_key, theirs)
                return MergeResult.UPDATED
            case _Match.DIFFERENT:
                self._add(theirs)
                return MergeResult.DIVERGED

    def _add(self, theirs: GameRow) -> None:
        """Keep their game as a new row, under its own key if that is free."""
        game_id = _game_id(theirs)
        key = theirs["key"]
        copy_number = 1
        while key in self._rows:
            copy_number += 1
            key = f"{game_id}{COPY_MARK}{copy_number}"
        self._keys_of_copies[game_id].append(key)
        self._keep_theirs(key, theirs)

    def _keep_theirs(self, key: str, theirs: GameRow) -> None:
        """Keep their copy under this key, at its place in their history and at no other."""
        self._rows[key] = theirs | {"key": key}
        self._our_order.pop(key, None)
        self._their_order.pop(key, None)  # the file may have had an earlier copy too
        self._their_order[key] = None

    def _keep_the_earlier(self, key: str, theirs: GameRow) -> None:
        """Of two copies with the same moves, keep the one that was played first.

        Two players who always guess the middle make the same moves in the daily, perhaps at 08:00
        and at 20:00. The later copy must lose its place in its history. Otherwise the games that
        one device played after 08:00 would have to follow those that the other played before 20:00.
        """
        our_age = _age(self._rows[key])
        their_age = _age(theirs)
        if their_age.timestamp < our_age.timestamp:
            self._keep_theirs(key, theirs)
        elif their_age.timestamp == our_age.timestamp:
            # It was played once, and then imported, so it belongs to both histories.
            self._their_order[key] = None
            if their_age.tie_break < our_age.tie_break:
                self._rows[key] = theirs | {"key": key}

    def interleave(self) -> list[GameRow]:
        """Return the games by time, but keep each device's order in case its clock was wrong."""
        shared = self._our_order.keys() & self._their_order.keys()
        queues = [deque(self._our_order), deque(self._their_order)]
        merged: dict[str, GameRow] = {}
        while any(queues):
            next_keys = [queue[0] for queue in queues if queue]
            # A game in both histories waits for all that either device played before it.
            not_shared = [key for key in next_keys if key not in shared]
            key = self._oldest(not_shared or next_keys)
            merged[key] = self._rows[key]
            for queue in queues:
                while queue and queue[0] in merged:
                    queue.popleft()
        return list(merged.values())

    def _oldest(self, keys: Iterable[str]) -> str:
        """Return the key of the game whose last move came first."""
        return min(keys, key=lambda key: _age(self._rows[key]))


def _game_id(row: GameRow) -> str:
    """Return the name that all copies of a game share: MODE-NAME, with no copy number."""
    key, _, _copy_number = str(row["key"]).partition(COPY_MARK)
    mode_prefix = f"{row['mode']}-"
    if key.startswith(mode_prefix):
        return key
    return mode_prefix + key  # the first release's random keys have no mode in front


def _compare(ours: GameRow, theirs: GameRow) -> _Match:
    """Compare two copies of a game. Theirs has been checked, but ours may be damaged."""
    if ours["setup"] == theirs["setup"] and ours["moves"] == theirs["moves"]:
        return _Match.SAME_MOVES  # the usual case, which needs no slow replay

    our_game = from_row(ours, catalogue.restore)
    if our_game is None:
        return _Match.THEIRS_HAS_MORE  # ours is damaged
    if json.loads(ours["setup"]) != json.loads(theirs["setup"]):
        return _Match.DIFFERENT

    our_moves = list(our_game.moves)
    their_moves = json.loads(theirs["moves"])
    if our_moves == their_moves:
        return _Match.SAME_MOVES
    if _starts_with(our_moves, their_moves):
        return _Match.OURS_HAS_MORE
    if _starts_with(their_moves, our_moves):
        return _Match.THEIRS_HAS_MORE
    return _Match.DIFFERENT


def _starts_with(moves: list[object], first_moves: list[object]) -> bool:
    return moves[: len(first_moves)] == first_moves


def _age(row: GameRow) -> _Age:
    """Return when the game's last move was made. An unreadable time counts as 1970."""
    try:
        timestamp = datetime.fromisoformat(row["played_at"]).timestamp()
    except (TypeError, ValueError, OverflowError, OSError):
        timestamp = 0
    tie_break = f"{_game_id(row)} {row['moves']} {row['setup']} {row['skill']}"
    return _Age(timestamp, tie_break)


def _from_first_change(before: list[GameRow], after: list[GameRow]) -> list[GameRow]:
    """Return `after` without its first rows that have not changed, and so need no writing.

    The store makes each row that is written its newest. So to keep the order, every row after the
    first change is written again.
    """
    unchanged = 0
    for old_row, new_row in zip(before, after, strict=False):
        if new_row is not old_row:
            break
        unchanged += 1
    return after[unchanged:]
