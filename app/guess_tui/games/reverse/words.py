"""The words of the game in which the program guesses."""

from guess_tui.engine.language import grouped, later, plural, tr
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import from_to, listed, nothing_fits, reveal
from guess_tui.engine.turn import Turn
from guess_tui.games.entry import Item
from guess_tui.games.reverse.rules import Reverse

REVERSE = Item("reverse", "r", later("Reverse"), later("You think of a number, and I find it."))
ANSWERS = [
    Item(Answer.HIGHER, "h", later("Higher")),
    Item(Answer.LOWER, "l", later("Lower")),
    Item(Answer.CORRECT, "c", later("Correct")),
]
HELP = later(
    "Think of a number. Tell me whether yours is higher or lower than my guess, or that I am"
    " correct. If you slip, take the answer back."
)
HOW_TO_ANSWER = later(
    "Answer h if yours is higher, l if it is lower, c if I am correct, or b to go back."
)
STATEMENTS = {
    Answer.HIGHER: later("higher than {guess}"),
    Answer.LOWER: later("lower than {guess}"),
    Answer.CORRECT: later("it is {guess}"),
}
BOTH_WAYS = later(
    "You said higher than {higher.guess} (answer {higher.number}) and lower than {lower.guess}"
    " (answer {lower.number}). They cannot both be true."
)
PAST_THE_END = later(
    "You said higher than {turn.guess} (answer {turn.number}), but the range ends at {span.high}."
)
BEFORE_THE_START = later(
    "You said lower than {turn.guess} (answer {turn.number}), but the range starts at {span.low}."
)


def invitation(game: Reverse) -> str:
    most = game.most_guesses  # two at the least
    return tr(
        "Think of a number from {span}. I will find it in {most} guesses or fewer.",
        span=from_to(game.span),
        most=most,
    )


def question(game: Reverse) -> str:
    return tr("Is it {guess}?", guess=game.guess)


def statement(turn: Turn[Span]) -> str:
    return tr(STATEMENTS[turn.answer], guess=turn.guess)


def ending(game: Reverse) -> tuple[str, str]:
    """A headline, and a sentence to go with it."""
    if game.won:
        took = plural(
            "I found it in {count} guess.", "I found it in {count} guesses.", len(game.turns)
        )
        return reveal(game.guess), took
    return nothing_fits(game.span), _clash(game)


def _clash(game: Reverse) -> str:
    higher, lower = game.latest(Answer.HIGHER), game.latest(Answer.LOWER)
    if higher and lower:
        return tr(BOTH_WAYS, higher=higher, lower=lower)
    return tr(PAST_THE_END if higher else BEFORE_THE_START, turn=higher or lower, span=game.span)


def explanation(game: Reverse) -> list[str]:
    counts = listed(grouped(turn.before.size) for turn in game.turns)
    return [
        tr("I always guess the middle, so each answer rules out half of the numbers."),
        tr("The numbers left shrank like this: {counts}.", counts=counts),
        tr("Programmers call this binary search."),
    ]
