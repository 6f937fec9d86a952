"""The words of a search. A game's own sentences are a subclass, which changes what it needs to."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.engine.text import best_play, counted, from_to
from guess_tui.engine.turn import Possible, Turn

WHY = "Why it works"
FEEDBACK = {
    Answer.HIGHER: "{guess} is too low",
    Answer.LOWER: "{guess} is too high",
    Answer.CORRECT: "{guess} is correct",
}
ADVICE = {Answer.HIGHER: "go higher", Answer.LOWER: "go lower", Answer.CORRECT: "found it"}
RULED_OUT = {
    Answer.HIGHER: "already ruled out by guess {number}: {guess} was too low",
    Answer.LOWER: "already ruled out by guess {number}: {guess} was too high",
}
OUTCOMES = {  # by whether it was won, and whether it was helped
    (True, False): "You won!",
    (True, True): "You won, with a hint!",
    (False, False): "You lost.",
    (False, True): "You lost, with a hint.",
}


class Meter(NamedTuple):
    text: str
    left: int
    total: int


class Unit(NamedTuple):
    """What guesses are paid with."""

    one: str
    many: str


LIVES, COINS = Unit("life", "lives"), Unit("coin", "coins")


class SearchWords(ABC):
    UNIT: Unit
    BETTER: str  # what the {best} guess would have done
    SKILL: str  # what that figure means here
    HELP: str
    PROMISE = ""  # said before the first guess
    NO_WIN = "This round can no longer be won."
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
        left, budget = max(0, self.game.left), self.rules.budget
        return [Meter(f"{self.UNIT.many.title()} {left}/{budget}", left, budget)]

    def left(self) -> str:
        return ", ".join(meter.text for meter in self.meters())

    def possible(self, on_the_board: bool = False) -> list[str]:
        """What the number can still be: in full, then in ever fewer words."""
        return numbers_left(self.game.possible)

    def givens(self) -> list[str]:
        """What stays of that with the aids off."""
        return []

    def doubtful(self) -> list[int]:
        """The numbers that are possible only if the host has lied."""
        return []

    def prices(self) -> dict[int, str]:
        """What is written under each number. It is part of the puzzle, and so always shown."""
        return {}

    def outlook(self) -> list[str]:
        return [best_play(self.game.best_chance)] if self.rules.has_odds else []

    def remark(self, turn: Turn[Any]) -> str:
        """What stands beside the turn in the log."""
        if earlier := self.game.ruled_out_by(turn):
            return RULED_OUT[earlier.answer].format(number=earlier.number, guess=earlier.guess)
        return ADVICE[turn.answer]

    def line(self, turn: Turn[Any]) -> str:
        return f"{feedback(turn)} - {self.remark(turn)}."

    def hint(self) -> str:
        if self.game.can_give_up:
            return self.NO_WIN
        possible = self.game.possible
        guess = self.rules.best_guess(possible)
        why = "It is the only number left." if possible.size == 1 else self.why(guess)
        return f"Hint: try {guess}. {why}"

    def ending(self) -> list[str]:
        game = self.game
        return [
            OUTCOMES[game.won, game.helped],
            f"The number was {game.secret}.",
            f"{self.UNIT.many.title()} used: {game.used} of {self.rules.budget}",
        ]

    def next_round(self) -> str:
        """What playing again brings, if not more of the same."""
        return ""


def feedback(turn: Turn[Any]) -> str:
    return FEEDBACK[turn.answer].format(guess=turn.guess)


def numbers_left(possible: Possible) -> list[str]:
    count, ends = counted(possible.size, "number"), from_to(possible)
    if possible.size == 1:
        return [f"{count} left: {ends}", f"only {ends}"]
    return [f"{count} left, {ends}", f"{possible.size:,} left, {ends}", ends]
