"""The guesses so far."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rich.cells import cell_len, set_cell_size

from guess_tui.engine.turn import Turn
from guess_tui.tui.widgets.label import NO, SIGNS
from guess_tui.tui.widgets.rows import Row, space, wrapped


class Told(NamedTuple):
    turn: Turn[Any]
    event: str
    remark: str


def turn_log(told: Sequence[Told], width: int) -> list[list[Row]]:
    """Each turn's rows: one, or more if its remark must go underneath."""
    column = max(cell_len(each.event) for each in told) + (2 if width > 36 else 1)
    entries: list[list[Row]] = []
    for each in told:
        sign, colour = NO if each.turn.wasted else SIGNS[each.turn.answer]
        number = f"{each.turn.number:{len(str(len(told)))}}. "
        event = set_cell_size(each.event, column)
        start = [(number, "$muted"), (event, "bold" if each is told[-1] else "")]
        remark, room = f"{sign} {each.remark}", width - len(number)
        if column + cell_len(remark) <= room:
            entries.append([[*start, (remark, colour)]])
        else:
            below = ([space(len(number)), (part, colour)] for part in wrapped(remark, room))
            entries.append([start, *below])
    return entries
