"""The lives that are left, in words and as a bar."""

from math import ceil

from textual.content import Content

from guess_tui.core.guessing import Guessing
from guess_tui.tui.widgets.label import Label
from guess_tui.wording import guessing as words

FULL, SPENT = "█", "░"


class LivesBar(Label):
    def draw(self, game: Guessing, width: int) -> None:
        left, total = game.lives_left, game.level.lives
        count = words.lives(game).ljust(len(f"Lives {total}/{total}") + 2)
        room = width - len(count)
        block = (room + 1) // total - 1
        if block >= 1:
            full, spent = f"{FULL * block} " * left, " ".join([SPENT * block] * (total - left))
        else:  # too many lives for a block each
            full = FULL * ceil(room * left / total)
            spent = SPENT * (room - len(full))
        colour = "$error" if left == 1 < total else "$success" if left > total / 2 else "$warning"
        bar = Content.assemble((count, "bold"), (full, colour), (spent, "$faint"))
        self.show(bar[:width])
