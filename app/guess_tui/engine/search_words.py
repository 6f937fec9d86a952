"""The words of a search. A game gives the abstract ones, and changes what else it needs to."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from guess_tui.engine.language import grouped, later, plural, tr
from guess_tui.engine.search import HINT, Search
from guess_tui.engine.span import Answer
from guess_tui.engine.text import from_to
from guess_tui.engine.turn import Possible, Turn

WHY = later("Why it works")
FEEDBACK = {
    Answer.HIGHER: later("{guess} is too low"),
    Answer.LOWER: later("{guess} is too high"),
    Answer.CORRECT: later("{guess} is correct"),
}
ADVICE = {
    Answer.HIGHER: later("go higher"),
    Answer.LOWER: later("go lower"),
    Answer.CORRECT: later("found it"),
}
RULED_OUT = {
    Answer.HIGHER: later("already ruled out on turn {turn}: {guess} was too low"),
    Answer.LOWER: later("already ruled out on turn {turn}: {guess} was too high"),
}
OUTCOMES = {  # by whether it was won, and whether it was helped
    (True, False): later("You won!"),
    (True, True): later("You won, with a hint!"),
    (False, False): later("You lost."),
    (False, True): later("You lost, with a hint."),
}


class Meter(NamedTuple):
    text: str
    left: int
    total: int


class Unit(NamedTuple):
    """What guesses are paid with."""

    amount: Callable[[int], str]
    meter: str
    used: str


LIVES = Unit(
    lambda count: plural("{count} life", "{count} lives", count),
    later("Lives {left}/{total}"),
    later("Lives used: {used} of {total}"),
)
COINS = Unit(
    lambda count: plural("{count} coin", "{count} coins", count),
    later("Coins {left}/{total}"),
    later("Coins used: {used} of {total}"),
)


class SearchWords(ABC):
    """The sentences in capitals are marked with `later`, and translated where they are shown."""

    UNIT: Unit
    BETTER: str  # what the {best} guess would have done
    SKILL: str  # what that figure means here
    HELP: str
    PROMISE = ""  # said before the first guess
    NO_WIN = later("This round can no longer be won.")
    SUDDEN_LOSS = later("One answer to it loses at once.")
    LESSON: list[str] = []  # why it works, on request
    PICTURE = ""

    def __init__(self, game: Search, title: str, level: str) -> None:
        self.game, self.rules = game, game.rules
        self.title, self.level = title, level

    @abstractmethod
    def heading(self) -> list[str]: ...

    @abstractmethod
    def rule(self) -> str: ...

    @abstractmethod
    def reminder(self) -> str:
        """What stays in view once the rule has made way for the log."""

    @abstractmethod
    def why(self, guess: int) -> str:
        """Why a hint gives this guess."""

    @abstractmethod
    def epilogue(self) -> list[str]:
        """What follows the ending, such as a kind word after a loss."""

    def meters(self) -> list[Meter]:
        left, total = max(0, self.game.left), self.rules.budget
        return [Meter(tr(self.UNIT.meter, left=left, total=total), left, total)]

    def left(self) -> str:
        return ", ".join(meter.text for meter in self.meters())

    def possible(self, on_the_board: bool = False) -> list[str]:
        """What the number can still be: in full, then in ever fewer words."""
        return numbers_left(self.game.possible)

    def part(self, part: Possible) -> str:
        """What a guess leaves, in a sum."""
        if part.size > part.high - part.low:
            return from_to(part)
        return tr("the {count} numbers from {span}", count=part.size, span=from_to(part))

    def givens(self) -> list[str]:
        """What stays of `possible` with the aids off."""
        return []

    def doubtful(self) -> list[int]:
        """The numbers that are possible only if the host has lied."""
        return []

    def prices(self) -> dict[int, str]:
        """What is written under each number. It is part of the puzzle, and so always shown."""
        return {}

    def remark(self, turn: Turn[Any]) -> str:
        """What stands beside the turn in the log."""
        if earlier := self.game.ruled_out_by(turn):
            return tr(RULED_OUT[earlier.answer], turn=earlier.number, guess=earlier.guess)
        return tr(ADVICE[turn.answer])

    def line(self, turn: Turn[Any]) -> str:
        return f"{feedback(turn)} - {self.remark(turn)}."

    def hint(self) -> str:
        if self.game.can_give_up:
            return tr(self.NO_WIN)
        possible = self.game.possible
        guess = self.rules.best_guess(possible)
        why = tr("It is the only number left.") if possible.size == 1 else self.why(guess)
        return f"{tr('Hint: try {guess}.', guess=guess)} {why}"

    def ending(self) -> list[str]:
        game = self.game
        return [
            tr(OUTCOMES[game.won, game.helped and (game.won or HINT in game.moves)]),
            tr("The number was {secret}.", secret=game.secret),
            tr(self.UNIT.used, used=game.used, total=self.rules.budget),
        ]

    def next_round(self) -> str:
        """What playing again brings, if not more of the same."""
        return ""


def feedback(turn: Turn[Any]) -> str:
    return tr(FEEDBACK[turn.answer], guess=turn.guess)


def numbers_left(possible: Possible) -> list[str]:
    size, span = possible.size, from_to(possible)
    full = plural("{count} number left: {span}", "{count} numbers left, {span}", size, span=span)
    if size == 1:
        return [full, tr("only {number}", number=span)]
    return [full, tr("{count} left, {span}", count=grouped(size), span=span), span]
