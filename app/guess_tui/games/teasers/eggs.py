"""Eggs: a guess that is too high breaks one, so there is room for only a few bold steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self, cast

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES, Meter
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range
from guess_tui.engine.turn import PossibleNumbers, Turn
from guess_tui.games.entry import MenuOption
from guess_tui.games.teasers.shared.rules import Draw, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords


@dataclass(frozen=True)
class EggSpan(Span):
    """The numbers that are left, and the eggs that are whole."""

    eggs: int

    def after(self, guess: int, answer: Answer) -> "EggSpan":
        left = super().after(guess, answer)
        return EggSpan(left.low, left.high, self.eggs - (answer is Answer.TOO_HIGH))


@dataclass(frozen=True)
class Eggs(Teaser[EggSpan]):
    """A range, and the eggs to start with."""

    eggs: int = 2
    ITEM = MenuOption(
        "eggs", "e", translatable("Eggs"), translatable("Too high, and an egg breaks.")
    )

    @property
    def start(self) -> EggSpan:
        return EggSpan(self.span.low, self.span.high, self.eggs)

    def is_lost(self, possible: EggSpan) -> bool:
        return possible.eggs == 0

    def bot_facts(self, possible: EggSpan) -> dict[str, object]:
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

    def cache_key(self, possible: EggSpan) -> object:
        return possible.size, possible.eggs

    def candidate_guesses(self, possible: EggSpan) -> Sequence[int]:
        return self.balanced_guesses(possible)


class EggSpanWords(TeaserWords):
    """What is said of the eggs, in any teaser that has some."""

    SUDDEN_LOSS = translatable("It can break the last egg, and that loses at once.")

    def meters(self) -> list[Meter]:
        left, total = cast(EggSpan, self.game.possible).eggs, cast(EggSpan, self.rules.start).eggs
        eggs = Meter(tr("Eggs {left}/{total}", left=left, total=total), left, total)
        return [*super().meters(), eggs]

    def describe_remaining(self, part: PossibleNumbers) -> str:
        eggs = _eggs(cast(EggSpan, part).eggs)
        return tr("{numbers} with {eggs}", numbers=super().describe_remaining(part), eggs=eggs)

    def size(self) -> list[str]:
        return [*super().size(), _eggs(cast(EggSpan, self.rules.start).eggs)]

    def paid(self, turn: Turn[Any]) -> list[str]:
        return [*super().paid(turn), *([_eggs(1)] if turn.answer is Answer.TOO_HIGH else [])]

    def closing_words(self) -> list[str]:
        broke = self.rules.is_lost(self.game.possible)
        return (
            [tr("The last egg broke. The review shows why.")] if broke else super().closing_words()
        )


def _eggs(count: int) -> str:
    return plural("{count} egg", "{count} eggs", count)


class EggsWords(EggSpanWords):
    UNIT = LIVES
    WHY_IT_WORKS = [
        translatable(
            "With one egg left you must go up one number at a time. So step up by as many numbers"
            " as you have lives: if an egg breaks, the other lives just cover that step."
        ),
        translatable(
            "Each step is then one shorter than the last. Two eggs cover 1, 3, 6, 10 and 15 numbers"
            " with one to five lives: the triangular numbers. A third egg lets a step be bigger."
        ),
    ]
    PICTURE = translatable("""\
guess  4   ○ ○ ○ ●   4 numbers
then   7   ○ ○ ●     3
then   9   ○ ●       2
then  10   ●         1
4 lives cover       10""")
    rules: Eggs

    def rule(self) -> str:
        rule = tr(
            "Find my number, from {span}. Each guess costs a life, and one that is too high breaks"
            " an egg too.",
            span=format_range(self.rules.span),
        )
        if (eggs := self.rules.eggs) == 2:
            return f"{rule} {tr('Break both eggs, and you lose.')}"
        return f"{rule} {tr('Break all {eggs} eggs, and you lose.', eggs=eggs)}"

    def reminder(self) -> str:
        return tr("Too high breaks an egg. Do not break the last one.")

    def hint_reason(self, guess: int) -> str:
        below, _ = self.sides(guess)
        if not below:
            return tr("It is the lowest number left, so it cannot break an egg.")
        return plural(
            "If an egg breaks, you can still search the {count} number below.",
            "If an egg breaks, you can still search the {count} numbers below.",
            below,
        )
