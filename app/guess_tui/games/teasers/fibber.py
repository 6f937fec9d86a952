"""Fibber: one answer may be a lie, so a number is out only when two answers speak against it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, cast

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES, feedback
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range, join_words, number_runs
from guess_tui.engine.turn import PossibleNumbers, Turn
from guess_tui.games.entry import MenuOption
from guess_tui.games.teasers.shared.rules import Draw, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords

FITS, DOUBTFUL, OUT = "012"  # the lies that it would take for a number to be the secret
ONE_MORE_LIE = str.maketrans({FITS: DOUBTFUL, DOUBTFUL: OUT})


@dataclass(frozen=True)
class LieCounts:
    """The numbers that are left, each with the lies that it would take."""

    low: int
    lies: str  # one of the three digits for each number from `low` on. Neither end is OUT.

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high and self.lies[number - self.low] != OUT

    @property
    def high(self) -> int:
        return self.low + len(self.lies) - 1

    @property
    def size(self) -> int:
        return len(self.lies) - self.lies.count(OUT)

    @property
    def numbers(self) -> list[int]:
        return self.that(FITS + DOUBTFUL)

    def that(self, kinds: str) -> list[int]:
        return [number for number, lies in enumerate(self.lies, self.low) if lies in kinds]

    def after(self, guess: int, answer: Answer) -> "LieCounts":
        at = guess - self.low
        if answer is Answer.CORRECT:
            return LieCounts(guess, self.lies[at])
        below, above = self.lies[: max(0, at)], self.lies[max(0, at + 1) :]
        missed = OUT if 0 <= at < len(self.lies) else ""  # a right guess is never denied
        if answer is Answer.TOO_LOW:
            lies = below.translate(ONE_MORE_LIE) + missed + above
        else:
            lies = below + missed + above.translate(ONE_MORE_LIE)
        return LieCounts(self.low + len(lies) - len(lies.lstrip(OUT)), lies.strip(OUT))


class Fibber(Teaser[LieCounts]):
    ITEM = MenuOption("fibber", "f", translatable("Fibber"), translatable("I may lie to you once."))
    MOST_NUMBERS = 31
    allows_repeats = True

    @property
    def start(self) -> LieCounts:
        return LieCounts(self.span.low, FITS * self.span.size)

    def bot_facts(self, possible: LieCounts) -> dict[str, object]:
        return {"doubtful": possible.that(DOUBTFUL)}

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (5, 9, 25)]

    @classmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        low = draw("low", range(1, 41))
        size = draw("size", range(14, 26) if harder else range(9, 16))
        return cls(Span(low, low + size - 1))

    def words(self, game: Search) -> "FibberWords":
        return FibberWords(game)

    # Shortcuts

    def cache_key(self, possible: LieCounts) -> object:
        # A number that is out is never a better guess than its nearest neighbour that is not.
        return possible.lies.replace(OUT, "")

    def candidate_guesses(self, possible: LieCounts) -> Sequence[int]:
        return self.balanced_guesses(possible)


def the_lie(turns: tuple[Turn[LieCounts], ...], secret: int) -> Turn[LieCounts] | None:
    """The turn whose answer is untrue of this secret, if there is one."""
    return next((turn for turn in turns if turn.is_lie(secret)), None)


class FibberWords(TeaserWords):
    UNIT = LIVES
    WHY_IT_WORKS = [
        translatable(
            "Do not cross a number out when one answer speaks against it: that answer may be the"
            " lie. Mark it, and cross it out when a second one does."
        ),
        translatable(
            "A number with no mark is harder to get rid of, so it counts for more when you split"
            " what is left. Extra questions that catch a wrong answer are called error correction."
        ),
    ]
    PICTURE = translatable("""\
at first        1  2  3  4  5
3 is too low    1? 2? ·  4  5
4 is too high   1? 2? ·  ·  5?
2 is too low    ·  ·  ·  ·  5?""")

    def rule(self) -> str:
        return tr(
            "Find my number, from {span}. I may lie once about too high or too low, but I never"
            " deny a right guess. Each guess costs a life.",
            span=format_range(self.rules.span),
        )

    def describe_remaining(self, part: PossibleNumbers) -> str:
        if cast(LieCounts, part).that(FITS):
            return tr(
                "{numbers} with a lie perhaps to come", numbers=super().describe_remaining(part)
            )
        return tr("{numbers} with my lie told", numbers=super().describe_remaining(part))

    def describe_possible(self, on_the_board: bool = False) -> list[str]:
        doubts = cast(LieCounts, self.game.possible)
        fitting, doubtful = (number_runs(doubts.that(kind)) for kind in (FITS, DOUBTFUL))
        if not doubtful:
            return super().describe_possible()
        if on_the_board:
            return [
                tr("A number with a ? is mine only if I have lied"),
                tr("? means: only if I have lied"),
            ]
        others = join_words(doubtful, "or")
        if not fitting:
            return [tr("I have told my lie. My number is {numbers}", numbers=others)]
        both = translatable("It is {numbers}. Only if I have lied, it is {others}")
        return [tr(both, numbers=join_words(fitting, "or"), others=others)]

    def reminder(self) -> str:
        if self._has_lied:
            return tr("I must have told my lie by now, so the rest is true.")
        return tr("I may lie once. You may guess the same number again.")

    @property
    def _has_lied(self) -> bool:
        return not cast(LieCounts, self.game.possible).that(FITS)

    def doubtful(self) -> list[int]:
        return cast(LieCounts, self.game.possible).that(DOUBTFUL)

    def hint_reason(self, guess: int) -> str:
        if self._has_lied:
            below, above = self.sides(guess)
            return tr(
                "My lie is told, so split the rest: {below} below and {above} above.",
                below=below,
                above=above,
            )
        return tr("It balances the two sides, so even a lie leaves you enough.")

    def closing_words(self) -> list[str]:
        lie = the_lie(self.game.turns, self.game.secret)
        told = tr("I told no lie.")
        if lie:
            told = tr(
                'My lie was answer {turn}: "{answer}".', turn=lie.number, answer=feedback(lie)
            )
        return [told, *super().closing_words()]
