"""Counts as bars: the lives that are left, wins by their guesses, and recent skill."""

from collections.abc import Iterable, Sequence
from math import ceil

from textual.content import Content

from guess_tui.engine.search_words import Meter
from guess_tui.tui.widgets.label import lines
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


EIGHTHS = " ▁▂▃▄▅▆▇█"
HEIGHT = 4


def histogram(bars: Sequence[tuple[str, int]], width: int) -> Content:
    most = max(count for _, count in bars)
    column = max(3, *(len(text) + 1 for label, count in bars for text in (label, str(count))))
    if column * len(bars) > width:  # long labels fit only beside bars that lie flat
        return lines(
            Content.assemble(
                (f"{label:>5} ", "$muted"),
                ("█" * ceil((width - column - 7) * count / most), "$primary"),
                f" {count}",
            )
            for label, count in bars
        )
    heights = [ceil(8 * HEIGHT * count / most) for _, count in bars]
    rows = [Content("".join(f"{count or '':>{column - 1}} " for _, count in bars))]
    for floor in reversed(range(0, 8 * HEIGHT, 8)):
        blocks = (EIGHTHS[min(8, max(0, height - floor))] * (column - 1) for height in heights)
        rows.append(Content.styled(" ".join(blocks), "$primary"))
    labels = "".join(f"{label:>{column - 1}} " for label, _ in bars)
    return lines([*rows, Content.styled(labels, "$muted")])


def sparkline(shares: Iterable[float]) -> Content:
    """On a fixed scale from 0 to 1, so that steady play looks steady."""
    return Content.styled("".join(EIGHTHS[1 + round(7 * share)] for share in shares), "$success")
