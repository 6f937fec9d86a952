"""The calendar in line mode: the last week's puzzles, and the choice of any day's puzzle.

A series is one kind of puzzle that comes each day, such as the daily puzzle or today's teaser. Its
mode is the name that its games are saved under. A request says which game to open. Line mode also
runs on the web page, where "unseen" text is only for screen readers.
"""

from datetime import date, timedelta

from guess_tui.engine.language import simplify_text, tr
from guess_tui.engine.parsing import parse_day
from guess_tui.engine.text import format_date, weekday_name
from guess_tui.games import calendar_words
from guess_tui.games.calendar import Calendar
from guess_tui.games.entry import MenuOption
from guess_tui.games.request import Request
from guess_tui.plain.conversation import (
    ConsoleOrPage,
    Conversation,
    Option,
    Output,
    Question,
    StyledText,
    Table,
    ask_until_valid,
    choose_from_menu,
)
from guess_tui.session.state import State

DAYS_SHOWN = 7


def last_week(state: State) -> list[Output]:
    """Return a sentence about each recent day's puzzles, and then the streak of days.

    A terminal is also told how to play a puzzle. The web page also gets the days as a table.
    """
    calendar = state.calendar()
    today = state.today()
    day_names = _recent_day_names(today)
    all_series = calendar.series.values()
    sentences = [
        StyledText("unseen", calendar_words.day_sentence(calendar, day)) for day in day_names
    ]
    how_to_play = tr("To play a puzzle, type one of these commands. You can change the date.")
    yesterday = today - timedelta(days=1)
    commands = [f"guess-tui {series.command_line} --date {yesterday}" for series in all_series]
    table = Table(
        caption=tr("The last seven days"),
        rows=[(name, *_statuses(calendar, day).values()) for day, name in day_names.items()],
        headings=[tr("Day"), *(tr(series.title) for series in all_series)],
    )
    return [
        *sentences,
        *calendar_words.explained_streak(calendar),
        ConsoleOrPage(console=[how_to_play, *commands], page=[table]),
    ]


def choose_puzzle(state: State) -> Conversation[Request]:
    """Ask for a day and then for one of its puzzles, and return the request that opens it.

    Only the web page asks this, since a terminal has --date. It is a generator, in which
    `yield from` asks a question and gives the answer: see conversation.py.
    """
    calendar = state.calendar()
    day = yield from _ask_day(state.today())
    menu = []
    for number, (mode, status) in enumerate(_statuses(calendar, day).items(), start=1):
        title = calendar.series[mode].title
        menu.append(MenuOption(mode, str(number), title, f"{status.capitalize()}."))
    question = tr("Which puzzle of {day}?", day=format_date(day))
    chosen_mode = yield from choose_from_menu(question, menu)
    # If the last try at that puzzle was lost, show how it ended instead of starting a new try.
    return calendar.series[chosen_mode].request._replace(date=day, shows_last_try=True)


def _ask_day(today: date) -> Conversation[date]:
    """Ask for a day. The answer is the name of a recent one, such as "Monday", or any date."""
    day_names = _recent_day_names(today)
    buttons = [Option(None, key=str(day), label=name) for day, name in day_names.items()]
    days_by_name = {simplify_text(name): day for day, name in day_names.items()}

    def parse(answer: str) -> date:
        return days_by_name.get(simplify_text(answer)) or parse_day(answer, today)

    example = format_date(today - timedelta(days=2))
    instructions = tr("Type today, yesterday, or any date, such as {day}.", day=example)
    yield instructions
    return (yield from ask_until_valid(Question(tr("Which day?"), buttons), instructions, parse))


def _recent_day_names(today: date) -> dict[date, str]:
    """Name each recent day, the newest first: today, yesterday, and then by its weekday."""
    names = {}
    for days_ago in range(DAYS_SHOWN):
        day = today - timedelta(days=days_ago)
        names[day] = calendar_words.relative_day_name(day, today) or weekday_name(day).capitalize()
    return names


def _statuses(calendar: Calendar, day: date) -> dict[str, str]:
    """Return how each of the day's puzzles stands, such as "solved", by the mode of its series."""
    return {
        mode: tr(calendar_words.STATUS_NAMES[calendar.status(mode, day)])
        for mode in calendar.series
    }
