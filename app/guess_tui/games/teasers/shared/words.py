"""What all the teasers say alike."""

from collections.abc import Callable
from datetime import date
from typing import Any, Protocol

from guess_tui.engine.records import Record
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import ADVICE, SearchWords, Unit, feedback
from guess_tui.engine.span import Answer
from guess_tui.engine.text import counted, from_to, listed, quoted
from guess_tui.engine.turn import Turn
from guess_tui.games.teasers.shared.rules import LEVELS, Teaser

HOW_TO_COPY = "Choose Copy to pass it on. It gives nothing away."


class OwnWords(Protocol):
    """What each teaser says for itself, besides `rule`, `reminder` and `why`. mypy insists."""

    UNIT: Unit
    LESSON: list[str]
    PICTURE: str


class TeaserWords(OwnWords, SearchWords):
    BETTER = "{best} would have left you better off"
    SKILL = "Skill: 100% for a useful guess that keeps the win, or else 0%."
    PROMISE = "I have no fixed number, so luck cannot help. You have just enough to win."
    NO_WIN = "No win is left from here, whatever you guess."
    HELP = (
        "You have exactly enough to be sure of a win, and luck cannot help: I have not fixed my"
        " number, and I give the answer that is hardest for you.\n\nHint, or a ? as your guess,"
        " gives a safe one. The game is then marked as helped. After a round, the review shows"
        " where a win slipped away."
    )
    rules: Teaser[Any]

    def __init__(self, game: Search) -> None:
        assert isinstance(game.rules, Teaser)
        title, level = game.rules.ITEM.title, game.rules.origin.level
        SearchWords.__init__(self, game, title, f"{title} {level}" if level else title)

    def heading(self) -> list[str]:
        level, seed, day, attempt, _ = self.rules.origin
        if day:
            tries = [f"try {attempt}"] if attempt > 1 else []
            return [self.title, str(day), *tries]
        which = [f"Level {level}"] if level else [f"seed {quoted(seed)}"] if seed else []
        return [self.title, *which, from_to(self.rules.span)]

    def sides(self, guess: int) -> tuple[int, int]:
        """How many possible numbers are below the guess, and how many above."""
        numbers = self.game.possible.numbers
        return sum(number < guess for number in numbers), sum(number > guess for number in numbers)

    @property
    def unpaid(self) -> Turn[Any] | None:
        return self.game.turns[-1] if self.game.left < 0 else None

    def paid(self, turn: Turn[Any]) -> list[str]:
        return [counted(self.rules.cost(turn.guess, turn.answer), *self.UNIT)]

    def remark(self, turn: Turn[Any]) -> str:
        if turn.answer is Answer.CORRECT:
            return ADVICE[turn.answer]
        if turn == self.unpaid:
            return "cannot pay"
        paid = " ".join(f"−{part}" for part in self.paid(turn))
        return f"{paid}, already ruled out" if turn.wasted else paid

    def line(self, turn: Turn[Any]) -> str:
        if turn.answer is Answer.CORRECT:
            return super().line(turn)
        if turn == self.unpaid:
            return f"{feedback(turn)}."
        cost = f"{feedback(turn)}. That cost {listed(self.paid(turn))}."
        return f"{cost} It was already ruled out." if turn.wasted else cost

    def used(self) -> int:
        turns = (turn for turn in self.game.turns if turn != self.unpaid)
        return sum(self.rules.cost(turn.guess, turn.answer) for turn in turns)

    def epilogue(self) -> list[str]:
        if self.game.won and self.game.helped and self.rules.origin.level:
            return ["Only a win with no hint counts as solved."]
        if self.game.won and self.game.late:
            return ["A past day adds nothing to your streak."]
        if self.game.won and self.game.helped and self.rules.day:
            return ["A win with a hint adds nothing to your streak."]
        return super().epilogue()

    def comfort(self) -> str:
        if self.unpaid:
            left = self.rules.budget - self.used()
            return f"You could not pay {left - self.game.left} with the {left} you had left."
        return "Good try. The review shows where it went wrong."

    def next_round(self) -> str:
        level = self.rules.origin.level
        if not self.game.won or (level and self.game.helped):
            return "You get the same puzzle again."
        if self.rules.day:
            return "Another round is for practice."
        return f"Level {level + 1} is next." if level in LEVELS[:-1] else "A new puzzle is next."

    def result(self) -> list[str]:
        if not (self.rules.day and self.game.won):
            return []
        line = f"guess-tui teaser {self.rules.day}  {self.title}  solved in {self._tries()}"
        return [self.owning_up(line), HOW_TO_COPY]

    def spoken_result(self) -> list[str]:
        name = self.title if self.rules.HAS_DAYS else "teaser"
        solved = f"You solved the {name} of {self.rules.day} in {self._tries()}."
        return [solved] if self.result() else []

    def _tries(self) -> str:
        return counted(self.rules.origin.attempt, "try", "tries")

    def whats_next(self, today: date, records: Callable[[str], Record]) -> list[str]:
        if not self.result():
            return []
        record = records(self.game.mode)
        teaser = (
            "A new one comes tomorrow." if today in record.days else "Today's is still waiting."
        )
        return [f"Your streak is {counted(record.streak.current, 'day')}. {teaser}"]
