"""Rows of styled text, and how to put them together into a picture."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len
from textual.content import Content

# A text, a style such as "bold $primary", and perhaps the action that a click on it runs.
Piece = tuple[str, str] | tuple[str, str, str]
Row = Sequence[Piece]

BLANK: list[Row] = [()]


class Room:
    """The rows that are still free. What matters most takes its share first."""

    def __init__(self, height: int) -> None:
        self.left = height

    def take(self, *ways: Sequence[Row]) -> list[Row]:
        """The first way that fits, or else nothing."""
        taken = next((list(rows) for rows in ways if len(rows) <= self.left), [])
        self.left -= len(taken)
        return taken


def length(row: Row) -> int:
    return sum(cell_len(piece[0]) for piece in row)


def space(width: int) -> Piece:
    return " " * width, ""


@lru_cache(maxsize=256)
def wrapped(text: str, width: int) -> list[str]:
    return [line.plain.rstrip() for line in Content(text).wrap(max(1, width))] if text else []


def paragraph(text: str, style: str, width: int) -> list[Row]:
    return centred([[(line, style)] for line in wrapped(text, width)], width)


def centred(rows: Sequence[Row], width: int) -> list[Row]:
    return [[space((width - length(row)) // 2), *row] for row in rows]


def in_the_middle(rows: Sequence[Row], height: int) -> list[Row]:
    above = max(0, height - len(rows)) // 2
    return [*BLANK * above, *rows, *BLANK * (height - len(rows) - above)]


def boxed(
    rows: Sequence[Row], width: int, height: int, colour: str = "$faint", title: str = ""
) -> list[Row]:
    """The rows inside a border, which is `width` by `height` on the outside."""
    wall, name = ("│", colour), f" {title} " if title else ""
    inside = [*rows, *BLANK * (height - 2 - len(rows))]
    return [
        [("╭─", colour), (name, "$muted"), ("─" * (width - 3 - len(name)) + "╮", colour)],
        *([wall, *row, space(width - 2 - length(row)), wall] for row in inside),
        [("╰" + "─" * (width - 2) + "╯", colour)],
    ]
