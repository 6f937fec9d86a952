"""The sentences about the days: how each day's puzzles stand, and the streak of days."""

from datetime import date

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import format_date, join_words, weekday_name
from guess_tui.games.calendar import Calendar, DayStatus

HELP = translatable(
    "Every day has its puzzles, the same for everyone. Choose any of them to play it, or to see"
    " how it ended.\n\nA past day is marked here, but it never starts, extends or mends a streak."
)
STATUS_NAMES = {
    DayStatus.UNTRIED: translatable("untried"),
    DayStatus.BEGUN: translatable("begun"),
    DayStatus.LOST: translatable("lost"),
    DayStatus.SOLVED: translatable("solved"),
}


def relative_day_name(day: date, today: date) -> str:
    """Return "Today" or "Yesterday", or an empty text for any other day."""
    days_ago = (today - day).days
    if days_ago == 0:
        return tr("Today")
    if days_ago == 1:
        return tr("Yesterday")
    return ""


def day_sentence(calendar: Calendar, day: date) -> str:
    """Say how each of one day's puzzles stands."""
    puzzles = (
        f"{tr(series.title)} {tr(STATUS_NAMES[calendar.status(mode, day)])}"
        for mode, series in calendar.series.items()
    )
    name = relative_day_name(day, calendar.today) or weekday_name(day).capitalize()
    return f"{name}, {format_date(day)}: {join_words(puzzles)}."
