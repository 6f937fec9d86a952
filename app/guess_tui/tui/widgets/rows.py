"""Rows of styled text, and how to put them together into a picture.

A picture is a list of rows, from the top. A row is a list of pieces of text, from the left. Widths
are in columns of the terminal.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

# A text, a style such as "bold $primary", and perhaps the action that a click on it runs. It is a
# plain tuple because every move makes hundreds of them.
Piece = tuple[str, str] | tuple[str, str, str]
Row = Sequence[Piece]

BORDER = 2  # what a box's border adds to its width, and to its height


class StyledText(NamedTuple):
    """A text and its style, for where the two are needed by name. It can be used as a piece."""

    text: str = ""
    style: str = ""


class RowBudget:
    """The rows of a picture that are still free. What matters most takes its share first."""

    def __init__(self, height: int) -> None:
        self.rows_left = height

    def take(self, *layouts: Sequence[Row]) -> list[Row]:
        """Return the first of the layouts that fits, and use up its rows. If none fits, no rows."""
        for rows in layouts:
            if len(rows) <= self.rows_left:
                self.rows_left -= len(rows)
                return list(rows)
        return []


def row_width(row: Row) -> int:
    return sum(cell_len(piece[0]) for piece in row)


def space(width: int) -> Piece:
    return " " * width, ""


def blank_rows(count: int) -> list[Row]:
    """Return that many empty rows, or none if the count is negative."""
    return [()] * count


@lru_cache(maxsize=256)
def wrapped(text: str, width: int) -> list[str]:
    """Break the text into lines that fit the width. An empty text has no lines."""
    if not text:
        return []
    return [line.plain.rstrip() for line in Content(text).wrap(max(1, width))]


def paragraph(text: str, style: str, width: int) -> list[Row]:
    """Wrap the text, and centre each of its lines."""
    return centred([[(line, style)] for line in wrapped(text, width)], width)


def centred(rows: Sequence[Row], width: int) -> list[Row]:
    return [[space((width - row_width(row)) // 2), *row] for row in rows]


def centred_vertically(rows: Sequence[Row], height: int) -> list[Row]:
    """Add blank rows above and below, to fill the height."""
    spare = max(0, height - len(rows))
    above = spare // 2
    return [*blank_rows(above), *rows, *blank_rows(spare - above)]


def boxed(
    rows: Sequence[Row], width: int, height: int, colour: str = "$faint", title: str = ""
) -> list[Row]:
    """Put the rows inside a border, which is `width` by `height` on the outside."""
    inner_width = width - BORDER
    inner_rows = [*rows, *blank_rows(height - BORDER - len(rows))]
    padded_title = f" {title} " if title else ""
    line_after_title = "─" * (inner_width - 1 - len(padded_title))
    wall = ("│", colour)
    return [
        [("╭─", colour), (padded_title, "$muted"), (line_after_title + "╮", colour)],
        *([wall, *row, space(inner_width - row_width(row)), wall] for row in inner_rows),
        [("╰" + "─" * inner_width + "╯", colour)],
    ]
