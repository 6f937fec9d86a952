"""The lives, eggs or coins that are left, in words and as a bar."""

from collections.abc import Sequence
from math import ceil

from textual.content import Content

from guess_tui.tui.widgets.label import Label
from guess_tui.wording.search import Meter

FULL, SPENT = "█", "░"


class LivesBar(Label):
    def draw(self, meters: Sequence[Meter], width: int) -> None:
        """The first is a long bar. Any other, such as eggs, is a few dots after it."""
        first, *others = meters
        dots = Content().join(
            Content.assemble(
                (f"  {text} ", "bold"), (" ●" * left, "$accent"), (" ○" * (total - left), "$faint")
            )
            for text, left, total in others
        )
        self.show(_bar(*first, max(0, width - dots.cell_length)) + dots)


def _bar(text: str, left: int, total: int, width: int) -> Content:
    count = Content(text + " " * (2 + len(str(total)) - len(str(left))))  # the bar stays put
    room, total = width - count.cell_length, max(1, total)
    block = (room + 1) // total - 1
    if block >= 1:
        full, spent = f"{FULL * block} " * left, " ".join([SPENT * block] * (total - left))
    else:  # too many for a block each
        full = FULL * ceil(room * left / total)
        spent = SPENT * (room - len(full))
    colour = "$error" if left == 1 < total else "$success" if left > total / 2 else "$warning"
    bar = Content.assemble(count.stylize("bold"), (full, colour), (spent, "$faint"))
    return bar.truncate(width, pad=True)
