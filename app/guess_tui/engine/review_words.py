"""The sentences of the review after a search. engine/review.py works out what they report."""

from typing import NamedTuple

from guess_tui.engine.language import format_count, plural, tr, translatable
from guess_tui.engine.review import Grade, TurnReview, WorstCase, turning_point, worst_case_of
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.span import Answer
from guess_tui.engine.text import (
    format_chance,
    format_percent,
    format_range,
    join_words,
    number_runs,
)

GRADES = {
    Grade.BEST: translatable("best"),
    Grade.GOOD: translatable("good"),
    Grade.LUCKY: translatable("lucky"),
    Grade.RISKY: translatable("risky"),
    Grade.WASTEFUL: translatable("wasteful"),
    Grade.LOST_THE_WIN: translatable("lost the win"),
    Grade.ALREADY_LOST: translatable("already lost"),
    Grade.NO_GRADE: translatable("no grade"),
}


class TableRow(NamedTuple):
    """One turn in the table of skill and luck, as text."""

    guess: str
    best: str
    skill: str
    luck: str
    chance_lost: str


HEADINGS = TableRow(
    guess=translatable("Guessed"),
    best=translatable("Best"),
    skill=translatable("Skill"),
    luck=translatable("Luck"),
    chance_lost=translatable("Gave away"),
)


def legend(words: SearchWords) -> list[str]:
    """Explain the columns of the table of skill and luck."""
    if words.rules.is_adversarial:
        luck = tr("Luck: there is none here.")
    else:
        luck = tr("Luck: halvings gained (+) or missed (-) by chance.")
    return [tr(words.SKILL), luck, tr("Gave away: the chance of winning that the guess lost.")]


def table_row(reviewed: TurnReview) -> TableRow:
    none = tr("none")
    if reviewed.skill is None:
        best = none
    elif reviewed.best is None:
        best = tr("secret")
    else:
        best = str(reviewed.best)
    return TableRow(
        guess=str(reviewed.turn.guess),
        best=best,
        skill=none if reviewed.skill is None else format_percent(reviewed.skill),
        luck=none if reviewed.luck is None else f"{reviewed.luck:+z.2f}",
        chance_lost=format_chance(reviewed.chance_lost),
    )


def turn_sentence(reviewed: TurnReview) -> str:
    """Say what one guess did, and give its grade."""
    turn = reviewed.turn
    values = {"turn": turn.number, "guess": turn.guess, "grade": tr(GRADES[reviewed.grade])}
    if turn.answer is Answer.CORRECT:
        return tr("On turn {turn} you guessed {guess}. It found the number: {grade}.", **values)
    return plural(
        "On turn {turn} you guessed {guess}. It left {left} of {count} number: {grade}.",
        "On turn {turn} you guessed {guess}. It left {left} of {count} numbers: {grade}.",
        turn.before.size,
        left=format_count(turn.after.size),
        **values,
    )


def figures_sentence(reviewed: TurnReview) -> str:
    """Say one row of the table of skill and luck, for line mode and narrow screens."""
    turn = reviewed.turn
    row = table_row(reviewed)
    opening = plural(
        "On turn {turn} only {span} was left, and you guessed {guess}.",
        "On turn {turn} you guessed {guess}, from {span}.",
        turn.before.size,
        turn=turn.number,
        guess=row.guess,
        span=format_range(turn.before),
    )
    if reviewed.grade is Grade.ALREADY_LOST:
        return f"{opening} {tr('The game was already lost.')}"
    figures = tr(
        "Best {best}, skill {skill}, luck {luck}, gave away {lost}.",
        best=row.best,
        skill=row.skill,
        luck=row.luck,
        lost=row.chance_lost,
    )
    return f"{opening} {figures}"


def skill_sentence(game: Search) -> str:
    """Give the game's skill. Say nothing if no guess had a grade."""
    if game.skill is None:
        return ""
    return tr("Your skill was {skill}.", skill=format_percent(game.skill))


def explain_cost(words: SearchWords, reviewed: TurnReview) -> list[str]:
    """Add up the worst case of the turn's guess. If it lost the win, add up a safe guess too."""
    turn = reviewed.turn
    opening = tr("On turn {turn} you guessed {guess}.", turn=turn.number, guess=turn.guess)
    arithmetic = _arithmetic(words, worst_case_of(words.rules, turn, turn.guess))
    budget = tr("You had {left}.", left=reviewed.budget_left)
    paragraphs = [f"{opening} {arithmetic} {budget}"]
    if reviewed.grade is Grade.ALREADY_LOST:
        paragraphs.append(tr("No guess was safe by then."))
    elif reviewed.grade is Grade.LOST_THE_WIN and reviewed.best is not None:
        safe = worst_case_of(words.rules, turn, reviewed.best)
        paragraphs.append(f"{tr('Now take {guess}.', guess=safe.guess)} {_arithmetic(words, safe)}")
    return paragraphs


def why_it_was_lost(words: SearchWords, reviews: list[TurnReview]) -> list[str]:
    """Explain the cost of the guess that lost a certain win. Say nothing if no guess did."""
    if not reviews:
        return []
    worst_turn = turning_point(reviews)
    return explain_cost(words, worst_turn) if worst_turn.grade is Grade.LOST_THE_WIN else []


def solution_step(words: SearchWords, reviewed: TurnReview) -> str:
    """Say what to guess on one turn of a solution, and why the player can afford it."""
    turn = reviewed.turn
    opening = tr("On turn {turn}, guess {guess}.", turn=turn.number, guess=turn.guess)
    arithmetic = _arithmetic(words, worst_case_of(words.rules, turn, turn.guess))
    return f"{opening} {arithmetic} {tr('You have {left}.', left=reviewed.budget_left)}"


def _arithmetic(words: SearchWords, worst: WorstCase) -> str:
    """Add up the cost of a guess and the cost of searching what it leaves."""
    cost = words.UNIT.amount(worst.cost)
    if worst.total is None:
        return tr(words.SUDDEN_LOSS)
    if worst.remaining is None:
        return tr("It finds the number, and costs {cost}.", cost=cost)
    cost_of_the_rest = worst.total - worst.cost
    in_words = plural(
        "It costs {cost}, and at worst leaves {part}, which needs {rest} more.",
        "It costs {cost}, and at worst leaves {part}, which need {rest} more.",
        worst.remaining.size,
        cost=cost,
        part=words.describe_remaining(worst.remaining),
        rest=cost_of_the_rest,
    )
    return f"{in_words} {worst.cost} + {cost_of_the_rest} = {worst.total}."


def verdict(words: SearchWords, reviews: list[TurnReview]) -> str:
    """Sum up the whole game, by naming the turn that mattered most."""
    costliest = turning_point(reviews)
    if costliest.chance_lost:
        return _verdict_on_a_risk(words, costliest)
    graded = [each for each in reviews if each.skill is not None]
    if not graded:
        return tr("In this game, every guess was as good as any other.")
    flawed = [each for each in graded if each.grade not in (Grade.BEST, Grade.LUCKY)]
    if not flawed:
        return _praise(words.game, last_turn=reviews[-1])
    weakest = min(flawed, key=lambda each: each.skill or 0)
    return _verdict_on_a_harmless_flaw(words, weakest)


def _verdict_on_a_risk(words: SearchWords, reviewed: TurnReview) -> str:
    """Describe a guess that made a win less likely."""
    turn = reviewed.turn.number
    if reviewed.grade is Grade.LOST_THE_WIN:
        opening = tr("The win slipped away on turn {turn}.", turn=turn)
        return f"{opening} {_name_safe_guesses(words, reviewed)}"
    if reviewed.grade is Grade.LUCKY:
        return tr(
            "Turn {turn} was a risk that paid off: {best} was the safer guess.",
            turn=turn,
            best=reviewed.best,
        )
    if words.game.won:
        opening = tr("Luck came to your rescue. Turn {turn} was your biggest risk.", turn=turn)
    else:
        opening = tr("Turn {turn} cost you the most.", turn=turn)
    return f"{opening} {_name_better_guess(words, reviewed)}".strip()


def _verdict_on_a_harmless_flaw(words: SearchWords, reviewed: TurnReview) -> str:
    """Describe a guess that was not the best, but left the chance of winning as it was."""
    turn = reviewed.turn.number
    if reviewed.grade is Grade.WASTEFUL:
        opening = tr(
            "Turn {turn} was wasteful, though it cost you no chance of winning.", turn=turn
        )
    elif words.game.won:
        opening = tr("You gave no chance away, but turn {turn} could have been better.", turn=turn)
    else:
        return tr("You were unlucky: none of your guesses gave away any chance of winning.")
    return f"{opening} {_name_better_guess(words, reviewed)}".strip()


def _praise(game: Search, last_turn: TurnReview) -> str:
    if not game.won:
        return tr("You played perfectly and were unlucky.")
    if last_turn.grade is Grade.LUCKY:
        return tr("You gave no chance away, and a bold guess brought you luck.")
    if game.summary.best_chance == 1:
        return tr("You played perfectly and needed no luck.")
    return tr("You played perfectly and had some luck too.")


def _name_safe_guesses(words: SearchWords, reviewed: TurnReview) -> str:
    """Say which guesses would have kept the win, unless the review hides them."""
    if not reviewed.safe_guesses:
        return tr("What was safe there stays a secret until you solve it. A hint would tell you.")
    safe = join_words(number_runs(reviewed.safe_guesses), "or")
    possible = reviewed.turn.before
    whole_range = words.rules.span
    if len(reviewed.safe_guesses) > 1:
        return tr("A safe guess there was {safe}.", safe=safe)
    if possible.size == 1:
        return tr("{guess} was the only number left.", guess=safe)
    if possible.low == whole_range.low and possible.high == whole_range.high:
        return tr("The only safe guess was {safe}.", safe=safe)
    # The range is named because a guess outside it may be free, and so be safe too.
    return tr(
        "From {span}, the only safe guess was {safe}.", span=format_range(possible), safe=safe
    )


def _name_better_guess(words: SearchWords, reviewed: TurnReview) -> str:
    if reviewed.turn.was_ruled_out:
        return tr("{guess} was already ruled out.", guess=reviewed.turn.guess)
    if reviewed.best is None:
        return ""
    return tr(words.BETTER_GUESS, best=reviewed.best)
