"""The words of the review after a guessing game."""

from guess_tui.engine.language import later
from guess_tui.engine.review import Grade, Mark
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.span import Answer
from guess_tui.engine.text import chance, from_to, listed, percent, runs

HELP = (
    "Each bar is the numbers that were still possible, and the dot is your guess. A risky"
    " guess made a win less likely, and a wasteful one got you less far than another would."
)
GRADES = {
    Grade.BEST: later("best"),
    Grade.GOOD: later("good"),
    Grade.LUCKY: later("lucky"),
    Grade.RISKY: later("risky"),
    Grade.WASTEFUL: later("wasteful"),
    Grade.LOST_THE_WIN: later("lost the win"),
    Grade.ALREADY_LOST: later("already lost"),
}
FIGURES = "Skill and luck"
HEADINGS = ("Guess", "Best", "Skill", "Luck", "Gave away")


def legend(words: SearchWords) -> list[str]:
    luck = (
        "there is none here"
        if words.rules.dodges
        else "halvings gained (+) or missed (-) by chance"
    )
    return [
        words.SKILL,
        f"Luck: {luck}.",
        "Gave away: the chance of winning that the guess lost.",
    ]


def figures(mark: Mark) -> tuple[str, ...]:
    """The values under HEADINGS."""
    luck = "none" if mark.luck is None else f"{mark.luck:+z.2f}"
    given_away = chance(mark.chance_given_away)
    if mark.skill is None:
        return str(mark.turn.guess), "none", "none", luck, given_away
    best = "secret" if mark.best is None else str(mark.best)
    return str(mark.turn.guess), best, percent(mark.skill), luck, given_away


def progress(mark: Mark) -> str:
    before, after = mark.turn.before.size, mark.turn.after.size
    return (
        f"{before:,} → found"
        if mark.turn.answer is Answer.CORRECT
        else f"{before:,} → {after:,} left"
    )


def sentence(mark: Mark) -> str:
    turn, grade = mark.turn, mark.grade
    if turn.answer is Answer.CORRECT:
        return f"Guess {turn.number} was {turn.guess}. It found the number: {grade}."
    left = f"{turn.after.size:,} of {turn.before.size:,}"
    return f"Guess {turn.number} was {turn.guess}. It left {left} numbers: {grade}."


def figures_sentence(mark: Mark) -> str:
    guess, best, skill, luck, given_away = figures(mark)
    start = f"Guess {mark.turn.number}: {guess}, from {from_to(mark.turn.before)}."
    if mark.grade is Grade.ALREADY_LOST:
        return f"{start} The game was {mark.grade}."
    return f"{start} Best {best}, skill {skill}, luck {luck}, gave away {given_away}."


def overall(game: Search) -> str:
    return f"Your skill was {percent(game.summary.skill)}."


def verdict(words: SearchWords, marks: list[Mark]) -> str:
    game = words.game
    costliest = max(marks, key=lambda mark: mark.chance_given_away)
    number = costliest.turn.number
    if costliest.grade is Grade.LOST_THE_WIN:
        return f"The win slipped away at guess {number}. {_safe(costliest, words)}"
    if costliest.chance_given_away:
        better = _better(costliest, words)
        if costliest.grade is Grade.LUCKY:
            return f"Guess {number} was a risk that paid off: {costliest.best} was the safer guess."
        if game.won:
            return f"Luck came to your rescue. Guess {number} was your biggest risk: {better}."
        return f"Guess {number} cost you the most: {better}."
    flawed = [mark for mark in marks if mark.grade not in (Grade.BEST, Grade.LUCKY)]
    if not game.won:
        if flawed:
            return "You were unlucky: none of your guesses gave away any chance of winning."
        return "You played perfectly and were unlucky."
    if flawed:
        weakest = min(flawed, key=lambda mark: mark.skill or 0)
        return (
            "You played safely and gave no chance away."
            f" Guess {weakest.turn.number} could have been better: {_better(weakest, words)}."
        )
    if marks[-1].grade is Grade.LUCKY:
        return "You gave no chance away, and a bold guess brought you luck."
    if game.summary.best_chance == 1:
        return "You played perfectly and needed no luck."
    return "You played perfectly and had some luck too."


def _safe(mark: Mark, words: SearchWords) -> str:
    if not mark.safe_guesses:
        return "What was safe there stays a secret until you solve it. A hint would tell you."
    safe, left = listed(runs(mark.safe_guesses), "or"), mark.turn.before
    if len(mark.safe_guesses) > 1:
        return f"A safe guess there was {safe}."
    if left.size == 1:
        return f"{safe} was the only number left."
    if (left.low, left.high) == (words.rules.span.low, words.rules.span.high):
        return f"Only {safe} was safe there."
    # A guess outside what is left may be free, and so safe too.
    return f"From {from_to(left)}, only {safe} was safe there."


def _better(mark: Mark, words: SearchWords) -> str:
    if mark.turn.before.size == 1:
        return f"{mark.best} was the only number left"
    if mark.turn.wasted:
        return f"{mark.turn.guess} was already ruled out"
    return words.BETTER.format(best=mark.best)
