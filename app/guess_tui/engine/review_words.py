"""The sentences of the review after a game. engine/review.py works out what they report.

Here are the grades, the sums and the verdict on the whole game. skill_words.py has skill and luck.

Skill rates a guess from 0 to 1, and a grade puts that into a word. A sum adds up the lives or coins
(the budget) that a guess needs if it gets the worst answer. `words` is the game's own SearchWords,
which has the game, its rules, and its unit: lives or coins.
"""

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
    Grade.WEAK: translatable("weak"),
    Grade.LOST_THE_WIN: translatable("lost the game"),
    Grade.ALREADY_LOST: translatable("already lost"),
    Grade.NO_GRADE: translatable("no grade"),
}
# The other grades explain themselves.
GRADE_MEANINGS = {
    Grade.LUCKY: translatable("A lucky guess was not in the middle, but it found my number."),
    Grade.RISKY: translatable("A risky guess made a win less likely."),
    Grade.WEAK: translatable("A weak guess was a much worse choice than the best guess."),
    Grade.NO_GRADE: translatable("A guess has no grade if every possible number was just as good."),
}
ANSWERS = {
    Answer.TOO_LOW: translatable("too low"),
    Answer.TOO_HIGH: translatable("too high"),
    Answer.CORRECT: translatable("correct"),
}
TOO_LATE = translatable("By then, no guess could win.")

# The grades


def turn_sentence(reviewed: TurnReview) -> str:
    """Say what one guess did, and give its grade."""
    turn = reviewed.turn
    if turn.answer is Answer.CORRECT:
        result = tr("It was my number.")
    else:
        result = plural(
            "It left {left} of {count} number.",
            "It left {left} of {count} numbers.",
            turn.before.size,
            left=format_count(turn.after.size),
        )
    if reviewed.grade is Grade.NO_GRADE:
        grade = tr("This guess has no grade.")
    else:
        grade = tr("Grade: {grade}.", grade=tr(GRADES[reviewed.grade]))
    return f"{_you_guessed(reviewed)} {result} {grade}"


def _you_guessed(reviewed: TurnReview) -> str:
    turn = reviewed.turn
    return tr("On turn {turn} you guessed {guess}.", turn=turn.number, guess=turn.guess)


def grade_meanings(reviews: list[TurnReview]) -> list[str]:
    """Explain the grades that these turns got."""
    grades = {each.grade for each in reviews}
    return [tr(meaning) for grade, meaning in GRADE_MEANINGS.items() if grade in grades]


def skill_sentence(game: Search) -> str:
    """Give the game's skill. Say nothing if no guess had a grade."""
    if game.skill is None:
        return ""
    return tr("Your skill in this game was {skill}.", skill=format_percent(game.skill))


def chance_sentence(reviewed: TurnReview) -> str:
    """Say how much less likely a guess made a win."""
    before = format_chance(reviewed.best_chance)
    after = format_chance(reviewed.chance_kept)
    if before == after:
        return tr("That made a win a little less likely.")
    return tr(
        "That lowered your chance to win from {before} to {after}.", before=before, after=after
    )


# The sums


def explain_cost(words: SearchWords, reviewed: TurnReview) -> list[str]:
    """Name a turn's guess, and then give its sums."""
    own_sum, *others = sums(words, reviewed)
    if reviewed.grade is Grade.ALREADY_LOST:
        others.append(tr(TOO_LATE))
    return [f"{_you_guessed(reviewed)} {own_sum}", *others]


def sums(words: SearchWords, reviewed: TurnReview) -> list[str]:
    """Add up the worst case of the turn's guess. If it lost the win, add up a safe guess too."""
    paragraphs = [_sum_against_budget(words, reviewed, reviewed.turn.guess)]
    if reviewed.grade is Grade.LOST_THE_WIN and reviewed.best is not None:
        opening = tr("If you had guessed {guess}:", guess=reviewed.best)
        paragraphs.append(f"{opening} {_sum_against_budget(words, reviewed, reviewed.best)}")
    return paragraphs


def why_it_was_lost(words: SearchWords, reviews: list[TurnReview]) -> list[str]:
    """Explain the cost of the guess that lost a certain win. Say nothing if no guess did."""
    if not reviews:
        return []
    worst_turn = turning_point(reviews)
    return explain_cost(words, worst_turn) if worst_turn.grade is Grade.LOST_THE_WIN else []


def solution_step(words: SearchWords, reviewed: TurnReview) -> str:
    """Say what to guess on one turn of a solution, and why."""
    turn = reviewed.turn
    opening = tr("On turn {turn}, guess {guess}.", turn=turn.number, guess=turn.guess)
    if turn.before.size == 1:
        return f"{opening} {tr('It is the only number left.')}"
    if not words.rules.is_adversarial:  # a fixed secret: the daily puzzle, which needs no sums
        reason = tr("It is in the middle of {span}.", span=format_range(turn.before))
        return f"{opening} {reason}"
    arithmetic = _arithmetic(words, worst_case_of(words.rules, turn, turn.guess))
    budget = tr("You have {budget}, so that is enough.", budget=_budget(words, reviewed))
    return f"{opening} {arithmetic} {budget}"


def _budget(words: SearchWords, reviewed: TurnReview) -> str:
    return words.UNIT.amount(reviewed.budget_left)


def _sum_against_budget(words: SearchWords, reviewed: TurnReview, guess: int) -> str:
    """Add up the worst case of a guess on this turn, and say whether the player had that much."""
    worst = worst_case_of(words.rules, reviewed.turn, guess)
    arithmetic = _arithmetic(words, worst)
    if worst.total is None:
        return arithmetic  # no amount would have been enough
    if worst.total > reviewed.budget_left:
        comparison = translatable("You had only {budget}.")
    else:
        comparison = translatable("You had {budget}, so that was enough.")
    return f"{arithmetic} {tr(comparison, budget=_budget(words, reviewed))}"


def _arithmetic(words: SearchWords, worst: WorstCase) -> str:
    """Add up the cost of a guess and the cost of searching what it leaves."""
    cost = words.UNIT.amount(worst.cost)
    if worst.total is None:  # the worst answer loses at once, as when it breaks the last egg
        return tr(words.SUDDEN_LOSS)
    if worst.remaining is None:  # the guess can only be right
        return tr("It finds my number, and costs {cost}.", cost=cost)
    this_guess = tr(
        'At worst, I say "{answer}", and it costs {cost}.',
        answer=tr(ANSWERS[worst.answer]),
        cost=cost,
    )
    cost_of_the_rest = worst.total - worst.cost
    if worst.remaining.size == 1 and cost_of_the_rest == 0:
        the_rest = tr("Then only {number} is left, and it is free.", number=worst.remaining.low)
    else:
        the_rest = tr(
            "That leaves {part}. From there, the best plan needs {rest}.",
            part=words.describe_remaining(worst.remaining),
            rest=words.UNIT.amount(cost_of_the_rest),
        )
    return f"{this_guess} {the_rest} {worst.cost} + {cost_of_the_rest} = {worst.total}."


# The verdict on the whole game


def verdict(words: SearchWords, reviews: list[TurnReview]) -> str:
    """Sum up the whole game, by naming the turn that mattered most."""
    costliest = turning_point(reviews)  # the turn that lost the most chance of winning
    if costliest.chance_lost:
        return _verdict_on_a_risk(words, costliest)
    graded = [each for each in reviews if each.skill is not None]
    if not graded:
        return tr("In this game, no guess was better than another.")
    flawed = [each for each in graded if each.grade not in (Grade.BEST, Grade.LUCKY)]
    if not flawed:
        return _praise(words.game, last_turn=reviews[-1])
    weakest = min(flawed, key=lambda each: each.skill or 0)
    return _verdict_on_a_harmless_flaw(words, weakest)


def _verdict_on_a_risk(words: SearchWords, reviewed: TurnReview) -> str:
    """Describe a guess that made a win less likely."""
    turn = reviewed.turn
    if reviewed.grade is Grade.LOST_THE_WIN:
        opening = tr("After turn {turn}, you could no longer win.", turn=turn.number)
        return f"{opening} {_name_safe_guesses(reviewed)}"
    if reviewed.grade is Grade.LUCKY:
        return tr(
            "On turn {turn} you were lucky to find my number. {best} was a safer guess.",
            turn=turn.number,
            best=reviewed.best,
        )
    sentences = [_you_guessed(reviewed), chance_sentence(reviewed)]
    if words.game.won:
        sentences.insert(0, tr("You needed luck to win."))
    return " ".join([*sentences, _name_better_guess(words, reviewed)])


def _verdict_on_a_harmless_flaw(words: SearchWords, reviewed: TurnReview) -> str:
    """Describe a guess that was not the best, but left the chance of winning as it was."""
    if reviewed.grade is not Grade.WEAK and not words.game.won:
        return tr("You were unlucky. No other guesses had a better chance to win.")
    return f"{_you_guessed(reviewed)} {_name_better_guess(words, reviewed)}"


def _praise(game: Search, last_turn: TurnReview) -> str:
    """Describe a game in which every guess with a grade was the best, or found the number."""
    if last_turn.grade is Grade.LUCKY:
        return tr("Your last guess was not in the middle, but you were lucky.")
    if game.helped:
        return tr("With help, you made the best guesses.")
    if not game.won:
        return tr("You played perfectly, but you were unlucky.")
    if game.summary.best_chance == 1:  # from the start, perfect play was certain to win
        return tr("You played perfectly and needed no luck.")
    return tr("You played perfectly and had some luck too.")


def _name_safe_guesses(reviewed: TurnReview) -> str:
    """Say which guesses would have kept the win, unless the review hides them."""
    if not reviewed.safe_guesses:
        return tr("Go back and try the puzzle again. There you can ask for a hint.")
    safe = join_words(number_runs(reviewed.safe_guesses), "or")
    if reviewed.turn.before.size == 1:
        return tr("{guess} was the only number left.", guess=safe)
    return tr("With a guess of {safe}, you could have won.", safe=safe)


def _name_better_guess(words: SearchWords, reviewed: TurnReview) -> str:
    """Say which guess was better, or that earlier answers had ruled this one out."""
    if reviewed.turn.was_ruled_out:
        return tr(
            "My earlier answers showed that {guess} could not be my number.",
            guess=reviewed.turn.guess,
        )
    if reviewed.best is None:
        return tr("Another guess was better.")
    return tr(words.BETTER_GUESS, best=reviewed.best)
