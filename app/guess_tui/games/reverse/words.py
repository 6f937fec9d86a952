"""The words of the game in which the program guesses."""

from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import counted, from_to, listed, nothing_fits, reveal
from guess_tui.engine.turn import Turn
from guess_tui.games.entry import Item
from guess_tui.games.reverse.rules import Reverse

REVERSE = Item("reverse", "r", "Reverse", "You think of a number, and I find it.")
ANSWERS = [Item(answer, answer[0], answer.title()) for answer in Answer]
HELP = (
    "Think of a number. Tell me whether yours is higher or lower than my guess, or that I am"
    " correct. If you slip, take the answer back."
)
HOW_TO_ANSWER = "Answer h if yours is higher, l if it is lower, c if I am correct, or b to go back."
STATEMENTS = {
    Answer.HIGHER: "higher than {guess}",
    Answer.LOWER: "lower than {guess}",
    Answer.CORRECT: "it is {guess}",
}
BOTH_WAYS = (
    "You said higher than {higher.guess} (answer {higher.number}) and lower than {lower.guess}"
    " (answer {lower.number}). They cannot both be true."
)
PAST_THE_END = (
    "You said higher than {turn.guess} (answer {turn.number}), but the range ends at {span.high}."
)
BEFORE_THE_START = (
    "You said lower than {turn.guess} (answer {turn.number}), but the range starts at {span.low}."
)


def invitation(game: Reverse) -> str:
    limit = counted(game.most_guesses, "guess", "guesses")
    return f"Think of a number from {from_to(game.span)}. I will find it in {limit} or fewer."


def question(game: Reverse) -> str:
    return f"Is it {game.guess}?"


def statement(turn: Turn[Span]) -> str:
    return STATEMENTS[turn.answer].format(guess=turn.guess)


def ending(game: Reverse) -> tuple[str, str]:
    """A headline, and a sentence to go with it."""
    if game.won:
        took = counted(len(game.turns), "guess", "guesses")
        return reveal(game.guess), f"I found it in {took}."
    return nothing_fits(game.span), _clash(game)


def _clash(game: Reverse) -> str:
    higher, lower = game.latest(Answer.HIGHER), game.latest(Answer.LOWER)
    if higher and lower:
        return BOTH_WAYS.format(higher=higher, lower=lower)
    return (PAST_THE_END if higher else BEFORE_THE_START).format(
        turn=higher or lower, span=game.span
    )


def explanation(game: Reverse) -> list[str]:
    counts = listed(f"{turn.before.size:,}" for turn in game.turns)
    return [
        "I always guess the middle, so each answer rules out half of the numbers.",
        f"The numbers left shrank like this: {counts}.",
        "Programmers call this binary search.",
    ]
