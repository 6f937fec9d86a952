"""The difficulty levels of Guess my number. To add one, add one entry to the list below.

A Level's first value is its mode: the name that its games are saved under, and that --difficulty
takes. On an AdversarialLevel the program fixes no secret, and gives the hardest true answer.
"""

from typing import NamedTuple

from guess_tui.engine.language import translatable
from guess_tui.engine.span import USUAL_RANGE
from guess_tui.games.guessing.rules import AdversarialLevel, Level


class Difficulty(NamedTuple):
    """One level, and how the menu offers it."""

    rules: Level
    key: str  # the letter that chooses it in the menu
    title: str
    remark: str  # the menu shows it after the lives


_IN_MENU_ORDER = [
    Difficulty(
        Level("easy", USUAL_RANGE, lives=10),
        key="e",
        title=translatable("Easy"),
        remark=translatable("You can make mistakes."),
    ),
    Difficulty(
        Level("hard", USUAL_RANGE, lives=5),
        key="h",
        title=translatable("Hard"),
        remark=translatable("You need luck too."),
    ),
    Difficulty(
        AdversarialLevel("expert", USUAL_RANGE, lives=7),
        key="x",
        title=translatable("Expert"),
        remark=translatable("I can change my number."),
    ),
]
DIFFICULTIES = {difficulty.rules.mode: difficulty for difficulty in _IN_MENU_ORDER}
