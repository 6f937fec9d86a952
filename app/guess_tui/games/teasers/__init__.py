"""The brain teasers: searches in which guessing the middle loses. Each is one file.

docs/adding.md says how to add one.
"""

from typing import Any

from guess_tui.games.teasers.eggs import Eggs
from guess_tui.games.teasers.fibber import Fibber
from guess_tui.games.teasers.gaps import Gaps
from guess_tui.games.teasers.lopsided import Lopsided
from guess_tui.games.teasers.market import Market
from guess_tui.games.teasers.shared.rules import Teaser
from guess_tui.games.teasers.toll import Toll

TEASERS: list[type[Teaser[Any]]] = [
    Gaps,
    Eggs,
    Lopsided,
    Toll,
    Fibber,
    Market,
]

# Each date's teaser is promised for good, so no new one may join these.
ROTATION: tuple[type[Teaser[Any]], ...] = (Gaps, Eggs, Lopsided, Toll, Fibber)
