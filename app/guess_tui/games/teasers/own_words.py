"""Each teaser's own sentences."""

from typing import Any, cast

from guess_tui.engine.search import Search
from guess_tui.engine.search_words import Meter, feedback
from guess_tui.engine.span import Answer
from guess_tui.engine.text import counted, from_to, listed, runs
from guess_tui.engine.turn import Turn
from guess_tui.games.menu import TEASERS
from guess_tui.games.teasers.eggs import Eggs, Nest
from guess_tui.games.teasers.fibber import DOUBTFUL, FITS, Doubts, the_lie
from guess_tui.games.teasers.lopsided import Lopsided
from guess_tui.games.teasers.shared.rules import Teaser
from guess_tui.games.teasers.shared.words import TeaserWords


class GapsWords(TeaserWords):
    RULE = "My number is one of those shown. You may guess any from {range}, for one life each."
    REMINDER = "Only the numbers shown can be mine."
    LESSON = (
        "Count the numbers, and forget how far apart they are. The best guess has as many possible"
        " numbers below it as above it. That one is called the median.",
        "Then one life finds 1 number, two lives find 3, three find 7 and four find 15.",
    )
    PICTURE = """\
● ● ● ● · · ● · · · · ● · · · · ●
      ▲         ▲
  the median    the middle
  3 and 3 left  5 or 2 left"""

    def possible(self, on_the_board: bool = False) -> list[str]:
        numbers = self.game.possible.numbers
        left = f"{counted(len(numbers), 'number')} left"
        if on_the_board:
            return [left]
        return [f"{left}: {listed(numbers)}", " ".join(map(str, numbers))]

    def givens(self) -> list[str]:
        numbers = self.rules.start.numbers
        return [f"It is {listed(numbers, 'or')}", " ".join(map(str, numbers))]

    def why(self, guess: int, below: int, above: int) -> str:
        return f"It splits what is left evenly, with {below} below and {above} above."


class EggsWords(TeaserWords):
    REMINDER = "Too high breaks an egg. Do not break the last one."
    LESSON = (
        "With one egg left you must go up one number at a time. So step up by as many numbers as"
        " you have lives: if an egg breaks, the other lives just cover that step.",
        "Each step is then one shorter than the last. Two eggs cover 1, 3, 6, 10 and 15 numbers"
        " with one to five lives: the triangular numbers. A third egg lets a step be bigger.",
    )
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

    def meters(self) -> list[Meter]:
        eggs, total = cast(Nest, self.game.possible).eggs, self.rules.eggs
        return [*super().meters(), Meter(f"Eggs {eggs}/{total}", eggs, total)]

    def paid(self, turn: Turn[Any]) -> list[str]:
        return [*super().paid(turn), *(["1 egg"] if turn.answer is Answer.LOWER else [])]

    def why(self, guess: int, below: int, above: int) -> str:
        if not below:
            return "It is the lowest number left, so it cannot break an egg."
        return f"If an egg breaks, you can still search the {counted(below, 'number')} below."

    def comfort(self) -> str:
        broke = self.rules.is_lost(cast(Nest, self.game.possible))
        return "The last egg broke. The review shows why." if broke else super().comfort()


class LopsidedWords(TeaserWords):
    DEAR = {
        Answer.LOWER: "A guess that is too high costs {price} lives. Any other costs one.",
        Answer.HIGHER: "A guess that is too low costs {price} lives. Any other costs one.",
    }
    LESSON = (
        "Leave fewer numbers on the side where a miss costs more. Say that too high costs two"
        " lives. Below your guess, leave what two lives fewer can search. Above it, leave what one"
        " fewer can.",
        "So each count is the two before it, and one for the guess: 1, 2, 4, 7, 12, 20. Add one to"
        " each, and you have the Fibonacci numbers.",
    )
    PICTURE = """\
1 life        ●                1
2 lives       ●○               2
3 lives      ○●○○              4
4 lives     ○○●○○○○            7
5 lives   ○○○○●○○○○○○○        12"""
    rules: Lopsided

    def rule(self) -> str:
        return f"Find my number, from {from_to(self.rules.span)}. {self.reminder()}"

    def reminder(self) -> str:
        return self.DEAR[self.rules.dear].format(price=self.rules.price)

    def why(self, guess: int, below: int, above: int) -> str:
        count = below if self.rules.dear is Answer.LOWER else above
        if not count:
            return "It cannot be the costly kind of miss, so it takes just one life."
        return f"If it costs {self.rules.price} lives, it leaves only {counted(count, 'number')}."


class TollWords(TeaserWords):
    RULE = (
        "Find my number, from {range}. A wrong guess costs its own number in coins, and the right"
        " one is free. If you cannot pay, you lose."
    )
    REMINDER = "A wrong guess costs its own number in coins. The right one is free."
    LEFT = "Coins {left}/{budget}"
    USED = "Coins used: {used} of {budget}"
    LESSON = (
        "Work back from the end. The last number is free. With two left, guess the lower one. With"
        " three left, guess the middle one: either answer leaves a free number.",
        "High numbers are costly, so guess high enough to leave only a few above. There can be many"
        " cheap ones below.",
    )
    PICTURE = """\
left        guess      coins
      8     8              0
    7 8     7              7
  6 7 8     7              7
5 6 7 8     5, then 7     12"""

    def paid(self, turn: Turn[Any]) -> list[str]:
        return [counted(turn.guess, "coin")]

    def why(self, guess: int, below: int, above: int) -> str:
        need = counted(self.rules.need_with(self.game.possible, guess), "coin")
        return f"Whatever I answer, you can finish for {need} in all."

    def remark(self, turn: Turn[Any]) -> str:
        return "cannot pay" if turn.guess == self._unpaid else super().remark(turn)

    def line(self, turn: Turn[Any]) -> str:
        return f"{feedback(turn)}." if turn.guess == self._unpaid else super().line(turn)

    def used(self) -> int:
        return self.rules.budget - self.game.left - (self._unpaid or 0)

    def comfort(self) -> str:
        if toll := self._unpaid:
            return f"You could not pay {toll} with the {self.game.left + toll} you had left."
        return super().comfort()

    @property
    def _unpaid(self) -> int | None:
        return self.game.guesses[-1] if self.game.left < 0 else None


class FibberWords(TeaserWords):
    RULE = (
        "Find my number, from {range}. I may lie once about too high or too low, but I never deny"
        " a right guess. Each guess costs a life."
    )
    REMINDER = "I may lie once. You may guess the same number again."
    NO_LIE_LEFT = "I must have told my lie by now, so the rest is true."
    LESSON = (
        "Do not cross a number out when one answer speaks against it: that answer may be the lie."
        " Mark it, and cross it out when a second one does.",
        "A number with no mark is harder to get rid of, so it counts for more when you split what"
        " is left. Extra questions that catch a wrong answer are called error correction.",
    )
    PICTURE = """\
at first        1  2  3  4  5
3 is too low    1? 2? ·  4  5
4 is too high   1? 2? ·  ·  5?
2 is too low    ·  ·  ·  ·  5?"""

    def possible(self, on_the_board: bool = False) -> list[str]:
        doubts = cast(Doubts, self.game.possible)
        fitting, doubtful = (runs(doubts.that(kind)) for kind in (FITS, DOUBTFUL))
        if not doubtful:
            return super().possible()
        if on_the_board:
            return ["A number with a ? is mine only if I have lied", "? means: only if I have lied"]
        if not fitting:
            return [f"I have told my lie. My number is {listed(doubtful, 'or')}"]
        return [
            f"It is {listed(fitting, 'or')}. Only if I have lied, it is {listed(doubtful, 'or')}"
        ]

    def reminder(self) -> str:
        return self.NO_LIE_LEFT if self._has_lied else self.REMINDER

    @property
    def _has_lied(self) -> bool:
        return not cast(Doubts, self.game.possible).that(FITS)

    def doubtful(self) -> list[int]:
        return cast(Doubts, self.game.possible).that(DOUBTFUL)

    def why(self, guess: int, below: int, above: int) -> str:
        if self._has_lied:
            return f"My lie is told, so split the rest: {below} below and {above} above."
        return "It balances the two sides, so even a lie leaves you enough."

    def epilogue(self) -> list[str]:
        lie = the_lie(self.game.turns, self.game.secret)
        told = f'My lie was answer {lie.number}: "{feedback(lie)}".' if lie else "I told no lie."
        return [told, *super().epilogue()]


WORDS = {
    "gaps": GapsWords,
    "eggs": EggsWords,
    "lopsided": LopsidedWords,
    "toll": TollWords,
    "fibber": FibberWords,
}


def words_for(game: Search, title: str, level: str) -> TeaserWords:
    rules = cast(Teaser[Any], game.rules)
    own_title = TEASERS[rules.name].title
    return WORDS[rules.name](game, own_title, own_title if rules.day else level)
