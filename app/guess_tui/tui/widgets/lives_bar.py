"""The lives, eggs or coins that are left, in words and as a bar."""

from collections.abc import Sequence
from math import ceil

from guess_tui.engine.search_words import Meter
from guess_tui.tui.widgets.rows import Row, length

FULL, SPENT = "█", "░"


def lives_bar(meters: Sequence[Meter], width: int) -> Row:
    """The first is a long bar. Any other, such as eggs, is a few dots after it."""
    first, *others = meters
    dots = [piece for meter in others for piece in _dots(*meter)]
    return [*_bar(*first, width - length(dots)), *dots]


def _dots(text: str, left: int, total: int) -> Row:
    return [(f"  {text} ", "bold"), (" ●" * left, "$accent"), (" ○" * (total - left), "$faint")]


def _bar(text: str, left: int, total: int, width: int) -> Row:
    count = (text + " " * (2 + len(str(total)) - len(str(left))), "bold")  # the bar stays put
    room, total = max(0, width - length([count])), max(1, total)
    block = (room + 1) // total - 1
    if block >= 1:
        full, spent = (f"{FULL * block} " * left)[:room], f"{SPENT * block} " * (total - left)
    else:  # too many for a block each
        full, spent = FULL * ceil(room * left / total), SPENT * room
    colour = "$error" if left == 1 < total else "$success" if left > total / 2 else "$warning"
    return [count, (full, colour), (spent.ljust(room)[: room - len(full)], "$faint")]
