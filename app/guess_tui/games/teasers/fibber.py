"""Fibber: the host (the program) may lie once about too high or too low.

So one answer against a number does not rule it out. It takes two.

The solver (engine/solver.py) finds perfect play by trying guesses in every position. A position is
what the player knows at one moment, and its cost is the fewest lives that make a win certain.
shared/rules.py and shared/words.py describe the methods that every teaser defines.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, cast

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES, feedback
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import format_range, join_words, number_runs
from guess_tui.engine.turn import PossibleNumbers, Turn
from guess_tui.games.entry import MenuOption
from guess_tui.games.teasers.shared.rules import Picker, Teaser
from guess_tui.games.teasers.shared.words import TeaserWords

# How many answers would have to be lies for a number to be the secret. Each count is a character,
# so that a whole range is one string, which the solver can slice and compare quickly.
FITS = "0"  # every answer is true of this number
DOUBTFUL = "1"  # it is the secret only if the host has lied
OUT = "2"  # it cannot be the secret
ONE_MORE_LIE = str.maketrans({FITS: DOUBTFUL, DOUBTFUL: OUT})


@dataclass(frozen=True)
class LieCounts:
    """The numbers that are still possible, each with its count of lies.

    On 1 to 5, after "3 is too low", it is LieCounts(1, "11200"): 1 and 2 are doubtful, 3 is out,
    and 4 and 5 fit.
    """

    low: int
    lies: str  # a count for each number from `low` on. Neither end is OUT.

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
        return self.numbers_with(FITS, DOUBTFUL)

    @property
    def lie_was_told(self) -> bool:
        """Whether the host must have lied by now, since no number fits all its answers."""
        return FITS not in self.lies

    def numbers_with(self, *counts: str) -> list[int]:
        """Return the numbers that have one of these counts of lies."""
        return [number for number, count in enumerate(self.lies, self.low) if count in counts]

    def after(self, guess: int, answer: Answer) -> "LieCounts":
        """Return the counts after an answer. Each number that it speaks against gains a lie."""
        index = guess - self.low  # negative if the guess is below every possible number
        if answer is Answer.CORRECT:
            return LieCounts(guess, self.lies[index])
        below = self.lies[: max(0, index)]
        above = self.lies[max(0, index + 1) :]
        if answer is Answer.TOO_LOW:
            below = below.translate(ONE_MORE_LIE)
        else:
            above = above.translate(ONE_MORE_LIE)
        # The guess itself is out at once, because the host never denies a right guess.
        has_a_count = 0 <= index < len(self.lies)
        lies = below + OUT + above if has_a_count else below + above
        out_at_low_end = len(lies) - len(lies.lstrip(OUT))
        return LieCounts(self.low + out_at_low_end, lies.strip(OUT))


class Fibber(Teaser[LieCounts]):
    """One puzzle of Fibber. Its puzzles differ only in their range."""

    MENU_OPTION = MenuOption(
        "fibber", "f", translatable("Fibber"), translatable("I may lie to you once.")
    )
    MAX_CUSTOM_SIZE = 31  # the most numbers that --range may give
    allows_repeats = True  # asking again is one way to test an answer

    @property
    def start(self) -> LieCounts:
        return LieCounts(self.span.low, FITS * self.span.size)

    def bot_facts(self, possible: LieCounts) -> dict[str, object]:
        """Return what a learner's program may ask for in this game: the doubtful numbers."""
        return {"doubtful": possible.numbers_with(DOUBTFUL)}

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(Span(1, high)) for high in (5, 9, 25)]

    @classmethod
    def generate(cls, pick: Picker, harder: bool) -> Self:
        """Return a random puzzle, which tends to have more numbers if `harder`.

        `pick(name, choices)` returns one of the choices, as the puzzle's seed decides.
        """
        low = pick("low", range(1, 41))
        size = pick("size", range(14, 26) if harder else range(9, 16))
        return cls(Span(low, low + size - 1))

    def words(self, game: Search) -> "FibberWords":
        return FibberWords(game)

    # Shortcuts, which make the solver faster and change none of its results

    def cache_key(self, possible: LieCounts) -> object:
        """Return what decides the cost of a position: the counts of the possible numbers, in order.

        A number that is out is never a better guess than its nearest neighbour that is not.
        """
        return possible.lies.replace(OUT, "")

    def candidate_guesses(self, possible: LieCounts) -> Sequence[int]:
        """Try only the two guesses for which "too high" and "too low" cost most alike."""
        return self.balanced_guesses(possible)


def find_lie(turns: tuple[Turn[LieCounts], ...], secret: int) -> Turn[LieCounts] | None:
    """Return the turn whose answer is untrue of this secret, if there is one."""
    return next((turn for turn in turns if turn.is_lie(secret)), None)


class FibberWords(TeaserWords):
    """The sentences about one game of Fibber."""

    UNIT = LIVES
    INTRO = translatable("I can change my number, but I cannot lie twice. You need a plan.")
    WHY_IT_WORKS = [
        translatable(
            'Any answer may be my lie. For example, I answer "3 is too low". Do not cross out 1'
            " and 2 yet. Mark them with ?, because they are possible if I lied. Cross a number out"
            " when two answers say that it is wrong."
        ),
        translatable(
            "It takes two answers to cross out a number with no mark, and only one if it has a"
            " mark. So when you choose a guess, the numbers with no mark matter most."
        ),
        translatable(
            "Computers also use extra questions to find a wrong answer. This is called error"
            " correction."
        ),
    ]
    PICTURE = translatable("""\
at first        1  2  3  4  5
3 is too low    1? 2? ·  4  5
4 is too high   1? 2? ·  ·  5?

? possible only if I lied
· crossed out""")

    def rule(self) -> str:
        return tr(
            "Find my number, from {span}. I may lie once about too high or too low. If you guess"
            " my number, I always say so. Each guess costs a life.",
            span=format_range(self.rules.span),
        )

    @property
    def _lie_counts(self) -> LieCounts:
        return cast(LieCounts, self.game.possible)

    def describe_remaining(self, remaining: PossibleNumbers) -> str:
        """Name the numbers that a guess leaves, for the review, and say if a lie may still come."""
        numbers = join_words(number_runs(remaining.numbers))
        if cast(LieCounts, remaining).lie_was_told:
            return tr("{numbers} (I cannot lie again)", numbers=numbers)
        return tr("{numbers}, because any answer may be a lie", numbers=numbers)

    def describe_possible(self, on_the_board: bool = False) -> list[str]:
        """Say what the secret can still be, in one or more wordings, the longest first.

        `on_the_board` means that the screen draws the numbers too, with a ? on the doubtful ones.
        """
        fitting = number_runs(self._lie_counts.numbers_with(FITS))
        doubtful = number_runs(self._lie_counts.numbers_with(DOUBTFUL))
        if not doubtful:
            return super().describe_possible()
        if on_the_board:
            return [
                tr("A number with a ? can be my number only if I lied"),
                tr("? means: possible only if I lied"),
            ]
        others = join_words(doubtful, "or")
        if not fitting:
            return [tr("One of my answers was a lie. My number is {numbers}", numbers=others)]
        wordings = [
            translatable("If I did not lie, my number is {numbers}. If I lied, it is {others}"),
            translatable("If I did not lie: {numbers}. If I lied: {others}"),
        ]
        numbers = join_words(fitting, "or")
        return [tr(wording, numbers=numbers, others=others) for wording in wordings]

    def reminder(self) -> str:
        if self._lie_counts.lie_was_told:
            return tr("I have lied once, so my next answers will be true.")
        return tr("I may lie once. You may guess the same number again.")

    def doubtful(self) -> list[int]:
        """Return the numbers that are possible only if the host has lied."""
        return self._lie_counts.numbers_with(DOUBTFUL)

    def hint_reason(self, guess: int) -> str:
        """Say why the guess that a hint gives is a good one."""
        if self._lie_counts.lie_was_told:
            return plural(
                "I cannot lie again, so it leaves only {count} number.",
                "I cannot lie again, so it leaves at most {count} numbers.",
                max(self.count_each_side(guess)),
            )
        return tr("Even if I lie, you will have enough lives to win.")

    def closing_words(self) -> list[str]:
        """Return the sentences that follow the ending. The first says which answer was the lie."""
        if lie := find_lie(self.game.turns, self.game.secret):
            confession = tr(
                'I lied on turn {turn}, when I said "{answer}".',
                turn=lie.number,
                answer=feedback(lie),
            )
        else:
            confession = tr("I did not lie.")
        return [confession, *super().closing_words()]
