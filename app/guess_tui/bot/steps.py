"""The programming lesson: six steps, which the terminal and the site's page both show.

In each step the learner changes a bot, which is a function that guesses. A "run" plays the bot once
against every possible secret, and gives a Report. In it, a result with a `fault` is a lost game.

In a step's sentences, text between backticks is code.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from guess_tui.bot.faults import FIRST_LINE
from guess_tui.bot.report import Report
from guess_tui.bot.trial import Trial
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.rules import Rules
from guess_tui.games.guessing.levels import DIFFICULTIES
from guess_tui.games.guessing.rules import custom
from guess_tui.games.teasers.eggs import Eggs
from guess_tui.games.teasers.toll import Toll


class OtherEnding(NamedTuple):
    """Closing words for a run that a step's usual ones would not fit."""

    fits: Callable[[Report], bool]
    words: str


def _lost_no_game(report: Report) -> bool:
    return report.shortest_loss is None


def _lost_only_by_lives(report: Report) -> bool:
    """Return whether each lost game used all of its lives, so that none ended early."""
    return all(result.game.budget_left == 0 for result in report.results if result.fault)


WON_EVERY_GAME = OtherEnding(
    _lost_no_game,
    translatable("Your bot won every game, so there is no lost game to look at. Go on."),
)


class Step(NamedTuple):
    """One step of the lesson: a game for the bot to play, an aim, and the words around them."""

    number: int  # counted from 1
    title: str
    rules: Rules[Any]
    wins: int  # the secrets that the bot must win. With 0, it need only play each game to its end.
    task: list[str]  # paragraphs
    afterwards: str  # shown when the step is done
    other_endings: tuple[OtherEnding, ...] = ()  # the first that fits replaces `afterwards`

    @property
    def start(self) -> Trial:
        """The step's game, before its first guess."""
        return Trial(self.rules, seed="")  # a seed picks a secret, but a run tries them all

    def heading(self) -> str:
        return tr("Step {number}: {title}", number=self.number, title=tr(self.title))

    def paragraphs(self) -> list[str]:
        """Return the task in the player's language, and then the aim if there is one."""
        paragraphs = [tr(paragraph) for paragraph in self.task]
        if self.wins:
            secrets = self.start.possible.size
            paragraphs.append(tr("Aim: win {wins} of {all}.", wins=self.wins, all=secrets))
        return paragraphs

    def is_enough(self, won: int) -> bool:
        """Return whether winning this many secrets meets the step's aim."""
        return won >= self.wins

    def is_done_by(self, report: Report) -> bool:
        """Return whether this run finishes the step. The terminal and the page both ask this."""
        if self.wins:
            return self.is_enough(report.won)
        return all(result.game.over for result in report.results)

    def done_sentence(self) -> str:
        return tr("Step {number} is done.", number=self.number)

    def closing_words(self, report: Report) -> str:
        """Return what to think about next, after this run has finished the step."""
        for ending in self.other_endings:
            if ending.fits(report):
                return tr(ending.words)
        return tr(self.afterwards)


STEPS = [
    Step(
        number=1,
        title=translatable("Watch a bot lose"),
        rules=custom(),  # 1 to 100, with seven lives
        wins=0,
        task=[
            translatable(
                "A bot is a function called `guess`. The game calls it once for each turn, and"
                " tells it that the secret is somewhere from `low` to `high`."
            ),
            translatable(
                "The first bot always guesses `low`. It will play 100 games, one for each secret,"
                " with seven lives. How many do you think it will win? Run it to find out."
            ),
        ],
        afterwards=translatable(
            "Look at a game that it lost. How many numbers does each wrong guess remove?"
        ),
        other_endings=(WON_EVERY_GAME,),
    ),
    Step(
        number=2,
        title=translatable("Make it halve"),
        rules=custom(),
        wins=100,
        task=[
            translatable(
                "Change the `return` line so that it guesses the middle. `//` divides and gives a"
                " whole number: `7 // 2` is 3."
            ),
            translatable(
                "To see what your bot knows, put `print(low, high)` on a line above the `return`."
                " What it prints is shown beside its guesses."
            ),
        ],
        afterwards=translatable(
            "Guessing the middle removes half of the numbers each time. This is called binary"
            " search."
        ),
    ),
    Step(
        number=3,
        title=translatable("Find the limit"),
        rules=DIFFICULTIES["hard"].rules,
        wins=31,
        task=[
            translatable("Now there are only five lives. How many secrets can your bot still find?")
        ],
        afterwards=translatable(
            "No plan does better than 31. Count the secrets that were won in one guess, then in"
            " two, and in three. Why can there not be more?"
        ),
    ),
    Step(
        number=4,
        title=translatable("Lose at Eggs"),
        rules=Eggs.at_level(2),
        wins=0,
        task=[
            translatable(
                "In Eggs, a guess that is too high breaks one of your two eggs, and you lose when"
                " both are broken. The secret is from 1 to 21, and you have six lives."
            ),
            translatable(
                "Is guessing the middle still the best plan? Run your bot from step 3 to find out."
            ),
        ],
        afterwards=translatable(
            "Your bot lost a game while it still had lives. Look at the lost games. Why did"
            " that happen?"
        ),
        other_endings=(
            WON_EVERY_GAME,
            OtherEnding(
                _lost_only_by_lives,
                translatable(
                    "In each game that it lost, your bot used all of its lives. Now make it guess"
                    " the middle, as in step 2, and run it again. Does it lose in the same way?"
                ),
            ),
        ),
    ),
    Step(
        number=5,
        title=translatable("Beat Eggs"),
        rules=Eggs.at_level(3),
        wins=100,
        task=[
            translatable(
                "Now the secret is from 1 to 100, with two eggs and 14 lives. Your function needs"
                " to know more, so ask for the lives that are left, and the eggs:"
                " `def guess(low, high, left, eggs):`"
            ),
            translatable(
                "With one egg, which guess can never be too high? Write `if eggs == 1:`. Under"
                " it, with four more spaces, `return` that guess."
            ),
            translatable(
                "With two eggs you can guess higher. But if an egg breaks, you need one life for"
                " each number from `low` to just below your guess. How high can you go? `min(a,"
                " b)` is the smaller of two numbers."
            ),
        ],
        afterwards=translatable("Your bot plans for the worst answer, and so it never needs luck."),
    ),
    Step(
        number=6,
        title=translatable("Beat Toll"),
        rules=Toll.at_level(3),
        wins=20,
        task=[
            translatable(
                "In Toll, a wrong guess costs its own number in coins. No simple rule wins, so let"
                " Python try everything. Go back to `def guess(low, high):`, and write a second"
                " function above it. `coins(low, high)` returns the fewest coins that are sure to"
                " find a secret from `low` to `high`."
            ),
            translatable(
                "With one number left, or none, that is 0. So start with `if low >= high:`."
            ),
            translatable(
                "Otherwise, guessing `n` may cost `n`, plus the larger of `coins(low, n - 1)` and"
                " `coins(n + 1, high)`. `max(a, b)` is the larger of two. Try every `n`, with"
                " `for n in range(low, high + 1):`, and take the cheapest. A function that calls"
                " itself like this is recursive."
            ),
            translatable(
                "Then make `guess` return that cheapest `n`, or `low` if it is the only number"
                " left. At first it will be too slow, and the report will say what to do."
            ),
        ],
        afterwards=translatable(
            "That was the last step. Trying everything and remembering each result is called"
            " dynamic programming. The game finds its own hints in the same way."
        ),
    ),
]


def starter() -> str:
    """Return the code of the first bot, with its comments in the player's language."""
    about = [
        tr("The game calls this function for each guess."),
        tr("The secret can still be any number from low to high."),
        tr("Return the number that you want to guess."),
    ]
    comments = "".join(f"# {sentence}\n" for sentence in about)
    return f"{comments}\n\n{FIRST_LINE}\n    return low\n"
