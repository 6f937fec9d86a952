"""Says why something that was typed was not taken."""

from guess_tui.engine.reading import LONGEST_SEED, WIDEST_RANGE
from guess_tui.engine.refusal import Problem, Refusal
from guess_tui.engine.text import from_to, printable, quoted

SENTENCES = {
    Problem.EMPTY: "Type a number from {allowed} first.",
    Problem.TOO_LONG: "That is far too long. Try {allowed}.",
    Problem.NOT_A_NUMBER: "{quoted} is not a number. Try {allowed}.",
    Problem.NOT_WHOLE: "{typed} is not a whole number. Try {allowed}.",
    Problem.AMBIGUOUS: "{typed} can be read in two ways. Type it without the dot.",
    Problem.OUT_OF_RANGE: "{typed} is out of range. Try {allowed}.",
    Problem.REPEATED: "You already tried {typed}. Pick another number.",
    Problem.NOT_A_RANGE: "{quoted} is not a range. Write it like 1-1000.",
    Problem.RANGE_TOO_SMALL: "A range needs two numbers or more, the lower first, not {typed}.",
    Problem.BLANK_SEED: "A seed cannot be blank. Any word or number will do.",
    Problem.LONG_SEED: f"A seed can have at most {LONGEST_SEED} characters.",
    Problem.UNREADABLE_SEED: "The seed {quoted} holds characters that cannot be typed.",
    Problem.OVERTAKEN: "This game went on in another window, so that move was not played.",
}


def explain(refusal: Refusal) -> str:
    return SENTENCES[refusal.problem].format(
        typed=printable(refusal.typed),
        quoted=quoted(refusal.typed),
        allowed=from_to(refusal.allowed or WIDEST_RANGE),
    )
