"""The lives that are left, in words and as a bar."""

from math import ceil

from textual.content import Content

from guess_tui.tui.widgets.label import Label

FULL, SPENT = "█", "░"


class LivesBar(Label):
    def draw(self, text: str, left: int, total: int, width: int) -> None:
        left = max(0, left)
        count = Content(text + " " * (2 + len(str(total)) - len(str(left))))  # the bar stays put
        room = width - count.cell_length
        block = (room + 1) // total - 1
        if block >= 1:
            full, spent = f"{FULL * block} " * left, " ".join([SPENT * block] * (total - left))
        else:  # too many lives for a block each
            full = FULL * ceil(room * left / total)
            spent = SPENT * (room - len(full))
        colour = "$error" if left == 1 < total else "$success" if left > total / 2 else "$warning"
        bar = Content.assemble(count.stylize("bold"), (full, colour), (spent, "$faint"))
        self.show(bar[:width])
