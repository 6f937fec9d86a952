"""Eggs: each guess costs a life, and one that is too high also breaks an egg.

Breaking the last egg loses the game, so there is room for only a few bold guesses.

The solver (engine/solver.py) finds perfect play by trying guesses in every position. A position is
what the player knows at one moment, and its cost is the fewest lives that make a win certain.
shared/rules.py and shared/words.py describe the methods that every teaser defines.
"""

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
from guess_tui.games.teasers.shared.rules import Picker, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords


@dataclass(frozen=True)
class EggSpan(Span):
    """The numbers that are left, and the eggs that are whole."""

    eggs: int

    def after(self, guess: int, answer: Answer) -> "EggSpan":
        """Return the numbers and the eggs that are left once the guess has had this answer."""
        span = super().after(guess, answer)
        eggs = self.eggs - 1 if answer is Answer.TOO_HIGH else self.eggs
        return EggSpan(span.low, span.high, eggs)


@dataclass(frozen=True)
class Eggs(Teaser[EggSpan]):
    """One puzzle of Eggs: a range, and the eggs to start with."""

    eggs: int = 2
    MENU_OPTION = MenuOption(
        "eggs", "e", translatable("Eggs"), translatable("Guessing too high breaks an egg.")
    )

    @property
    def start(self) -> EggSpan:
        return EggSpan(self.span.low, self.span.high, self.eggs)

    def is_lost(self, possible: EggSpan) -> bool:
        return possible.eggs == 0

    def bot_facts(self, possible: EggSpan) -> dict[str, object]:
        """Return what a learner's program may ask for when it plays this game: the eggs left."""
        return {"eggs": possible.eggs}

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (10, 21, 100)]

    @classmethod
    def generate(cls, pick: Picker, harder: bool) -> Self:
        """Return a random puzzle, which tends to have more numbers if `harder`.

        `pick(name, choices)` returns one of the choices, as the puzzle's seed decides.
        """
        eggs = pick("eggs", (2, 2, 3))  # two eggs come twice as often as three
        if harder:
            highs = range(22, 101)
        elif eggs == 2:
            highs = range(14, 29)
        else:
            highs = range(20, 42)
        return cls(Span(1, pick("high", highs)), eggs)

    def words(self, game: Search) -> "EggsWords":
        return EggsWords(game)

    # Shortcuts, which make the solver faster and change none of its results

    def cache_key(self, possible: EggSpan) -> object:
        """Return what decides the cost of a position: how many numbers and eggs are left."""
        return possible.size, possible.eggs

    def candidate_guesses(self, possible: EggSpan) -> Sequence[int]:
        """Try only the two guesses for which "too high" and "too low" cost most alike."""
        return self.balanced_guesses(possible)


class EggSpanWords(TeaserWords):
    """The sentences about eggs. Eggs uses them, and so does a Market that has eggs."""

    SUDDEN_LOSS = translatable("That guess can break your last egg, and then you lose.")

    @property
    def _eggs_at_start(self) -> int:
        return cast(EggSpan, self.rules.start).eggs

    def meters(self) -> list[Meter]:
        """Return what the bar above the game shows: the lives or coins, and then the eggs."""
        left = cast(EggSpan, self.game.possible).eggs
        total = self._eggs_at_start
        egg_meter = Meter(tr("Eggs {left}/{total}", left=left, total=total), left, total)
        return [*super().meters(), egg_meter]

    def describe_remaining(self, remaining: PossibleNumbers) -> str:
        """Name what a guess leaves, for the review: "5 to 10 with 2 eggs"."""
        numbers = super().describe_remaining(remaining)
        eggs = _format_eggs(cast(EggSpan, remaining).eggs)
        return tr("{numbers} with {eggs}", numbers=numbers, eggs=eggs)

    def describe_size(self) -> list[str]:
        return [*super().describe_size(), _format_eggs(self._eggs_at_start)]

    def payments(self, turn: Turn[Any]) -> list[str]:
        """Return what a turn cost: its lives or coins, and an egg if it was too high."""
        payments = super().payments(turn)
        if turn.answer is Answer.TOO_HIGH:
            payments.append(_format_eggs(1))
        return payments

    def closing_words(self) -> list[str]:
        if self.rules.is_lost(self.game.possible):
            return [tr("Your last egg broke.")]
        return super().closing_words()


def _format_eggs(count: int) -> str:
    return plural("{count} egg", "{count} eggs", count)


class EggsWords(EggSpanWords):
    """The sentences about one game of Eggs."""

    UNIT = LIVES
    WHY_IT_WORKS = [
        translatable(
            "With one egg left, always guess the lowest number left. It cannot be too high."
        ),
        translatable(
            "With two eggs, go up by as many numbers as you have lives. Say that you have 3 lives"
            " for 1 to 6. Guess 3. If an egg breaks, you have 2 lives to check 1 and 2. If 3 is too"
            " low, go up by 2 and guess 5. Then go up by 1 and guess 6."
        ),
        translatable(
            "So 3 lives are enough for 3 + 2 + 1 = 6 numbers. Sums like this are called triangular"
            " numbers. With a third egg, you can go up in bigger steps."
        ),
    ]
    PICTURE = translatable("""\
    1   2   3   4   5   6
    ○   ○   ●   ○   ●   ●

● guess these, from the left
○ check these if an egg breaks""")
    rules: Eggs

    def rule(self) -> str:
        rule = tr(
            "Find my number, from {span}. Each guess costs a life. Guessing too high also breaks"
            " an egg.",
            span=format_range(self.rules.span),
        )
        eggs = self.rules.eggs
        if eggs == 2:
            return f"{rule} {tr('If both eggs break, you lose.')}"
        return f"{rule} {tr('If all {eggs} eggs break, you lose.', eggs=eggs)}"

    def reminder(self) -> str:
        return tr("Guessing too high breaks an egg. If your last egg breaks, you lose.")

    def hint_reason(self, guess: int) -> str:
        """Say why the guess that a hint gives is a good one."""
        below, _ = self.count_each_side(guess)
        if not below:
            return tr("It is the lowest number left, so it cannot break an egg.")
        return plural(
            "If it is too high, you have enough lives for the {count} number below it.",
            "If it is too high, you have enough lives for the {count} numbers below it.",
            below,
        )
