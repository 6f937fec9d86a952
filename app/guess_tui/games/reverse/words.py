"""The sentences of Reverse, in which the program guesses the player's number."""

from guess_tui.engine.language import format_count, plural, tr, translatable
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range, join_words, nothing_fits, your_number_is
from guess_tui.engine.turn import Turn
from guess_tui.games.entry import MenuOption
from guess_tui.games.reverse.rules import Reverse

REVERSE = MenuOption(
    "reverse", "r", translatable("Reverse"), translatable("You think of a number, and I find it.")
)
# The labels say where the player's number is, so a guess that is too low gets "Higher".
ANSWERS = [
    MenuOption(Answer.TOO_LOW, "h", translatable("Higher")),
    MenuOption(Answer.TOO_HIGH, "l", translatable("Lower")),
    MenuOption(Answer.CORRECT, "c", translatable("Correct")),
]
HELP = translatable(
    "Think of a number, and I guess it. Choose Higher if your number is higher than my guess, and"
    " Lower if it is lower. Choose Correct if I found it. If you make a mistake, choose Undo."
)
REMINDER = translatable("Tell me if your number is lower or higher than my guess.")
STATEMENTS = {
    Answer.TOO_LOW: translatable("higher than {guess}"),
    Answer.TOO_HIGH: translatable("lower than {guess}"),
    Answer.CORRECT: translatable("it is {guess}"),
}
# The three ways in which the answers can leave no number.
BOTH_WAYS = translatable(
    "On turn {higher.number} you said higher than {higher.guess}. On turn {lower.number} you said"
    " lower than {lower.guess}. No whole number is both."
)
PAST_THE_END = translatable(
    "You said higher than {guess}, but {guess} is the highest number in this game."
)
BEFORE_THE_START = translatable(
    "You said lower than {guess}, but {guess} is the lowest number in this game."
)


def invitation(game: Reverse) -> str:
    # "guesses" needs no singular, since even the smallest range can take two.
    return tr(
        "Think of a number from {span}. I will find it in {most} guesses or fewer.",
        span=format_range(game.span),
        most=game.most_guesses,
    )


def question(game: Reverse) -> str:
    return tr("Is it {guess}?", guess=game.guess)


def statement(turn: Turn[Span]) -> str:
    """Say what the player answered on a turn, such as "higher than 50"."""
    return tr(STATEMENTS[turn.answer], guess=turn.guess)


def ending(game: Reverse) -> tuple[str, str]:
    """Return the headline of a finished game, and a sentence to go with it."""
    if game.won:
        guesses_taken = plural(
            "I found it in {count} guess.", "I found it in {count} guesses.", len(game.turns)
        )
        return your_number_is(game.guess), guesses_taken
    return nothing_fits(game.span), _explain_contradiction(game)


def _explain_contradiction(game: Reverse) -> str:
    """Say which answers left no number.

    The last "higher" and the last "lower" are the tightest limits, so they are the ones that clash.
    If the player gave only one kind of answer, it ran past an end of the range.
    """
    higher = game.last_turn_with(Answer.TOO_LOW)
    lower = game.last_turn_with(Answer.TOO_HIGH)
    if higher and lower:
        return tr(BOTH_WAYS, higher=higher, lower=lower)
    if higher:
        return tr(PAST_THE_END, guess=game.span.high)
    return tr(BEFORE_THE_START, guess=game.span.low)


def explanation(game: Reverse) -> list[str]:
    """Return the paragraphs that tell how the program found the number."""
    counts = join_words(format_count(turn.before.size) for turn in game.turns)
    return [
        tr(
            "I always guess the middle of the numbers that are left. If I am wrong, your answer"
            " removes about half of them."
        ),
        tr("Before each guess, I had this many numbers left: {counts}.", counts=counts),
        tr("Programmers call this plan binary search."),
    ]
