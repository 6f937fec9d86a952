"""The review's second view: the skill and luck of each guess, as a table or as sentences.

Skill rates the choice of a guess, from 0 for a useless one to 1 for a best one. Luck is whether its
answer left fewer numbers than could be expected. A TurnReview has both for one guess, and the
chance of winning that it lost compared with the best guess.
"""

from typing import NamedTuple

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.review import Grade, TurnReview
from guess_tui.engine.review_words import (
    GRADE_MEANINGS,
    GRADES,
    TOO_LATE,
    chance_sentence,
    skill_sentence,
)
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.text import format_chance, format_percent, format_range


class TableRow(NamedTuple):
    """One turn in the table of skill and luck, as text. A cell with nothing to say is empty."""

    turn: str
    possible: str
    guess: str
    luck: str
    best: str
    skill: str
    chance: str


HEADINGS = TableRow(
    turn=translatable("Turn"),
    possible=translatable("Possible"),
    guess=translatable("Your guess"),
    luck=translatable("Luck"),
    best=translatable("Best guess"),
    skill=translatable("Skill"),
    chance=translatable("Chance to win"),
)


def table(reviews: list[TurnReview]) -> list[tuple[str, ...]]:
    """Return the headings and then a row for each turn, without the columns that are empty."""
    rows = [[tr(heading) for heading in HEADINGS], *map(table_row, reviews)]
    # zip(*...) turns rows into columns, and back. A column's first cell is its heading.
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    return list(zip(*columns, strict=True))


def table_row(reviewed: TurnReview) -> TableRow:
    return TableRow(
        turn=str(reviewed.turn.number),
        possible=format_range(reviewed.turn.before),
        guess=str(reviewed.turn.guess),
        luck=_luck_word(reviewed),
        best="" if reviewed.best is None else str(reviewed.best),
        skill=_skill_cell(reviewed),
        chance=_chance_cell(reviewed),
    )


def _luck_word(reviewed: TurnReview) -> str:
    if reviewed.was_lucky:
        return tr("lucky")
    return tr("unlucky") if reviewed.was_unlucky else ""


def _skill_cell(reviewed: TurnReview) -> str:
    if reviewed.skill is None:
        return tr(GRADES[reviewed.grade])  # which says why it has none
    return format_percent(reviewed.skill)


def _chance_cell(reviewed: TurnReview) -> str:
    """Give the chance to win with the best guess, and with this one: "31% → 28%". "" if equal."""
    if not reviewed.chance_lost:
        return ""
    return f"{format_chance(reviewed.best_chance)} → {format_chance(reviewed.chance_kept)}"


def summary(words: SearchWords, reviews: list[TurnReview]) -> list[str]:
    """Give the whole game's skill, and explain skill and luck as far as these turns have any."""
    lines = []
    if words.game.skill is not None:
        lines += [skill_sentence(words.game), tr(words.SKILL)]
    if any(each.was_lucky for each in reviews):
        lines.append(
            tr("Lucky: you found my number, or my answer left the smaller group of numbers.")
        )
    if any(each.was_unlucky for each in reviews):
        lines.append(tr("Unlucky: my answer left the bigger group of numbers."))
    if words.rules.is_adversarial:  # the program always gives the hardest answer
        lines.append(tr("This game has no luck."))
    return lines


def table_legend(reviews: list[TurnReview]) -> list[str]:
    """Explain what only the table has: "no grade" in a cell, and the column for the chance."""
    lines = []
    if any(each.grade is Grade.NO_GRADE for each in reviews):
        lines.append(tr(GRADE_MEANINGS[Grade.NO_GRADE]))
    if any(each.chance_lost for each in reviews):
        lines.append(tr("The → shows how much your guess lowered your chance to win."))
    return lines


def row_in_sentences(reviewed: TurnReview) -> str:
    """Say one row of the table, for line mode and narrow screens."""
    turn = reviewed.turn
    opening = plural(
        "On turn {turn}, only {span} was left, and you guessed {guess}.",
        "On turn {turn}, my number was from {span}, and you guessed {guess}.",
        turn.before.size,
        turn=turn.number,
        guess=turn.guess,
        span=format_range(turn.before),
    )
    sentences = [opening]
    if reviewed.grade is Grade.ALREADY_LOST:
        sentences.append(tr(TOO_LATE))
    elif reviewed.grade is Grade.NO_GRADE:
        sentences.append(tr("This guess has no grade."))
    return " ".join([*sentences, *skill_and_luck(reviewed)])


def skill_and_luck(reviewed: TurnReview) -> list[str]:
    """Give a guess's skill, any better guess, any chance that it lost, and any luck."""
    sentences = []
    if reviewed.skill is not None:
        sentences.append(tr("Its skill is {skill}.", skill=format_percent(reviewed.skill)))
    if reviewed.best not in (None, reviewed.turn.guess):
        sentences.append(tr("The best guess was {best}.", best=reviewed.best))
    if reviewed.chance_lost:
        sentences.append(chance_sentence(reviewed))
    if reviewed.was_lucky:
        sentences.append(tr("You were lucky."))
    elif reviewed.was_unlucky:
        sentences.append(tr("You were unlucky."))
    return sentences
