"""The calendar's recent days, in sentences."""

from datetime import timedelta

from guess_tui.engine.text import listed
from guess_tui.games import day_words
from guess_tui.games.catalogue import SERIES
from guess_tui.plain.console import say
from guess_tui.session.state import State

RECENT_DAYS = 7


def show(state: State) -> int:
    calendar, today = state.calendar(), state.today()
    if state.store.failing:
        return 1  # the store's own notice says why
    days = [today - timedelta(ago) for ago in range(RECENT_DAYS)]
    say(*(day_words.sentence(calendar, day) for day in days))
    games = ((each.request.command, each.request.name) for each in SERIES.values())
    commands = listed((" ".join(filter(None, words)) for words in games), "or")
    say(f"To play one, give {commands} a date, as in: guess-tui daily --date {days[1]}")
    return 0
