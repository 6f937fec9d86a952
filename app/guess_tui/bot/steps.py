"""The lesson: six steps, for a terminal and for the page. `This` is how a sentence shows code."""

from typing import Any, NamedTuple

from guess_tui.bot.faults import FIRST_LINE
from guess_tui.bot.judge import Trial
from guess_tui.bot.report import Report
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.rules import Rules
from guess_tui.games.guessing.levels import DIFFICULTIES
from guess_tui.games.guessing.rules import custom
from guess_tui.games.teasers.eggs import Eggs
from guess_tui.games.teasers.toll import Toll


class Step(NamedTuple):
    number: int
    title: str
    rules: Rules[Any]
    wins: int  # that it takes. With 0, any run will do that plays each game to its end.
    task: list[str]
    afterwards: str

    @property
    def start(self) -> Trial:
        return Trial(self.rules, "")

    def heading(self) -> str:
        return tr("Step {number}: {title}", number=self.number, title=tr(self.title))

    def paragraphs(self) -> list[str]:
        aim = tr("Aim: win {wins} of {all}.", wins=self.wins, all=self.start.possible.size)
        return [*map(tr, self.task), *([aim] if self.wins else [])]

    def is_done_by(self, report: Report) -> bool:
        is_played_out = all(result.game.over for result in report.results)
        return len(report.wins) >= self.wins if self.wins else is_played_out

    def ending(self) -> list[str]:
        return [tr("Step {number} is done.", number=self.number), tr(self.afterwards)]


STEPS = [
    Step(
        1,
        translatable("Watch a bot lose"),
        custom(),
        0,
        [
            translatable(
                "A bot is a function called `guess`. The game calls it once for each turn, and"
                " tells it that the secret is somewhere from `low` to `high`."
            ),
            translatable(
                "The first bot always guesses `low`. It will play 100 games, one for each secret,"
                " with seven lives. How many will it win? Decide, and then run it."
            ),
        ],
        translatable("Read a lost game. How many numbers does each miss rule out?"),
    ),
    Step(
        2,
        translatable("Make it halve"),
        custom(),
        100,
        [
            translatable(
                "Change the `return` line so that it guesses the middle. `//` divides and gives a"
                " whole number: `7 // 2` is 3."
            ),
            translatable(
                "If you are stuck, put `print(low, high)` on a line above the `return`. What it"
                " prints is shown beside its guesses."
            ),
        ],
        translatable("Each miss now rules out half of what is left. This is called binary search."),
    ),
    Step(
        3,
        translatable("Find the limit"),
        DIFFICULTIES["hard"].rules,
        31,
        [translatable("Now there are only five lives. How many secrets can your bot still find?")],
        translatable(
            "No plan does better than 31. Count the secrets that were won in one guess, then in"
            " two, and in three. Why can there not be more?"
        ),
    ),
    Step(
        4,
        translatable("Lose at Eggs"),
        Eggs.at_level(2),
        0,
        [
            translatable(
                "In Eggs, a guess that is too high breaks one of your two eggs, and you lose when"
                " both are broken. The secret is from 1 to 21, and you have six lives."
            ),
            translatable("Is halving still the best plan? Run your bot as it is."),
        ],
        translatable("Halving wins only 14 of 21. Why does it lose with lives to spare?"),
    ),
    Step(
        5,
        translatable("Beat Eggs"),
        Eggs.at_level(3),
        100,
        [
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
        translatable("Your bot plans for the worst answer, and so it never needs luck."),
    ),
    Step(
        6,
        translatable("The summit"),
        Toll.at_level(3),
        20,
        [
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
        translatable(
            "That was the last one. To try everything, and remember each result, is called dynamic"
            " programming. The game's own hints are worked out in the same way."
        ),
    ),
]


def starter() -> str:
    about = [
        tr("The game calls this function for each guess."),
        tr("The secret can still be any number from low to high."),
        tr("Return the number that you want to guess."),
    ]
    return "".join(f"# {line}\n" for line in about) + f"\n\n{FIRST_LINE}\n    return low\n"
