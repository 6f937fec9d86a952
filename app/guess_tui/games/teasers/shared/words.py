"""What all the teasers say alike."""

from typing import Any, Protocol

from guess_tui.engine.search import Search
from guess_tui.engine.search_words import ADVICE, SearchWords, Unit, feedback
from guess_tui.engine.span import Answer
from guess_tui.engine.text import counted, from_to, listed, quoted
from guess_tui.engine.turn import Turn
from guess_tui.games.teasers.shared.rules import LEVELS, Teaser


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
        title, level = game.rules.ITEM.title, game.rules.level
        SearchWords.__init__(self, game, title, f"{title} {level}" if level else title)

    def heading(self) -> list[str]:
        level, seed = self.rules.level, self.rules.drawn_from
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

    def epilogue(self) -> list[str]:
        game = self.game
        if game.won:
            return ["Only a win with no hint counts as solved."] * bool(
                game.helped and self.rules.level
            )
        if self.unpaid:
            left = self.rules.budget - game.used
            return [f"You could not pay {left - game.left} with the {left} you had left."]
        return ["Good try. The review shows where it went wrong."]

    def next_round(self) -> str:
        level = self.rules.level
        if not self.game.won or (level and self.game.helped):
            return "You get the same puzzle again."
        return f"Level {level + 1} is next." if level in LEVELS[:-1] else "A new puzzle is next."
