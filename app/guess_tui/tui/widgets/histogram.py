"""Wins by number of guesses as upright bars, and a sparkline of skill."""

from collections.abc import Iterable, Sequence
from math import ceil

from textual.content import Content

from guess_tui.tui.widgets.label import lines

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
