"""What all the teasers say alike."""

from collections.abc import Callable
from datetime import date
from typing import Any

from guess_tui.engine.records import Record
from guess_tui.engine.request import LEVELS
from guess_tui.engine.search_words import ADVICE, SearchWords, feedback
from guess_tui.engine.span import Answer
from guess_tui.engine.text import counted, from_to, listed, quoted
from guess_tui.engine.turn import Turn
from guess_tui.games.teasers.shared.rules import Teaser

HOW_TO_COPY = "Click it, or press c, to copy it."


class TeaserWords(SearchWords):
    REMINDER = ""
    PROMISE = "Luck cannot help you, but you have just enough to be sure of a win."
    NO_WIN = "No win is left from here, whatever you guess."
    HELP = (
        "You have exactly enough to be sure of a win, and luck cannot help: I have not fixed my"
        " number, and I give the answer that is hardest for you.\n\nFor a safe guess, press Hint or"
        " guess a ?. The game is then marked as helped. After a round, the review shows where a"
        " win slipped away."
    )
    rules: Teaser[Any]

    def heading(self) -> list[str]:
        level, seed, day, attempt = self.rules.origin
        if day:
            tries = [f"try {attempt}"] if attempt > 1 else []
            return [self.title, str(day), *tries]
        which = [f"Level {level}"] if level else [f"seed {quoted(seed)}"] if seed else []
        return [self.title, *which, from_to(self.rules.span)]

    def reminder(self) -> str:
        return self.REMINDER

    def paid(self, turn: Turn[Any]) -> list[str]:
        return [counted(self.rules.cost(turn.guess, turn.answer), "life", "lives")]

    def remark(self, turn: Turn[Any]) -> str:
        if turn.answer is Answer.CORRECT:
            return ADVICE[turn.answer]
        paid = " ".join(f"−{part}" for part in self.paid(turn))
        return f"{paid}, already ruled out" if turn.wasted else paid

    def line(self, turn: Turn[Any]) -> str:
        if turn.answer is Answer.CORRECT:
            return super().line(turn)
        cost = f"{feedback(turn)}. That cost {listed(self.paid(turn))}."
        return f"{cost} It was already ruled out." if turn.wasted else cost

    def hint(self) -> str:
        possible = self.game.possible
        if self.game.can_give_up or possible.size == 1:
            return super().hint()
        guess = self.rules.best_guess(possible)
        below = sum(number < guess for number in possible.numbers)
        above = sum(number > guess for number in possible.numbers)
        return f"Hint: try {guess}. {self.why(guess, below, above)}"

    def why(self, guess: int, below: int, above: int) -> str:
        """Why the guess is safe. There are so many possible numbers below it, and above it."""
        raise NotImplementedError

    def epilogue(self) -> list[str]:
        if self.game.won and self.game.helped and self.rules.origin.level:
            return ["Only a win with no hint counts as solved."]
        if self.game.won and self.game.helped and self.rules.day:
            return ["A win with a hint adds nothing to your streak."]
        return super().epilogue()

    def comfort(self) -> str:
        return "Good try. The review shows where it went wrong."

    def next_round(self) -> str:
        level = self.rules.origin.level
        if not self.game.won:
            return "You get the same puzzle again."
        return f"Level {level + 1} is next." if level in LEVELS[:-1] else "A new puzzle is next."

    def result(self) -> list[str]:
        if not (self.rules.day and self.game.won):
            return []
        line = f"guess-tui teaser {self.rules.day}  {self.title}  solved in {self._tries()}"
        return [f"{line}  (hint)" if self.game.helped else line, HOW_TO_COPY]

    def spoken_result(self) -> list[str]:
        solved = f"You solved the teaser of {self.rules.day} in {self._tries()}."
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
