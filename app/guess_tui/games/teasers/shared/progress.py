"""The words around the teasers: choosing one, and how far the player has come."""

from collections.abc import Callable, Mapping
from datetime import date

from guess_tui.engine.records import Record
from guess_tui.engine.text import counted, day_status, listed
from guess_tui.games.entry import Item
from guess_tui.games.teasers import TEASERS
from guess_tui.games.teasers.shared.days import teaser_of
from guess_tui.games.teasers.shared.rules import LEVELS, TODAY, mode_of

TEASER = Item("teaser", "b", "Brain teasers", "Five puzzles where the middle loses.")
TODAYS = Item(TODAY, "t", "Today's teaser", "The same one for everyone.")
CHOICES = [teaser.ITEM for teaser in TEASERS]
MODES = {TODAY: TODAYS.title} | {
    mode_of(item.id, level): item.title for item in CHOICES for level in (0, *LEVELS)
}
WHICH = "Which teaser?"
HELP = (
    "In each of these, guessing the middle loses, and you get exactly enough to be sure of a win."
)


def solved_levels(name: str, record: Callable[[str], Record]) -> list[int]:
    return [level for level in LEVELS if record(mode_of(name, level)).solved]


def first_unsolved(name: str, record: Callable[[str], Record]) -> int | None:
    return min(set(LEVELS) - set(solved_levels(name, record)), default=None)


def about_today(record: Record, day: date) -> str:
    status = day_status(day in record.days, record.streak.current)
    return f"{teaser_of(day).ITEM.title}. {status or TODAYS.about}"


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
    if (today := records[TODAY]).won:
        streak = counted(today.streak.current, "day")
        said.append(
            f"Your streak in today's teaser is {streak}, and your best is {today.streak.best}."
        )
    return said
