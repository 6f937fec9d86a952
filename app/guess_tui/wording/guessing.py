"""The words of the guessing game."""

from guess_tui.core import odds
from guess_tui.core.guessing import Guessing
from guess_tui.core.span import Answer, Span, Turn
from guess_tui.wording import menu
from guess_tui.wording.text import best_play, counted, from_to, percent, quoted

VERDICTS = {Answer.HIGHER: "too low", Answer.LOWER: "too high", Answer.CORRECT: "correct"}
SHARP_SKILL, FAIR_SKILL = 0.95, 0.7


def title(game: Guessing) -> list[str]:
    if game.day:
        return [menu.DAILY.title, game.day.isoformat(), from_to(game.level.span)]
    parts = [menu.GUESS.title, game.mode.title(), from_to(game.level.span)]
    return [*parts, f"seed {quoted(game.seed)}"] if game.seeded else parts


def invitation(game: Guessing) -> str:
    if game.level.host_dodges:
        return "I have not fixed my number. I always keep the larger side, but I never lie."
    return f"I am thinking of a number from {from_to(game.level.span)}."


def lives(game: Guessing) -> str:
    return f"Lives {game.lives_left}/{game.level.lives}"


def feedback(turn: Turn) -> str:
    return f"{turn.guess} is {VERDICTS[turn.answer]}"


def advice(game: Guessing, turn: Turn) -> str:
    if earlier := game.ruled_out_by(turn):
        reason = f"{earlier.guess} was {VERDICTS[earlier.answer]}"
        return f"already ruled out by guess {earlier.number}: {reason}"
    return "you found it" if turn.answer is Answer.CORRECT else f"go {turn.answer}"


def numbers_left(possible: Span) -> str:
    return f"{counted(possible.size, 'number')} left"


def outlook(game: Guessing) -> str:
    return best_play(game.best_chance)


def hint(possible: Span) -> str:
    guess = odds.best_guess(possible)
    if possible.size == 1:
        return f"Hint: try {guess}. It is the only number left."
    return f"Hint: try {guess}. It is in the middle, so even a miss rules out half."


def outcome(game: Guessing) -> str:
    return ("You won" if game.won else "You lost") + (", with a hint" if game.helped else "")


def ending(game: Guessing) -> list[str]:
    return [
        outcome(game) + ("!" if game.won else "."),
        f"The number was {game.secret}.",
        f"Lives used: {len(game.turns)} of {game.level.lives}",
    ]


def daily_result(game: Guessing, arrows: str) -> str:
    """A line to share. `arrows` are the signs for a sharp, a fair and a wasteful guess.

    They do not point the way of the answers: from those, anyone could work out the number.
    """
    sharp, fair, wasteful = tuple(arrows)
    trail = "".join(
        sharp if skill >= SHARP_SKILL else fair if skill >= FAIR_SKILL else wasteful
        for skill in game.skills
    )
    score = f"{len(game.turns) if game.won else 'X'}/{game.level.lives}"
    result = f"guess-tui daily {game.day}  {score}  {trail}  skill {percent(game.mean_skill)}"
    return f"{result}  (hint)" if game.helped else result


def daily_legend(arrows: str) -> str:
    return "Each guess was {} sharp, {} fair or {} wasteful.".format(*arrows)


def next_daily(is_open: bool) -> str:
    return "Today's puzzle is still waiting." if is_open else "A new puzzle comes tomorrow."


PRACTICE = "That is for practice, with a new number."
