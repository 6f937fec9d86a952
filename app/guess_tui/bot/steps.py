"""The programming lesson: six steps, which the terminal and the site's page both show.

In a step's sentences, text between backticks is code.
"""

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


class Step(NamedTuple):
    """One step of the lesson: a game for the bot to play, an aim, and the words around them."""

    number: int  # counted from 1
    title: str
    rules: Rules[Any]
    wins: int  # the secrets that the bot must win. With 0, it need only play each game to its end.
    task: list[str]  # paragraphs
    afterwards: str  # shown when the step is done

    @property
    def start(self) -> Trial:
        """The step's game, before its first guess."""
        return Trial(self.rules, seed="")

    def heading(self) -> str:
        return tr("Step {number}: {title}", number=self.number, title=tr(self.title))

    def paragraphs(self) -> list[str]:
        """Return the task in the player's language, and then the aim if there is one."""
        paragraphs = [tr(paragraph) for paragraph in self.task]
        if self.wins:
            secrets = self.start.possible.size
            paragraphs.append(tr("Aim: win {wins} of {all}.", wins=self.wins, all=secrets))
        return paragraphs

    def is_done_by(self, report: Report) -> bool:
        """Return whether the run in this report finishes the step."""
        if self.wins:
            return report.won >= self.wins
        return all(result.game.over for result in report.results)

    def ending(self) -> list[str]:
        """Return the two sentences that follow a run that finishes the step."""
        return [tr("Step {number} is done.", number=self.number), tr(self.afterwards)]


STEPS = [
    Step(
        number=1,
        title=translatable("Watch a bot lose"),
        rules=custom(),
        wins=0,
        task=[
            translatable(
                "A bot is a function called `guess`. The game calls it once for each turn, and"
                " tells it that the secret is somewhere from `low` to `high`."
            ),
            translatable(
                "The first bot always guesses `low`. It will play 100 games, one for each secret,"
                " with seven lives. How many will it win? Decide, and then run it."
            ),
        ],
        afterwards=translatable("Read a lost game. How many numbers does each miss rule out?"),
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
                "If you are stuck, put `print(low, high)` on a line above the `return`. What it"
                " prints is shown beside its guesses."
            ),
        ],
        afterwards=translatable(
            "Each miss now rules out half of what is left. This is called binary search."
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
            translatable("Is halving still the best plan? Run your bot as it is."),
        ],
        afterwards=translatable(
            "Halving wins only 14 of 21. Why does it lose with lives to spare?"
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
                "With one egg, which guess is safe? Write `if eggs == 1:`, and under it, further"
                " in, a `return` for that case."
            ),
            translatable(
                "With two, how far above `low` may you go, so that your lives still cover the"
                " numbers below? `min(a, b)` is the smaller of two numbers."
            ),
        ],
        afterwards=translatable("Your bot plans for the worst answer, and so it never needs luck."),
    ),
    Step(
        number=6,
        title=translatable("The summit"),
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
                "Then let `guess` return that cheapest `n`, or `low` if it is the only number"
                " left. At first it will be too slow, and the report will say what to do."
            ),
        ],
        afterwards=translatable(
            "That was the last one. To try everything, and remember each result, is called dynamic"
            " programming. The game's own hints are worked out in the same way."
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
