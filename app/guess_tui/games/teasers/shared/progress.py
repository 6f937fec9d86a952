"""The words around the teasers: choosing one, and how far the player has come."""

from collections.abc import Callable, Mapping

from guess_tui.engine.records import Record
from guess_tui.engine.text import counted, day_status, listed
from guess_tui.games.entry import Item, Series
from guess_tui.games.request import Dealer, Request
from guess_tui.games.teasers import TEASERS
from guess_tui.games.teasers.shared.days import teaser_of
from guess_tui.games.teasers.shared.rules import LEVELS, TODAY, day_mode, mode_of, short_seed

TEASER = Item("teaser", "b", "Brain teasers", "Puzzles where the middle loses.")
CHOICES = [teaser.ITEM for teaser in TEASERS]
SERIES = (
    Series(TODAY, "Teaser", Request(TEASER.id)),
    *(
        Series(day_mode(each.ITEM.id), each.ITEM.title, Request(TEASER.id, name=each.ITEM.id))
        for each in TEASERS
        if each.HAS_DAYS
    ),
)
TODAYS = [  # one key for each series. A phone's calendar has no room for another.
    Item(TODAY, "t", "Today's teaser"),
    *(Item(it.mode, key, f"Today's {it.title}") for key, it in zip("d", SERIES[1:], strict=True)),
]
MODES = {item.id: item.title for item in TODAYS} | {
    mode_of(item.id, level): item.title for item in CHOICES for level in (0, *LEVELS)
}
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
    for series in SERIES:
        if series.mode == name:
            return series.request._replace(date=dealer.today())
    if level == NEW:
        return Request(TEASER.id, name=name, seed=short_seed(dealer.draw_seed()))
    return Request(TEASER.id, name=name, level=level, go_on=True)


def about_today(item: Item, dealer: Dealer) -> str:
    record, today = dealer.record(item.id), dealer.today()
    status = day_status(today in record.days, record.streak.current)
    if item.id == TODAY:
        return f"{teaser_of(today).ITEM.title}. {status or 'The same one for everyone.'}"
    return status or "It grows from Monday to Sunday."


def solved(levels: list[int]) -> str:
    if len(levels) > 1:
        return f"You solved levels {listed(levels)}."
    return f"You solved level {levels[0]}." if levels else ""


def statistics(records: Mapping[str, Record]) -> list[str]:
    games = [records[mode] for mode in MODES]
    if not any(record.begun for record in games):
        return []
    won, played = sum(each.won for each in games), sum(each.played for each in games)
    levels = sum(len(solved_levels(item.id, records.__getitem__)) for item in CHOICES)
    said = [
        f"Brain teasers: you won {won:,} of {counted(played, 'game')}, and solved {levels} of"
        f" {len(TEASERS) * len(LEVELS)} levels."
    ]
    for mode, _, title, _ in TODAYS:
        if records[mode].won:
            current, best = records[mode].streak
            name, days = title.replace("Today", "today"), counted(current, "day")
            said.append(f"Your streak in {name} is {days}, and your best is {best}.")
    return said
