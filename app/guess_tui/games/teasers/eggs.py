"""Eggs: a guess that is too high breaks one, so there is room for only a few bold steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self, cast

from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES, Meter
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import counted, from_to
from guess_tui.engine.turn import Turn
from guess_tui.games.entry import Item
from guess_tui.games.teasers.shared.rules import Draw, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords


@dataclass(frozen=True)
class Nest(Span):
    """The numbers that are left, and the eggs that are whole."""

    eggs: int

    def after(self, guess: int, answer: Answer) -> "Nest":
        left = super().after(guess, answer)
        return Nest(left.low, left.high, self.eggs - (answer is Answer.LOWER))


@dataclass(frozen=True)
class Eggs(Teaser[Nest]):
    """A range, and the eggs to start with."""

    eggs: int = 2
    ITEM = Item("eggs", "e", "Eggs", "Too high, and an egg breaks.")

    @property
    def start(self) -> Nest:
        return Nest(self.span.low, self.span.high, self.eggs)

    def is_lost(self, possible: Nest) -> bool:
        return possible.eggs == 0

    def facts(self, possible: Nest) -> dict[str, object]:
        return {"eggs": possible.eggs}

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (10, 21, 100)]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        eggs = draw("eggs", (2, 2, 3))
        highs = range(22, 101) if harder else range(14, 29) if eggs == 2 else range(20, 42)
        return cls(Span(1, draw("high", highs)), eggs)

    def words(self, game: Search) -> "EggsWords":
        return EggsWords(game)

    # Shortcuts

    def shape(self, possible: Nest) -> object:
        return possible.size, possible.eggs

    def worth_trying(self, possible: Nest) -> Sequence[int]:
        return self.in_balance(possible)


class NestWords(TeaserWords):
    """What is said of the eggs, in any teaser that has some."""

    def meters(self) -> list[Meter]:
        eggs, total = cast(Nest, self.game.possible).eggs, cast(Nest, self.rules.start).eggs
        return [*super().meters(), Meter(f"Eggs {eggs}/{total}", eggs, total)]

    def paid(self, turn: Turn[Any]) -> list[str]:
        return [*super().paid(turn), *(["1 egg"] if turn.answer is Answer.LOWER else [])]

    def epilogue(self) -> list[str]:
        broke = self.rules.is_lost(self.game.possible)
        return ["The last egg broke. The review shows why."] if broke else super().epilogue()


class EggsWords(NestWords):
    UNIT = LIVES
    LESSON = [
        "With one egg left you must go up one number at a time. So step up by as many numbers as"
        " you have lives: if an egg breaks, the other lives just cover that step.",
        "Each step is then one shorter than the last. Two eggs cover 1, 3, 6, 10 and 15 numbers"
        " with one to five lives: the triangular numbers. A third egg lets a step be bigger.",
    ]
    PICTURE = """\
guess  4   ○ ○ ○ ●   4 numbers
then   7   ○ ○ ●     3
then   9   ○ ●       2
then  10   ●         1
4 lives cover       10"""
    rules: Eggs

    def rule(self) -> str:
        eggs = "both eggs" if self.rules.eggs == 2 else f"all {self.rules.eggs} eggs"
        return (
            f"Find my number, from {from_to(self.rules.span)}. Each guess costs a life, and one"
            f" that is too high breaks an egg too. Break {eggs}, and you lose."
        )

    def reminder(self) -> str:
        return "Too high breaks an egg. Do not break the last one."

    def why(self, guess: int) -> str:
        below, _ = self.sides(guess)
        if not below:
            return "It is the lowest number left, so it cannot break an egg."
        return f"If an egg breaks, you can still search the {counted(below, 'number')} below."
