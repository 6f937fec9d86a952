"""The words around the teasers: choosing one, and how far the player has come."""

from collections.abc import Mapping
from datetime import date

from guess_tui.engine.records import Record
from guess_tui.engine.request import LEVELS, Request
from guess_tui.engine.text import counted, listed, quoted
from guess_tui.games import menu
from guess_tui.games.teasers.shared.choosing import TEASERS, solved_levels, teaser_of
from guess_tui.games.teasers.shared.rules import TODAY

WHICH = "Which teaser?"
NAMES = listed([*TEASERS, TODAY], "or")


def objection(request: Request) -> str:
    flags = {"--level": request.level, "--range": request.range, "--seed": request.seed}
    given = [flag for flag, value in flags.items() if value]
    if request.name not in (None, TODAY, *TEASERS):
        return f"There is no teaser called {quoted(request.name or '')}. Choose {NAMES}."
    if given and request.name == TODAY:
        return f"Today's teaser takes no {given[0]}. For that, choose {listed(TEASERS, 'or')}."
    if given and not request.name:
        return f"{given[0]} needs the name of a teaser. Choose {listed(TEASERS, 'or')}."
    if len(given) > 1:
        return f"{listed(given)} each choose the puzzle. Give one of {listed(flags, 'or')}."
    if request.range and request.range.size > (most := TEASERS[request.name or ""].MOST_NUMBERS):
        if not most:
            return f"{request.name} has no --range. Choose --level 1, 2 or 3, or a --seed."
        return f"A range for {request.name} has 2 to {most} numbers, not {request.range.size:,}."
    return ""


def about_today(record: Record, day: date) -> str:
    title = menu.TEASERS[teaser_of(day).name].title
    status = menu.day_status(day in record.days, record.streak.current)
    return f"{title}. {status or menu.TODAYS_TEASER.about}"


def solved(levels: list[int]) -> str:
    if len(levels) > 1:
        return f"You solved levels {listed(levels)}."
    return f"You solved level {levels[0]}." if levels else ""


def statistics(records: Mapping[str, Record]) -> list[str]:
    games = [records[mode] for mode in menu.TEASER_MODES]
    if not any(record.begun for record in games):
        return []
    won, played = sum(each.won for each in games), sum(each.played for each in games)
    levels = sum(len(solved_levels(name, records.__getitem__)) for name in TEASERS)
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
