"""The words of a search. A game's own sentences are a subclass, which changes what it needs to."""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from guess_tui.engine.records import Record
from guess_tui.engine.request import Request
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.engine.text import best_play, counted, from_to, quoted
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


class SearchWords:
    RULE = "I am thinking of a number from {range}."
    LEFT = "Lives {left}/{budget}"
    USED = "Lives used: {used} of {budget}"
    HINT = "Hint: try {guess}. Whatever I answer, no other guess leaves you better off."
    LAST_HINT = "Hint: try {guess}. It is the only number left."
    BETTER = "{best} would have left you better off"
    SKILL = "Skill: 100% for a guess that needs no more than any other, or else 0%."
    PROMISE = ""  # said before the first guess
    NO_WIN = "This round can no longer be won."
    LESSON: tuple[str, ...] = ()  # why it works, on request
    PICTURE = ""
    SUGGESTS: Request | None = None  # what to play next
    HELP = (
        "Type a number, or click it. I say whether it is too high or too low. A slip of the"
        " fingers costs nothing.\n\nFor a hint, press Hint or guess a ?. The game is then marked"
        " as helped."
    )

    def __init__(self, game: Search, title: str, level: str) -> None:
        self.game, self.rules = game, game.rules
        self.title, self.level = title, level

    def heading(self) -> list[str]:
        parts = list(dict.fromkeys([self.title, self.level, from_to(self.rules.span)]))
        return [*parts, f"seed {quoted(self.game.seed)}"] if self.game.seeded else parts

    def rule(self) -> str:
        return self.RULE.format(range=from_to(self.rules.span))

    def reminder(self) -> str:
        """What stays in view once the rule has made way for the log."""
        return ""

    def meters(self) -> list[Meter]:
        left, budget = max(0, self.game.left), self.rules.budget
        return [Meter(self.LEFT.format(left=left, budget=budget), left, budget)]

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

    def outlook(self) -> list[str]:
        return [best_play(self.game.best_chance)] if self.rules.has_odds else []

    def advice(self, turn: Turn[Any]) -> str:
        if earlier := self.game.ruled_out_by(turn):
            return RULED_OUT[earlier.answer].format(number=earlier.number, guess=earlier.guess)
        return ADVICE[turn.answer]

    def remark(self, turn: Turn[Any]) -> str:
        """What stands beside the turn in the log."""
        return self.advice(turn)

    def line(self, turn: Turn[Any]) -> str:
        return f"{feedback(turn)} - {self.advice(turn)}."

    def hint(self) -> str:
        if self.game.can_give_up:
            return self.NO_WIN
        possible = self.game.possible
        sentence = self.LAST_HINT if possible.size == 1 else self.HINT
        return sentence.format(guess=self.rules.best_guess(possible))

    def ending(self) -> list[str]:
        game = self.game
        return [
            OUTCOMES[game.won, game.helped],
            f"The number was {game.secret}.",
            self.USED.format(used=self.used(), budget=self.rules.budget),
        ]

    def used(self) -> int:
        return self.rules.budget - max(0, self.game.left)

    def epilogue(self) -> list[str]:
        return [] if self.game.won else [self.comfort()]

    def comfort(self) -> str:
        """A kind word after a loss."""
        possible = self.game.possible
        if possible.size == 1:
            return "So close: it was the only number left."
        if possible.size * 4 <= self.rules.start.size:
            return f"Good try: you got it down to {possible.size:,} numbers."
        return "Good try. The review shows what works better."

    def next_round(self) -> str:
        """What playing again brings, if not more of the same."""
        return ""

    def result(self) -> list[str]:
        """A line to copy, and what it means. Only a puzzle of the day has one."""
        return []

    def spoken_result(self) -> list[str]:
        return self.result()

    def whats_next(self, today: date, records: Callable[[str], Record]) -> list[str]:
        """What else there is to play, once a puzzle of the day has ended."""
        return []


def feedback(turn: Turn[Any]) -> str:
    return FEEDBACK[turn.answer].format(guess=turn.guess)


def numbers_left(possible: Possible) -> list[str]:
    count, ends = counted(possible.size, "number"), from_to(possible)
    if possible.size == 1:
        return [f"{count} left: {ends}", f"only {ends}"]
    return [f"{count} left, {ends}", f"{possible.size:,} left, {ends}", ends]
