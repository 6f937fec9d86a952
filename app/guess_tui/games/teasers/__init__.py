"""The brain teasers: searches with a changed rule, so that the player needs a new plan.

Each has a file with its rules and its sentences. docs/adding.md says how to add one.
"""

from typing import Any

from guess_tui.games.teasers.eggs import Eggs
from guess_tui.games.teasers.fibber import Fibber
from guess_tui.games.teasers.gaps import Gaps
from guess_tui.games.teasers.lopsided import Lopsided
from guess_tui.games.teasers.market import Market
from guess_tui.games.teasers.shared.rules import Teaser
from guess_tui.games.teasers.toll import Toll

# In the order of the menu.
TEASERS: list[type[Teaser[Any]]] = [
    Gaps,
    Eggs,
    Lopsided,
    Toll,
    Fibber,
    Market,
]

# These take turns as today's teaser. Never add one: that would change the puzzle of past dates.
ROTATION: tuple[type[Teaser[Any]], ...] = (Gaps, Eggs, Lopsided, Toll, Fibber)
