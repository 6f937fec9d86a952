"""A grid of tiles to click, as large as they are told: the board's numbers, or a keypad's."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, cycle
from typing import NamedTuple

from guess_tui.engine.language import tr
from guess_tui.engine.text import in_rows
from guess_tui.tui.widgets.large import in_a_box, scale_to_fit
from guess_tui.tui.widgets.rows import Piece, Row, centred, space

DOUBT_MARK = "?"  # after a number that fits only if the host has lied


class Face(NamedTuple):
    text: str
    ink: str = "bold on $panel"
    colour: str = "$panel"  # of the tile, if it has one
    action: str = ""
    tag: tuple[str, str] | None = None  # a text under it, and its style


class Grid(NamedTuple):
    columns: int
    across: int  # a cell's width
    down: int  # its height, with any tag
    figures: int  # of the longest number


def tiles(faces: Sequence[Face], grid: Grid, width: int) -> list[Row]:
    margin = space((width - grid.columns * grid.across) // 2)
    return [
        [margin, *chain.from_iterable(line)]
        for row in in_rows(faces, grid.columns)
        for line in zip(*(_cell(face, grid) for face in row), strict=True)
    ]


def _has_gaps(grid: Grid) -> bool:
    return grid.across > grid.figures + 2


@lru_cache(maxsize=512)
def _cell(face: Face, grid: Grid) -> list[list[Piece]]:
    height = grid.down - bool(face.tag)
    rows = _tile(face, grid, height) if _has_gaps(grid) else _flat(face, grid.across)
    if face.tag:
        text, style = face.tag
        under = f"{text:^{grid.across - 1}}" if _has_gaps(grid) else text.rjust(grid.across)
        rows.append((under, style))
    rows += [("", "")] * (grid.down - len(rows))
    padded = ([row, (" " * (grid.across - len(row[0])), "")] for row in rows)
    return [[(text, style, face.action) for text, style in row if text] for row in padded]


def _flat(face: Face, width: int) -> list[tuple[str, str]]:
    """The units stand in columns, and the tiles touch."""
    digits = face.text.removesuffix(DOUBT_MARK)
    return [(f"{digits:>{width - 1}}{face.text[len(digits) :]:1}", face.ink)]


def _tile(face: Face, grid: Grid, height: int) -> list[tuple[str, str]]:
    """It has an odd count of rows, so that its number is in the middle, and a gap around it."""
    across, down = grid.across - 1, max(1, height - 1 - height % 2)
    digits = face.text.removesuffix(DOUBT_MARK)
    widest = face.text.replace(digits, "0" * grid.figures)
    scale = scale_to_fit(widest, across - 2, down - 1) if digits.isdigit() else 0
    rows = [(row, face.ink) for row in in_a_box(face.text, scale, across, down)]
    if height - down < 2:
        return rows
    upper, lower = "▄▀" if face.colour else "  "
    return [(upper * across, face.colour), *rows, (lower * across, face.colour)]


DIGITS = [Face(digit, action=f"type('{digit}')") for digit in "1234567890"]
KEYPAD_SHAPES = [(3, 5), (3, 3), (6, 3), (6, 2)]  # columns, and a key's rows, the best first
WIDEST_KEY = 13


def keypad(width: int, height: int) -> list[Row]:
    """A block of keys if there is room for one, or else a single row."""
    delete = Face(tr("Del")[:3], action="rub_out")
    as_on_a_phone = [*DIGITS[:9], Face("", "", ""), DIGITS[9], delete]
    for columns, down in KEYPAD_SHAPES:
        across, lines = min(WIDEST_KEY, width // columns), len(as_on_a_phone) // columns
        if lines * down <= height and across > len(delete.text):
            return tiles(as_on_a_phone, Grid(columns, across, down, figures=1), width)
    cap, gap = (5, " ") if width >= 66 else (3, "")
    shades = cycle(["panel"] if gap else ["panel", "surface"])  # with no gaps, shades part keys
    keys = [(key.text.center(cap), f"on ${next(shades)}", key.action) for key in (*DIGITS, delete)]
    return centred([[piece for key in keys for piece in ((gap, ""), key)][1:]], width)
