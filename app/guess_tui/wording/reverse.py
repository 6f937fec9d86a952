"""The words of the game in which the program guesses."""

from guess_tui.core.reverse import Reverse
from guess_tui.core.span import Answer, Turn
from guess_tui.wording.text import counted, from_to, nothing_fits, reveal


def invitation(game: Reverse) -> str:
    limit = counted(game.most_guesses, "guess", "guesses")
    return f"Think of a number from {from_to(game.span)}. I will find it in {limit} or fewer."


def question(game: Reverse) -> str:
    return f"Is it {game.guess}?"


def statement(turn: Turn) -> str:
    if turn.answer is Answer.CORRECT:
        return f"it is {turn.guess}"
    return f"{turn.answer} than {turn.guess}"


def ending(game: Reverse) -> tuple[str, str]:
    """A headline, and a sentence to go with it."""
    if game.won:
        took = counted(len(game.turns), "guess", "guesses")
        return reveal(game.guess), f"I found it in {took}."
    return nothing_fits(game.span), _clash(game)


def _clash(game: Reverse) -> str:
    said = [
        f"{statement(turn)} (answer {turn.number})"
        for turn in (game.latest(Answer.HIGHER), game.latest(Answer.LOWER))
        if turn
    ]
    if len(said) == 2:
        return f"You said {said[0]} and {said[1]}. They cannot both be true."
    if game.latest(Answer.HIGHER):
        return f"You said {said[0]}, but the range ends at {game.span.high}."
    return f"You said {said[0]}, but the range starts at {game.span.low}."


def explanation(game: Reverse) -> list[str]:
    counts = ", ".join(f"{turn.before.size:,}" for turn in game.turns)
    return [
        "I always guess the middle, so each answer rules out half of the numbers.",
        f"Numbers left before each guess: {counts}.",
        "Programmers call this binary search.",
    ]
