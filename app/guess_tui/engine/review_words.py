"""The words of the review after a guessing game. A turn is counted, and a guess is a number."""

from guess_tui.engine.language import grouped, later, plural, tr
from guess_tui.engine.review import Grade, Mark, Sum, sum_for, turning_point
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.span import Answer
from guess_tui.engine.text import chance, from_to, listed, percent, runs

GRADES = {
    Grade.BEST: later("best"),
    Grade.GOOD: later("good"),
    Grade.LUCKY: later("lucky"),
    Grade.RISKY: later("risky"),
    Grade.WASTEFUL: later("wasteful"),
    Grade.LOST_THE_WIN: later("lost the win"),
    Grade.ALREADY_LOST: later("already lost"),
}
HEADINGS = (later("Guessed"), later("Best"), later("Skill"), later("Luck"), later("Gave away"))


def legend(words: SearchWords) -> list[str]:
    return [
        tr(words.SKILL),
        tr("Luck: there is none here.")
        if words.rules.dodges
        else tr("Luck: halvings gained (+) or missed (-) by chance."),
        tr("Gave away: the chance of winning that the guess lost."),
    ]


def figures(mark: Mark) -> tuple[str, ...]:
    """The values under HEADINGS."""
    none = tr("none")
    luck = none if mark.luck is None else f"{mark.luck:+z.2f}"
    given_away = chance(mark.chance_given_away)
    if mark.skill is None:
        return str(mark.turn.guess), none, none, luck, given_away
    best = tr("secret") if mark.best is None else str(mark.best)
    return str(mark.turn.guess), best, percent(mark.skill), luck, given_away


def sentence(mark: Mark) -> str:
    turn = mark.turn
    places = {"turn": turn.number, "guess": turn.guess, "grade": tr(GRADES[mark.grade])}
    if turn.answer is Answer.CORRECT:
        return tr("On turn {turn} you guessed {guess}. It found the number: {grade}.", **places)
    return plural(
        "On turn {turn} you guessed {guess}. It left {left} of {count} number: {grade}.",
        "On turn {turn} you guessed {guess}. It left {left} of {count} numbers: {grade}.",
        turn.before.size,
        left=grouped(turn.after.size),
        **places,
    )


def figures_sentence(mark: Mark) -> str:
    guess, best, skill, luck, lost = figures(mark)
    start = plural(
        "On turn {turn} only {span} was left, and you guessed {guess}.",
        "On turn {turn} you guessed {guess}, from {span}.",
        mark.turn.before.size,
        turn=mark.turn.number,
        guess=guess,
        span=from_to(mark.turn.before),
    )
    if mark.grade is Grade.ALREADY_LOST:
        return f"{start} {tr('The game was already lost.')}"
    rest = later("Best {best}, skill {skill}, luck {luck}, gave away {lost}.")
    return f"{start} {tr(rest, best=best, skill=skill, luck=luck, lost=lost)}"


def overall(game: Search) -> str:
    return tr("Your skill was {skill}.", skill=percent(game.summary.skill))


def sums(words: SearchWords, mark: Mark) -> list[str]:
    """What the turn's guess came to. If that was too much, what a safe one comes to."""
    turn = mark.turn
    played = sum_for(words.rules, turn, turn.guess)
    start = tr("On turn {turn} you guessed {guess}.", turn=turn.number, guess=turn.guess)
    said = f"{start} {_working(words, played)} {tr('You had {left}.', left=mark.left)}"
    if mark.grade is Grade.ALREADY_LOST:
        return [said, tr("No guess was safe by then.")]
    if mark.grade is Grade.LOST_THE_WIN and mark.best is not None:
        safe = sum_for(words.rules, turn, mark.best)
        return [said, f"{tr('Now take {guess}.', guess=safe.guess)} {_working(words, safe)}"]
    return [said]


def why_it_was_lost(words: SearchWords, marks: list[Mark]) -> list[str]:
    """The sums of the turn that lost a sure win, if one did."""
    mark = marks and turning_point(marks)
    return sums(words, mark) if mark and mark.grade is Grade.LOST_THE_WIN else []


def step(words: SearchWords, mark: Mark) -> str:
    """One turn of a solution."""
    turn = mark.turn
    start = tr("On turn {turn}, guess {guess}.", turn=turn.number, guess=turn.guess)
    working = _working(words, sum_for(words.rules, turn, turn.guess))
    return f"{start} {working} {tr('You have {left}.', left=mark.left)}"


def _working(words: SearchWords, worst: Sum) -> str:
    cost = words.UNIT.amount(worst.cost)
    if worst.total is None:
        return tr(words.SUDDEN_LOSS)
    if worst.part is None:
        return tr("It finds the number, and costs {cost}.", cost=cost)
    rest = worst.total - worst.cost
    said = plural(
        "It costs {cost}, and at worst leaves {part}, which needs {rest} more.",
        "It costs {cost}, and at worst leaves {part}, which need {rest} more.",
        worst.part.size,
        cost=cost,
        part=words.part(worst.part),
        rest=rest,
    )
    return f"{said} {worst.cost} + {rest} = {worst.total}."


def verdict(words: SearchWords, marks: list[Mark]) -> str:
    game, mark = words.game, turning_point(marks)
    turn = mark.turn.number
    if mark.grade is Grade.LOST_THE_WIN:
        return f"{tr('The win slipped away on turn {turn}.', turn=turn)} {_safe(mark, words)}"
    if mark.chance_given_away and mark.grade is Grade.LUCKY:
        paid_off = later("Turn {turn} was a risk that paid off: {best} was the safer guess.")
        return tr(paid_off, turn=turn, best=mark.best)
    flawed = [each for each in marks if each.grade not in (Grade.BEST, Grade.LUCKY)]
    if mark.chance_given_away and game.won:
        said = later("Luck came to your rescue. Turn {turn} was your biggest risk.")
    elif mark.chance_given_away:
        said = later("Turn {turn} cost you the most.")
    elif not flawed:
        return _praise(game, marks[-1])
    elif (mark := min(flawed, key=lambda each: each.skill or 0)).grade is Grade.WASTEFUL:
        said = later("Turn {turn} was wasteful, though it cost you no chance of winning.")
    elif game.won:
        said = later("You gave no chance away, but turn {turn} could have been better.")
    else:
        return tr("You were unlucky: none of your guesses gave away any chance of winning.")
    return f"{tr(said, turn=mark.turn.number)} {_better(mark, words)}".strip()


def _praise(game: Search, last: Mark) -> str:
    if not game.won:
        return tr("You played perfectly and were unlucky.")
    if last.grade is Grade.LUCKY:
        return tr("You gave no chance away, and a bold guess brought you luck.")
    if game.summary.best_chance == 1:
        return tr("You played perfectly and needed no luck.")
    return tr("You played perfectly and had some luck too.")


def _safe(mark: Mark, words: SearchWords) -> str:
    if not mark.safe_guesses:
        return tr("What was safe there stays a secret until you solve it. A hint would tell you.")
    safe, left = listed(runs(mark.safe_guesses), "or"), mark.turn.before
    if len(mark.safe_guesses) > 1:
        return tr("A safe guess there was {safe}.", safe=safe)
    if left.size == 1:
        return tr("{guess} was the only number left.", guess=safe)
    if (left.low, left.high) == (words.rules.span.low, words.rules.span.high):
        return tr("The only safe guess was {safe}.", safe=safe)
    # A guess outside what is left may be free, and so safe too.
    return tr("From {span}, the only safe guess was {safe}.", span=from_to(left), safe=safe)


def _better(mark: Mark, words: SearchWords) -> str:
    if mark.turn.wasted:
        return tr("{guess} was already ruled out.", guess=mark.turn.guess)
    return "" if mark.best is None else tr(words.BETTER, best=mark.best)
