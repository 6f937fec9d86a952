"""The words around the teasers: choosing one, and how far the player has come."""

from collections.abc import Callable, Mapping, Sequence

from guess_tui.engine.records import Record
from guess_tui.engine.text import counted, listed
from guess_tui.games.days import Series
from guess_tui.games.entry import Item
from guess_tui.games.request import Dealer, Request
from guess_tui.games.teasers import TEASERS
from guess_tui.games.teasers.shared.rules import LEVELS, mode_of, short_seed

TEASER = Item("teaser", "b", "Brain teasers", "Puzzles where the middle loses.")
TEASER_ITEMS = [teaser.ITEM for teaser in TEASERS]
TODAYS = {  # what the list opens besides, by key
    Item("today", "t", "Today's teaser", "The same one for everyone."): "today",
    Item("market-day", "d", "Today's Market", "It grows from Monday to Sunday."): "market",
}
MODES = {mode_of(item.id, level): item.title for item in TEASER_ITEMS for level in (0, *LEVELS)}
NEW = 0  # in the place of a level: a puzzle that is made up on the spot
WHICH = "Which teaser?"
HELP = (
    "In each of these, guessing the middle loses, and you get exactly enough to be sure of a win."
)


def solved_levels(name: str, record: Callable[[str], Record]) -> list[int]:
    return [level for level in LEVELS if record(mode_of(name, level)).solved]


def first_unsolved(name: str, record: Callable[[str], Record]) -> int | None:
    return min(set(LEVELS) - set(solved_levels(name, record)), default=None)


def chosen(name: str, level: int | None, dealer: Dealer) -> Request:
    """What a choice in the list opens. With no level, it is the first that is not solved."""
    for item, teaser in TODAYS.items():
        if item.id == name:
            return Request(TEASER.id, name=teaser, date=dealer.today())
    if level == NEW:
        return Request(TEASER.id, name=name, seed=short_seed(dealer.draw_seed()))
    return Request(TEASER.id, name=name, level=level, go_on=True)


def solved(levels: list[int]) -> str:
    if len(levels) > 1:
        return f"You solved levels {listed(levels)}."
    return f"You solved level {levels[0]}." if levels else ""


def statistics(records: Mapping[str, Record], days: Sequence[Series]) -> list[str]:
    games = [records[mode] for mode in (*MODES, *(series.mode for series in days))]
    if not any(record.begun for record in games):
        return []
    won, played = sum(each.won for each in games), sum(each.played for each in games)
    levels = sum(len(solved_levels(item.id, records.__getitem__)) for item in TEASER_ITEMS)
    said = [
        f"Brain teasers: you won {won:,} of {counted(played, 'game')}, and solved {levels} of"
        f" {len(TEASERS) * len(LEVELS)} levels."
    ]
    for series in days:
        if records[series.mode].won:
            current, best = records[series.mode].streak
            name, run = series.title, counted(current, "day")
            said.append(f"Your streak in today's {name} is {run}, and your best is {best}.")
    return said
