"""A trial is one game that a bot plays, against a secret that the judge has chosen.

A bot is a learner's function `guess`, and the judge plays it against every possible secret in turn.
`possible` and `Turn.before` are the numbers that still fit all the answers so far.
"""

from dataclasses import dataclass, replace
from typing import Any, Self

from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import Turn

MISSES = Answer.TOO_LOW, Answer.TOO_HIGH


@dataclass(frozen=True)
class Trial(Search):
    """A game of finding the secret, whose turns are stored as they are answered.

    A Search would work them out from its seed, which picks its secret. Here the seed plays no part.
    """

    turns: tuple[Turn[Any], ...] = ()
    hides_safe_guesses: bool = False  # True for a day's puzzle, which a report must not give away

    def facts(self) -> dict[str, object]:
        """Return every value that the bot's `guess` may ask for on this turn, by name."""
        in_every_game = {
            "low": self.possible.low,
            "high": self.possible.high,
            "numbers": self.possible.numbers,
            "left": self.budget_left,
        }
        return in_every_game | self.rules.bot_facts(self.possible)

    def after_turn(self, number: int) -> Self:
        """Return the game as it was after this turn. Turn 0 is the start."""
        return replace(self, turns=self.turns[:number])

    def after_guess(self, guess: int, secret: int, wants_to_lie: bool) -> Self:
        """Play the guess, and answer it. Raise InputError if the rules do not accept it.

        The answer is a lie only if `wants_to_lie` is set and the rules allow one on this turn.
        """
        turn = Turn(len(self.turns) + 1, self.possible, guess, Answer.CORRECT)
        if guess != secret:
            lies = wants_to_lie and can_lie(turn, secret)
            # Of "too low" and "too high", exactly one is true and the other is the lie.
            misses = (turn._replace(answer=answer) for answer in MISSES)
            turn = next(miss for miss in misses if miss.is_lie(secret) == lies)
        return replace(self.play(guess), turns=(*self.turns, turn))


def can_lie(turn: Turn[Any], secret: int) -> bool:
    """Return whether the rules allow a lie: the secret must stay possible after either answer.

    With honest rules the false answer would rule the secret out, so this is always False.
    """
    return all(secret in turn.before.after(turn.guess, answer) for answer in MISSES)
