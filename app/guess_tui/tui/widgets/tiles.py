"""A grid of tiles to click: the board's numbers, or a keypad's keys.

Each tile stands in a cell of the grid. Where the cells are wide, there are gaps between the tiles.
Where they are narrow, each tile is one row of text that touches its neighbours. A scale is the
size of large digits, where 0 stands for ordinary text.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from guess_tui.engine.text import in_rows
from guess_tui.tui.widgets.large_text import centred_large_text, scale_to_fit
from guess_tui.tui.widgets.rows import Piece, Row, StyledText, space

DOUBT_MARK = "?"  # after a number that is possible only if the program has lied
GAP = 1  # columns between two tiles
PADDING = 2  # a column on each side of a tile's text


class Tile(NamedTuple):
    """What one tile shows, and the action that a click on it runs."""

    text: str
    style: str = "bold on $panel"
    background: str = "$panel"  # the colour that the style puts behind the text, or "" for none
    action: str = ""
    caption: StyledText | None = None  # under the tile, such as a price


class Grid(NamedTuple):
    """How the tiles are laid out."""

    columns: int
    cell_width: int
    cell_height: int  # with any caption
    digits: int  # of the longest number

    @property
    def has_gaps(self) -> bool:
        return self.cell_width >= self.digits + PADDING + GAP


def draw_tiles(tiles: Sequence[Tile], grid: Grid, width: int) -> list[Row]:
    """Draw the tiles from left to right and then downwards, centred in `width`."""
    margin = space((width - grid.columns * grid.cell_width) // 2)
    rows: list[Row] = []
    for side_by_side in in_rows(tiles, grid.columns):
        cells = (_draw_cell(tile, grid) for tile in side_by_side)
        for row_of_each in zip(*cells, strict=True):
            rows.append([margin, *chain.from_iterable(row_of_each)])
    return rows


@lru_cache(maxsize=512)
def _draw_cell(tile: Tile, grid: Grid) -> list[Row]:
    """Draw the tile and its caption, padded to the cell's size. All of the cell can be clicked."""
    if grid.has_gaps:
        height = grid.cell_height - 1 if tile.caption else grid.cell_height
        lines = _spaced_tile(tile, grid, height)
    else:
        lines = [_touching_tile(tile, grid.cell_width)]
    if tile.caption:
        lines.append(_aligned_caption(tile.caption, grid))
    lines += [StyledText()] * (grid.cell_height - len(lines))

    rows: list[Row] = []
    for text, style in lines:
        padding = " " * (grid.cell_width - len(text))
        pieces: list[Piece] = []
        if text:
            pieces.append((text, style, tile.action))
        if padding:
            pieces.append((padding, "", tile.action))
        rows.append(pieces)
    return rows


def _aligned_caption(caption: StyledText, grid: Grid) -> StyledText:
    if grid.has_gaps:
        return caption._replace(text=f"{caption.text:^{grid.cell_width - GAP}}")
    return caption._replace(text=caption.text.rjust(grid.cell_width))


def _touching_tile(tile: Tile, width: int) -> StyledText:
    """Draw a tile as one row. Its last column is kept for the doubt mark, so the units line up."""
    number = tile.text.removesuffix(DOUBT_MARK)
    last_column = DOUBT_MARK if tile.text.endswith(DOUBT_MARK) else " "
    return StyledText(number.rjust(width - 1) + last_column, tile.style)


def _spaced_tile(tile: Tile, grid: Grid, height: int) -> list[StyledText]:
    """Draw a tile with a gap around it, in at most `height` rows."""
    width = grid.cell_width - GAP
    # An odd number of rows puts the text in the middle. At least one row is left for the gap.
    spare_rows = 2 if height % 2 else 1
    text_height = max(1, height - spare_rows)
    scale = _text_scale(tile, grid, width - PADDING, text_height - 1)
    texts = centred_large_text(tile.text, scale, width, text_height)
    lines = [StyledText(text, tile.style) for text in texts]
    if height - text_height < 2:
        return lines
    # Half of each spare row goes to the tile, so that the gap is only one row high.
    top_edge = "▄" if tile.background else " "
    bottom_edge = "▀" if tile.background else " "
    return [
        StyledText(top_edge * width, tile.background),
        *lines,
        StyledText(bottom_edge * width, tile.background),
    ]


def _text_scale(tile: Tile, grid: Grid, width: int, height: int) -> int:
    """Return how large to draw a number: as large as the longest can be. Other text has scale 0."""
    number = tile.text.removesuffix(DOUBT_MARK)
    if not number.isdigit():
        return 0
    longest_text = tile.text.replace(number, "0" * grid.digits)
    return scale_to_fit(longest_text, width, height)
