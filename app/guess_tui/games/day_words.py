"""The words of the puzzles of the day, and of the calendar."""

from datetime import date

from guess_tui.engine.language import later, plural, tr
from guess_tui.engine.review import Grade, review
from guess_tui.engine.review_words import GRADES
from guess_tui.engine.search import Search
from guess_tui.engine.text import dated, listed, percent, weekday
from guess_tui.games import catalogue
from guess_tui.games.days import Calendar, DayGame, Standing

HELP = later(
    "Every day has its puzzles, the same for everyone. Choose any of them to play it, or to see"
    " how it ended.\n\nA past day is marked here, but it never starts, extends or mends a streak."
)
STANDINGS = {
    Standing.UNTRIED: later("untried"),
    Standing.BEGUN: later("begun"),
    Standing.LOST: later("lost"),
    Standing.SOLVED: later("solved"),
}
MARKS = {  # not arrows: from higher and lower, anyone could tell the number
    Grade.BEST: "★",
    Grade.GOOD: "●",
    Grade.LUCKY: "◆",
    Grade.RISKY: "◇",
    Grade.WASTEFUL: "○",
    Grade.LOST_THE_WIN: "✗",
}


def near_day(day: date, today: date) -> str:
    """Empty for any day but today and yesterday."""
    return {0: tr("Today"), 1: tr("Yesterday")}.get((today - day).days, "")


def sentence(calendar: Calendar, day: date) -> str:
    puzzles = (
        f"{tr(series.title)} {tr(STANDINGS[calendar.standing(mode, day)])}"
        for mode, series in calendar.series.items()
    )
    name = near_day(day, calendar.today) or weekday(day).capitalize()
    return f"{name}, {dated(day)}: {listed(puzzles)}."


def streak(days: int) -> str:
    return plural("Your streak is {count} day.", "Your streak is {count} days.", days)


def heading(game: Search) -> list[str]:
    """Of any search. A day's puzzle has its date in the place of its details."""
    title, *details = catalogue.words_for(game).heading()
    if isinstance(game, DayGame):
        details = [f"{weekday(game.day, short=True)} {dated(game.day)}"]
        details += [tr("try {number}", number=game.attempt)] * (game.attempt > 1)
    return [title, *details]


def result(game: Search) -> list[str]:
    """A line to copy and what it means, once the day is done. It tells what made it easier."""
    if not (isinstance(game, DayGame) and game.ends_the_day):
        return []
    easier = f"  ({tr('hint')})" * game.helped + f"  ({tr('late')})" * game.late
    start = f"guess-tui {game.series.request.command} {game.day}"
    if game.series.can_retry:
        score = plural("solved in {count} try", "solved in {count} tries", game.attempt)
        advice = tr("Choose Copy to pass it on. It gives nothing away.")
        return [f"{start}  {catalogue.words_for(game).title}  {score}{easier}", advice]
    grades = [mark.grade for mark in review(game)]
    score = f"{len(game.turns) if game.won else 'X'}/{game.rules.budget}"
    skill = tr("skill {share}", share=percent(game.summary.skill))
    legend = (f"{sign} {tr(GRADES[grade])}" for grade, sign in MARKS.items() if grade in grades)
    return [
        f"{start}  {score}  {''.join(MARKS[grade] for grade in grades)}  {skill}{easier}",
        tr("Each guess was {grades}.", grades=listed(legend, "or")),
    ]


def spoken_result(game: DayGame) -> list[str]:
    if game.series.can_retry:
        solved = plural(
            "You solved the puzzle of {day} in {count} try.",
            "You solved the puzzle of {day} in {count} tries.",
            game.attempt,
            day=dated(game.day),
        )
        return [solved] if game.won else []
    skill, grades = percent(game.summary.skill), (tr(GRADES[it.grade]) for it in review(game))
    return [
        tr(
            "In the daily puzzle of {day}, your skill was {skill}.",
            day=dated(game.day),
            skill=skill,
        ),
        tr("In order, your guesses were: {grades}.", grades=", ".join(grades)),
    ]


def epilogue(game: DayGame) -> list[str]:
    if game.won and game.late:
        return [tr("A past day adds nothing to your streak.")]
    return [tr("A win with a hint adds nothing to your streak.")] * (game.won and game.helped)


def whats_next(game: DayGame, calendar: Calendar) -> str:
    is_done = calendar.is_done(game.mode, calendar.today)
    said = [streak(days)] if game.won and (days := calendar.streak(game.mode).current) else []
    said += [
        tr("A new puzzle comes tomorrow.") if is_done else tr("Today's puzzle is still waiting.")
    ]
    other = catalogue.suggestion(game)
    if other and not calendar.is_done(other.mode, calendar.today):
        said.append(tr("For a harder one, try today's {title}.", title=tr(other.title)))
    return " ".join(said)
