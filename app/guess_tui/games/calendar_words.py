"""The sentences about the days: how each day's puzzles stand, and the streak of days.

Every date has one puzzle of each series: the daily puzzle, a teaser and a Market. A Calendar holds
the player's results at them, and knows each series by its mode, such as "daily".
"""

from datetime import date

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import format_date, join_words, weekday_name
from guess_tui.games.calendar import Calendar, DayStatus

HOW_TO_CHOOSE = translatable("Choose a puzzle to play it, or to see how it ended.")
WHAT_COUNTS = translatable(
    "A day counts when you solve one of its puzzles on that day, without help."
)
HELP = translatable(
    "Each day has new puzzles, and they are the same for everyone. Choose a puzzle to play it, or"
    " to see how it ended.\n\nSolve one of today's puzzles every day, and I count your days in a"
    " row. If you miss a day, I start again from 0. You can play that day's puzzles later, but"
    " they do not count.\n\nA day that you solve only with help is not counted, but you keep your"
    " days in a row."
)
STATUS_NAMES = {
    DayStatus.UNTRIED: translatable("not played"),
    DayStatus.BEGUN: translatable("started"),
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


def streak_sentence(calendar: Calendar) -> str:
    """Say how long the streak of days is. Return "" if there is none."""
    days = calendar.streak_of_days().current
    if not days:
        return ""
    return tr("Days in a row with a solved puzzle: {count}.", count=days)


def explained_streak(calendar: Calendar) -> list[str]:
    """Return the streak of days and what it counts, or no sentences if there is no streak."""
    streak = streak_sentence(calendar)
    return [streak, tr(WHAT_COUNTS)] if streak else []
