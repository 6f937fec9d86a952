"""The guesses so far, with the latest in view."""

import textwrap
from collections.abc import Sequence
from typing import Any, NamedTuple

from rich.cells import cell_len, set_cell_size
from textual import events

from guess_tui.engine.turn import Turn
from guess_tui.tui.widgets.canvas import Canvas, Row
from guess_tui.tui.widgets.signs import NO, SIGNS


class Told(NamedTuple):
    turn: Turn[Any]
    event: str
    remark: str


class TurnLog(Canvas):
    """It scrolls by itself: in a scrolling container, each guess would cost a whole new layout."""

    _told: Sequence[Told] = ()
    _when_empty = ""
    _rows_back = 0

    def draw(self, told: Sequence[Told], when_empty: str) -> None:
        self._told, self._when_empty, self._rows_back = told, when_empty, 0
        self.paint()

    def roll(self, rows: int) -> None:
        self._rows_back = max(0, self._rows_back - rows)
        self.paint()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.roll(-1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.roll(1)

    def rows(self, width: int, height: int) -> list[Row]:
        if not self._told:
            return [[(line, "")] for line in textwrap.wrap(self._when_empty, width)]
        column = max(cell_len(told.event) for told in self._told) + (2 if width > 34 else 1)
        rows = [row for told in self._told for row in self._rows_of(told, column, width)]
        self._rows_back = min(self._rows_back, max(0, len(rows) - height))
        return rows[: len(rows) - self._rows_back][-height:]

    def _rows_of(self, told: Told, column: int, width: int) -> list[Row]:
        sign, colour = NO if told.turn.wasted else SIGNS[told.turn.answer]
        weight = "bold" if told is self._told[-1] else ""
        number = f"{told.turn.number:{len(str(len(self._told)))}}. "
        indent = " " * len(number)
        start = [(number, "$muted"), (set_cell_size(told.event, column), weight)]
        remark = f"{sign} {told.remark}"
        if len(indent) + column + cell_len(remark) <= width:
            return [[*start, (remark, colour)]]
        below = textwrap.wrap(remark, max(1, width - len(indent)))
        return [start, *([(indent + part, colour)] for part in below)]
