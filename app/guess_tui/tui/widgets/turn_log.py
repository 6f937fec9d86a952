"""The guesses so far, with the latest in view."""

import textwrap
from collections.abc import Sequence
from typing import Any

from textual import events
from textual.content import Content
from textual.widget import Widget

from guess_tui.core.span import Answer
from guess_tui.core.turn import Turn
from guess_tui.layout import cells
from guess_tui.tui.widgets.label import lines

SIGNS = {
    Answer.HIGHER: ("▲", "$primary"),
    Answer.LOWER: ("▼", "$accent"),
    Answer.CORRECT: ("✓", "$success"),
}
WASTED = ("✗", "$error")
INDENT = " " * 4


class TurnLog(Widget):
    """It scrolls by itself: in a scrolling container, each guess would cost a whole new layout."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.border_title = title
        self._turns: Sequence[tuple[Turn[Any], str, str]] = ()
        self._when_empty = ""
        self._rows_back = 0

    def draw(self, turns: Sequence[tuple[Turn[Any], str, str]], when_empty: str) -> None:
        """Each turn comes with what happened in it, and a remark."""
        self._turns, self._when_empty, self._rows_back = turns, when_empty, 0
        self.refresh()

    def roll(self, rows: int) -> None:
        hidden = len(self._rows()) - self.size.height
        self._rows_back = max(0, min(hidden, self._rows_back - rows))
        self.refresh()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.roll(-1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.roll(1)

    def render(self) -> Content:
        if not self._turns:
            return Content.styled(self._when_empty, "$muted")
        rows = self._rows()
        end = len(rows) - self._rows_back
        shown = rows[max(0, end - self.size.height) : end]
        return lines(Content.assemble(*row) for row in shown)

    def _rows(self) -> list[list[tuple[str, str]]]:
        """Each row as pieces of text with their styles."""
        column = max((cells(event) for _, event, _ in self._turns), default=0) + 3
        rows = []
        for turn, event, remark in self._turns:
            sign, colour = WASTED if turn.wasted else SIGNS[turn.answer]
            weight = "bold" if turn is self._turns[-1][0] else ""
            start = [(f"{turn.number:2}  ", "$muted"), (event.ljust(column), weight)]
            remark = f"{sign} {remark}"
            if len(INDENT) + column + cells(remark) <= self.size.width:
                rows.append([*start, (remark, colour)])
            else:
                below = textwrap.wrap(remark, max(1, self.size.width - len(INDENT)))
                rows += [start, *([(INDENT + part, colour)] for part in below)]
        return rows
