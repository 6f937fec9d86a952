"""The log of a guessing game: each turn so far, with the answer that it got."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rich.cells import cell_len, set_cell_size

from guess_tui.engine.turn import Turn
from guess_tui.tui.widgets.rows import Row, space, wrapped
from guess_tui.tui.widgets.signs import ANSWER_SIGNS, CROSS

WIDEST_TIGHT_LOG = 36  # a wider log can spare a second space before each remark


class LogEntry(NamedTuple):
    """One turn, and the words for it."""

    turn: Turn[Any]
    event: str  # such as "50 is too high"
    remark: str  # what follows from it, such as "go lower"


def rows_by_entry(log: Sequence[LogEntry], width: int) -> list[list[Row]]:
    """Draw each entry: as one row, or as more if its remark must go underneath."""
    gap = 2 if width > WIDEST_TIGHT_LOG else 1
    event_width = max(cell_len(entry.event) for entry in log) + gap
    digits = len(str(len(log)))
    drawn: list[list[Row]] = []
    for entry in log:
        turn = entry.turn
        number = f"{turn.number:{digits}}. "
        event_style = "bold" if entry is log[-1] else ""
        first_row = [(number, "$muted"), (set_cell_size(entry.event, event_width), event_style)]
        # A cross marks a wasted guess, which earlier answers had already ruled out.
        sign = CROSS if turn.was_ruled_out else ANSWER_SIGNS[turn.answer]
        remark = f"{sign.text} {entry.remark}"
        width_after_number = width - len(number)
        if event_width + cell_len(remark) <= width_after_number:
            drawn.append([[*first_row, (remark, sign.style)]])
        else:
            indent = space(len(number))
            below = ([indent, (line, sign.style)] for line in wrapped(remark, width_after_number))
            drawn.append([first_row, *below])
    return drawn
