"""A range of up to 100 numbers as a square. What is ruled out fades to a dot."""

from collections.abc import Collection, Sequence
from itertools import chain
from math import ceil
from typing import Any, NamedTuple

from textual.geometry import Offset

from guess_tui.engine.span import Span
from guess_tui.engine.text import in_rows
from guess_tui.engine.turn import Possible, Turn
from guess_tui.tui.widgets.canvas import Canvas, Row
from guess_tui.tui.widgets.clickable import Pressable
from guess_tui.tui.widgets.large import in_a_box, scale_to_fit
from guess_tui.tui.widgets.signs import SIGNS

MOST_NUMBERS, FEW_NUMBERS = 100, 25
DOUBTFUL = "?"  # after a number that fits only if the host has lied


class Grid(NamedTuple):
    columns: int
    cell: Offset  # its width and height
    corner: Offset


def grid_for(span: Span, width: int, height: int) -> Grid | None:
    """None if there is no room for the board."""
    for columns in (5, 10) if span.size <= FEW_NUMBERS else (10, 5):
        columns = min(columns, span.size)
        rows = ceil(span.size / columns)
        across = width // columns
        if span.size <= MOST_NUMBERS and across > len(str(span.high)) and rows <= height:
            down = min(height // rows, across * 2 // 3)
            corner = Offset((width - across * columns) // 2, (height - down * rows) // 2)
            return Grid(columns, Offset(across, down), corner)
    return None


class Board(Canvas, Pressable):
    REPEATS = True
    _span = Span(0, 0)
    picked: int | None = None

    def __init__(self, classes: str = "") -> None:
        super().__init__(classes)
        self._faces: dict[int, tuple[str, str, str]] = {}  # text, style and the tile's colour

    def draw(
        self,
        span: Span,
        possible: Possible,
        turns: Sequence[Turn[Any]],
        doubtful: Collection[int] = (),
    ) -> None:
        self._span = span
        self._faces = {turn.guess: (*SIGNS[turn.answer], "") for turn in turns}
        self._faces |= {n: (str(n), "bold on $panel", "$panel") for n in possible.numbers}
        self._faces |= {n: (f"{n}{DOUBTFUL}", "$muted", "") for n in doubtful}
        self.paint()

    def pick(self, number: int | None) -> None:
        if number != self.picked:
            self.picked = number
            self.paint()

    def rows(self, width: int, height: int) -> list[Row]:
        if not (grid := grid_for(self._span, width, height)):
            return []
        rows: list[Row] = [()] * grid.corner.y
        margin = (" " * grid.corner.x, "")
        for numbers in in_rows(self._span.numbers, grid.columns):
            cells = [self._cell(number, *grid.cell) for number in numbers]
            rows += [[margin, *chain.from_iterable(line)] for line in zip(*cells, strict=True)]
        return rows

    def _cell(self, number: int, width: int, height: int) -> list[Row]:
        text, ink, tile = self._faces.get(number, ("·", "$faint", ""))
        if number == self.picked:
            text, ink, tile = str(number), "bold reverse $primary", "$primary"
        digits = text.removesuffix(DOUBTFUL)
        figures, blank = len(str(self._span.high)), [(" " * width, "")]
        if height == 1 or width <= figures + 2:  # the units stand in columns, and the tiles touch
            face = f"{digits:>{width - 1}}{text[len(digits) :]:1}"
            return [[(face, ink)], *[blank] * (height - 1)]
        # A larger tile has an odd count of rows, so that its number is in the middle, and a gap.
        across, down = width - 1, height - 1 - height % 2
        widest = text.replace(digits, "0" * figures)
        scale = scale_to_fit(widest, across - 2, down - 1) if digits.isdigit() else 0
        rows: list[Row] = [[(row, ink), (" ", "")] for row in in_a_box(text, scale, across, down)]
        if height % 2 and tile:
            return [[("▄" * across + " ", tile)], *rows, [("▀" * across + " ", tile)]]
        return [*[blank] * (height % 2), *rows, blank]

    def action_at(self, place: Offset) -> str | None:
        if grid := grid_for(self._span, *self.size):
            x, y = place - self.content_region.offset - grid.corner
            column, row = x // grid.cell.x, y // grid.cell.y
            number = self._span.low + row * grid.columns + column
            if 0 <= column < grid.columns and number in self._span:
                return f"pick({number})"
        return None
