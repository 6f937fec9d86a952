"""The sentences about a game at a puzzle of the day, and about its ending."""

from typing import NamedTuple

from guess_tui.engine.language import plural, tr
from guess_tui.engine.review import Grade, review
from guess_tui.engine.review_words import GRADES
from guess_tui.engine.search import Search
from guess_tui.engine.text import format_date, format_percent, join_words, weekday_name
from guess_tui.games import catalogue
from guess_tui.games.calendar import Calendar
from guess_tui.games.days import DayGame

# A shared result shows each guess's grade. Arrows for higher and lower would give the number away.
MARKS = {
    Grade.BEST: "★",
    Grade.GOOD: "●",
    Grade.LUCKY: "◆",
    Grade.RISKY: "◇",
    Grade.WASTEFUL: "○",
    Grade.LOST_THE_WIN: "✗",
    Grade.NO_GRADE: "·",
}


class SharedResult(NamedTuple):
    """A finished day's result, for passing on to a friend."""

    line: str  # the text that Copy copies
    explanation: str


def streak(days: int) -> str:
    return plural("Your streak is {count} day.", "Your streak is {count} days.", days)


def heading(game: Search) -> list[str]:
    """Return the parts of any search's title. A day's puzzle shows its date, and which try."""
    title, *details = catalogue.words_for(game).heading()
    if isinstance(game, DayGame):
        details = [f"{weekday_name(game.day, short=True)} {format_date(game.day)}"]
        if game.attempt > 1:
            details.append(tr("try {number}", number=game.attempt))
    return [title, *details]


def result_to_share(game: Search) -> SharedResult | None:
    """Return the result of a day's puzzle that is done, or None for any other game."""
    if not (isinstance(game, DayGame) and game.ends_the_day):
        return None
    parts = [f"guess-tui {game.series.request.command} {game.day}"]
    if game.series.can_retry:
        parts.append(catalogue.words_for(game).title)
        parts.append(plural("solved in {count} try", "solved in {count} tries", game.attempt))
        explanation = tr("Choose Copy to pass it on. It gives nothing away.")
    else:
        grades = [turn.grade for turn in review(game)]
        guesses = str(len(game.turns)) if game.won else "X"
        parts.append(f"{guesses}/{game.rules.budget}")
        parts.append("".join(MARKS[grade] for grade in grades))
        parts.append(tr("skill {share}", share=format_percent(game.summary.skill)))
        legend = (f"{mark} {tr(GRADES[grade])}" for grade, mark in MARKS.items() if grade in grades)
        explanation = tr("Each guess was {grades}.", grades=join_words(legend, "or"))
    if game.helped:
        parts.append(f"({tr('hint')})")
    if game.late:
        parts.append(f"({tr('late')})")
    return SharedResult("  ".join(parts), explanation)


def spoken_result(game: DayGame) -> list[str]:
    """Say the day's result in sentences, for line mode, which shows no marks."""
    day = format_date(game.day)
    if game.series.can_retry:
        solved = plural(
            "You solved the puzzle of {day} in {count} try.",
            "You solved the puzzle of {day} in {count} tries.",
            game.attempt,
            day=day,
        )
        return [solved] if game.won else []
    skill = format_percent(game.summary.skill)
    grades = ", ".join(tr(GRADES[turn.grade]) for turn in review(game))
    return [
        tr("In the daily puzzle of {day}, your skill was {skill}.", day=day, skill=skill),
        tr("In order, your guesses were: {grades}.", grades=grades),
    ]


def closing_words(game: DayGame) -> list[str]:
    """Say why a win did not extend the streak, if it did not."""
    if game.won and game.late:
        return [tr("A past day adds nothing to your streak.")]
    if game.won and game.helped:
        return [tr("A win with a hint adds nothing to your streak.")]
    return []


def whats_next(game: DayGame, calendar: Calendar) -> str:
    """Give the streak after a win, and say which of today's puzzles is still to play."""
    sentences = []
    days_in_a_row = calendar.streak(game.mode).current
    if game.won and days_in_a_row:
        sentences.append(streak(days_in_a_row))
    if calendar.is_done(game.mode, calendar.today):
        sentences.append(tr("A new puzzle comes tomorrow."))
    else:
        sentences.append(tr("Today's puzzle is still waiting."))
    harder = catalogue.next_series(game)
    if harder and not calendar.is_done(harder.mode, calendar.today):
        sentences.append(tr("For a harder one, try today's {title}.", title=tr(harder.title)))
    return " ".join(sentences)
