"""The sentences that follow the levels in the statistics, in every front end.

The statistics are kept by mode: the name that games are saved under, such as "hard". Skill rates
guesses from 0 to 1, and is shown in the table of levels. The streak of days counts the days in a
row on which the player solved a puzzle of that day.
"""

from collections.abc import Mapping

from guess_tui.engine.language import plural, tr
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.stats_words import ABOUT_SKILL
from guess_tui.games import calendar_words, catalogue
from guess_tui.games.calendar import Calendar


def notes(stats: Mapping[str, ModeStats], calendar: Calendar) -> list[str]:
    """Explain the table's skill, give the streak of days, and count the other games."""
    lines = []
    if any(stats[mode].mean_skill is not None for mode in catalogue.TABLE_TITLES):
        lines.append(tr(ABOUT_SKILL))
    if streak := _streak_of_days(calendar):
        lines.append(streak)
    return lines + catalogue.other_games_sentences(stats)


def _streak_of_days(calendar: Calendar) -> str:
    """Give the streak, any longer one of the past, and what counts. Say nothing if none began."""
    streak = calendar.streak_of_days()
    if not streak.best:
        return ""
    sentences = [calendar_words.streak_sentence(calendar)] if streak.current else []
    if streak.best > streak.current:
        sentences.append(
            plural(
                "Your record is {count} day.",
                "Your record is {count} days in a row.",
                streak.best,
            )
        )
    return " ".join([*sentences, tr(calendar_words.WHAT_COUNTS)])
