"""One card of the trick, as a table of its numbers. The player says whether theirs is on it.

`usual_columns` is how many numbers the card's deck puts in a row when there is room.
The table has ruled lines if there is room for them. In a large window its digits are large too:
their scale is 1 or more, where 0 stands for ordinary text.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from guess_tui.engine.text import in_rows
from guess_tui.tui.widgets.large_text import centred_large_text, large_width, scale_to_fit
from guess_tui.tui.widgets.rows import Piece, Row, centred, space

NARROWEST_CELL = 4
WIDEST_PLAIN_CELL = 8  # for ordinary text
TALLEST_PLAIN_CELL = 3
MIN_COLUMNS = 4
MAX_COLUMNS_BELOW_100 = 8  # a deck with more columns has the number 100
NUMBER_GAP = 3  # columns between two large numbers, where there is one between two digits
LARGE_PADDING = 4  # columns around a large number, for each step of its scale


class Layout(NamedTuple):
    """A table's columns, the size of a cell between the ruled lines, and its digits' scale."""

    columns: int
    cell_width: int
    cell_height: int
    scale: int = 0


def draw_card(
    numbers: Sequence[int],
    usual_columns: int,
    width: int,
    height: int,
    is_large: bool = False,
    highlighted: int | None = None,
) -> list[Row]:
    """Draw the numbers as large as `width` and `height` allow, and centre them across."""
    layout = _ruled_layout(len(numbers), usual_columns, width, height, is_large)
    if layout:
        return centred(_ruled_table(numbers, layout, highlighted), width)
    # There is no room for ruled lines. Add columns until the rows fit, as far as the width allows.
    columns_to_fit_height = ceil(len(numbers) / max(1, height))
    most_columns = max(1, width // NARROWEST_CELL)
    columns = min(max(usual_columns, columns_to_fit_height), most_columns)
    return centred(_bare_table(numbers, columns, highlighted), width)


def _ruled_layout(
    count: int, usual_columns: int, width: int, height: int, is_large: bool
) -> Layout | None:
    """Return the ruled layout that has the largest digits, or None if no ruled table fits."""
    widest_number = "100" if usual_columns > MAX_COLUMNS_BELOW_100 else "88"
    # The usual columns show the numbers' pattern best, and half as many next best.
    best_first = (
        usual_columns,
        max(usual_columns // 2, MIN_COLUMNS),
        *range(usual_columns - 1, MIN_COLUMNS, -1),
    )
    layouts = []
    for columns in best_first:
        # There is a ruled line after each cell, and one more before the first.
        cell_width = (width - 1) // columns - 1
        cell_height = (height - 1) // ceil(count / columns) - 1
        if cell_width >= NARROWEST_CELL and cell_height >= 1:
            scale = _largest_scale(widest_number, cell_width, cell_height) if is_large else 0
            layouts.append(Layout(columns, cell_width, cell_height, scale))
    if not layouts:
        return None
    best = max(layouts, key=lambda layout: layout.scale)  # of equals, the first
    return _trimmed(best, widest_number)


def _largest_scale(widest_number: str, cell_width: int, cell_height: int) -> int:
    """Return the largest scale at which a number fits its cell, and keeps clear of the next."""
    # At scale 1, the widest number and a two-digit one beside it each reach half their width.
    half_of_each_neighbour = (large_width(widest_number, 1) + large_width("88", 1)) // 2
    scale_that_keeps_clear = (cell_width + 1) // (half_of_each_neighbour + NUMBER_GAP)
    return min(scale_to_fit(widest_number, cell_width, cell_height), scale_that_keeps_clear)


def _trimmed(layout: Layout, widest_number: str) -> Layout:
    """Shrink cells that are much larger than their numbers."""
    if layout.scale:
        widest_cell = large_width(widest_number, layout.scale) + LARGE_PADDING * layout.scale
        return layout._replace(cell_width=min(layout.cell_width, widest_cell))
    # Ordinary text is in the middle only of an odd number of rows.
    cell_height = TALLEST_PLAIN_CELL if layout.cell_height >= TALLEST_PLAIN_CELL else 1
    cell_width = min(layout.cell_width, WIDEST_PLAIN_CELL)
    return layout._replace(cell_width=cell_width, cell_height=cell_height)


def _bare_table(numbers: Sequence[int], columns: int, highlighted: int | None) -> Sequence[Row]:
    layout = Layout(columns, NARROWEST_CELL, cell_height=1)
    cells = [piece for number in numbers for piece in _cell(number, layout, highlighted)]
    missing_from_last_row = -len(cells) % columns
    cells += [space(NARROWEST_CELL)] * missing_from_last_row
    return in_rows(cells, columns)


def _ruled_table(numbers: Sequence[int], layout: Layout, highlighted: int | None) -> list[Row]:
    def ruled_line(left_end: str, crossing: str, right_end: str) -> Row:
        middle = crossing.join(["─" * layout.cell_width] * layout.columns)
        return [(left_end + middle + right_end, "$faint")]

    wall = ("│", "$faint")
    empty_cell = [space(layout.cell_width)] * layout.cell_height
    rows = [ruled_line("╭", "┬", "╮")]
    for side_by_side in in_rows(numbers, layout.columns):
        cells = [_cell(number, layout, highlighted) for number in side_by_side]
        cells += [empty_cell] * (layout.columns - len(cells))
        for row_of_each in zip(*cells, strict=True):
            row: list[Piece] = [wall]
            for piece in row_of_each:
                row += [piece, wall]
            rows.append(row)
        rows.append(ruled_line("├", "┼", "┤"))
    rows[-1] = ruled_line("╰", "┴", "╯")
    return rows


def _cell(number: int, layout: Layout, highlighted: int | None) -> list[Piece]:
    """Draw one number's cell, as a piece for each of its rows."""
    style = "bold reverse $accent" if number == highlighted else "bold"
    text = str(number) if layout.scale else f"{number:2}"
    lines = centred_large_text(text, layout.scale, layout.cell_width, layout.cell_height)
    return [(line, style) for line in lines]
