"""The sentences about a game at a puzzle of the day, and about its ending.

A search is any game in which the player guesses the program's number, and a DayGame is one try at a
day's puzzle. It "ends the day" if it was won, or if it is over and its kind of puzzle (its series)
allows no second try. Skill rates the guesses from 0 to 1, and a grade puts one guess's rating into
a word, such as "best".
"""

from typing import NamedTuple

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.review import Grade, review
from guess_tui.engine.review_words import GRADES, skill_sentence
from guess_tui.engine.search import Search
from guess_tui.engine.text import format_date, format_percent, weekday_name
from guess_tui.games import catalogue
from guess_tui.games.days import DayGame

NO_BREAK_SPACE = "\u00a0"  # keeps a mark on the same line as its word
NEXT_PUZZLE = translatable("Next puzzle")
SHARE_HELP = translatable(
    "Choose Copy to copy the line with your result. You can send it to a friend. It does not show"
    " your guesses or my number, so your friend can still play the same puzzle."
)
# A shared result shows each guess's grade. Arrows for higher and lower would give the number away.
MARKS = {
    Grade.BEST: "★",
    Grade.GOOD: "●",
    Grade.LUCKY: "◆",
    Grade.RISKY: "◇",
    Grade.WEAK: "○",
    Grade.LOST_THE_WIN: "✗",
    Grade.NO_GRADE: "·",
}


class SharedResult(NamedTuple):
    """A finished day's result, for passing on to a friend."""

    line: str  # the text that Copy copies
    explanations: list[str]  # of the line, in several wordings from the longest to the shortest


def heading(game: Search) -> list[str]:
    """Return the parts of any search's title. A day's puzzle shows its date, and which try."""
    title, *details = catalogue.words_for(game).heading()
    if isinstance(game, DayGame):
        details = [f"{weekday_name(game.day, short=True)} {format_date(game.day)}"]
        if game.attempt > 1:
            details.append(tr("try {number}", number=game.attempt))
    return [title, *details]


def result_to_share(game: Search) -> SharedResult | None:
    """Return the result of a day's puzzle that is done, or None for any other game.

    A puzzle that can be tried again gives the count of tries. The daily puzzle gives the guesses
    used out of its lives, or X for a loss, and a mark for each guess: "3/7  ★●◆".
    """
    if not (isinstance(game, DayGame) and game.ends_the_day):
        return None
    parts = [f"guess-tui {game.series.request.command} {game.day}"]
    if game.series.can_retry:
        parts.append(catalogue.words_for(game).title)
        parts.append(plural("solved in {count} try", "solved in {count} tries", game.attempt))
        explanations = [tr("Choose Copy to share this line with a friend."), ""]
    else:
        grades = [turn.grade for turn in review(game)]
        guesses = str(len(game.turns)) if game.won else "X"
        parts.append(f"{guesses}/{game.rules.budget}")
        parts.append("".join(MARKS[grade] for grade in grades))
        if game.skill is not None:
            parts.append(tr("skill {share}", share=format_percent(game.skill)))
        legend = _legend(grades)
        explanations = [tr("One mark for each guess: {marks}", marks=legend), legend]
    if game.helped:
        parts.append(f"({tr('with help')})")
    if game.late:
        parts.append(f"({tr('played late')})")
    return SharedResult("  ".join(parts), explanations)


def about_next_round(game: Search) -> str:
    """Say what "Play again?" would start after any search. After a day's puzzle, it is practice."""
    if isinstance(game, DayGame) and game.ends_the_day:
        return tr("You can play a practice game.")
    return catalogue.words_for(game).about_next_round()


def _legend(grades: list[Grade]) -> str:
    """Name the marks of these grades: "★ best, ● good"."""
    named = (f"{mark} {tr(GRADES[grade])}" for grade, mark in MARKS.items() if grade in grades)
    return ", ".join(entry.replace(" ", NO_BREAK_SPACE) for entry in named)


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
        return [solved]
    grades = ", ".join(tr(GRADES[turn.grade]) for turn in review(game))
    sentences = [
        tr("That was the daily puzzle of {day}.", day=day),
        tr("One grade for each guess: {grades}.", grades=grades),
        skill_sentence(game),
    ]
    return [sentence for sentence in sentences if sentence]
