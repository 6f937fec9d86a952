"""The words of the review after a guessing game."""

from guess_tui.engine.review import Grade, Mark, review
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.span import Answer
from guess_tui.engine.text import chance, from_to, listed, percent, runs

GRADES = {
    Grade.BEST: "best",
    Grade.GOOD: "good",
    Grade.LUCKY: "lucky",
    Grade.RISKY: "risky",
    Grade.WASTEFUL: "wasteful",
    Grade.LOST_THE_WIN: "lost the win",
}
HELP = (
    "Each bar is the numbers that were still possible, and the dot is your guess. A risky"
    " guess made a win less likely, and a wasteful one got you less far than another would."
)
FIGURES = "Skill and luck"
HEADINGS = ("Guess", "Best", "Skill", "Luck", "Gave away")


def legend(words: SearchWords) -> list[str]:
    return [
        words.SKILL,
        "Luck: halvings gained (+) or missed (-) by chance.",
        "Gave away: the chance of winning that the guess lost.",
    ]


def figures(mark: Mark) -> tuple[str, ...]:
    """The values under HEADINGS."""
    luck = "none" if mark.luck is None else f"{mark.luck:+z.2f}"
    given_away = chance(mark.chance_given_away)
    return str(mark.turn.guess), str(mark.best), percent(mark.skill), luck, given_away


def progress(mark: Mark) -> str:
    before, after = mark.turn.before.size, mark.turn.after.size
    return (
        f"{before:,} → found"
        if mark.turn.answer is Answer.CORRECT
        else f"{before:,} → {after:,} left"
    )


def sentence(mark: Mark) -> str:
    turn, grade = mark.turn, GRADES[mark.grade]
    if turn.answer is Answer.CORRECT:
        return f"Guess {turn.number} was {turn.guess}. It found the number: {grade}."
    left = f"{turn.after.size:,} of {turn.before.size:,}"
    return f"Guess {turn.number} was {turn.guess}. It left {left} numbers: {grade}."


def figures_sentence(mark: Mark) -> str:
    guess, best, skill, luck, given_away = figures(mark)
    return (
        f"Guess {mark.turn.number}: {guess}, from {from_to(mark.turn.before)}."
        f" Best {best}, skill {skill}, luck {luck}, gave away {given_away}."
    )


def overall(game: Search) -> str:
    return f"Your skill was {percent(game.summary.skill)}."


def verdict(words: SearchWords) -> str:
    game, marks = words.game, review(words.game)
    costliest = max(marks, key=lambda mark: mark.chance_given_away)
    if costliest.safe_guesses and not game.won:
        return _slip(costliest)
    if costliest.chance_given_away > 0:
        lesson = f"Guess {costliest.turn.number} cost you the most: {_better(costliest, words)}."
        return f"Luck came to your rescue. {lesson}" if game.won else lesson
    flawed = [mark for mark in marks if not mark.flawless]
    if not game.won:
        if flawed or (len(marks) == 1 and marks[0].skill < 1):
            return "You were unlucky: none of your guesses gave away any chance of winning."
        return "You played perfectly and were unlucky."
    if not flawed:
        if game.summary.best_chance == 1:
            return "You played perfectly and needed no luck."
        return "You played perfectly and had some luck too."
    if flawed == marks[-1:]:
        return "You gave no chance away, and a bold guess brought you luck."
    weakest = min((mark for mark in flawed if mark != marks[-1]), key=lambda mark: mark.skill)
    return (
        "You played safely and gave no chance away."
        f" Guess {weakest.turn.number} could have been sharper: {_better(weakest, words)}."
    )


def _slip(mark: Mark) -> str:
    safe, number = listed(runs(mark.safe_guesses), "or"), mark.turn.number
    if len(mark.safe_guesses) == 1:
        return f"The win slipped away at guess {number}. Only {safe} was safe there."
    return f"The win slipped away at guess {number}. A safe guess there was {safe}."


def _better(mark: Mark, words: SearchWords) -> str:
    if mark.turn.before.size == 1:
        return f"{mark.best} was the only number left"
    if mark.turn.wasted:
        return f"{mark.turn.guess} was already ruled out"
    return words.BETTER.format(best=mark.best)
