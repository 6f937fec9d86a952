"""One card of the trick, as a table of its numbers."""

from collections.abc import Sequence
from math import ceil

from guess_tui.engine.text import in_rows
from guess_tui.tui.widgets.large import in_a_box, large, scale_to_fit
from guess_tui.tui.widgets.rows import Piece, Row, centred, space

BARE_CELL, USUAL_CELL = 4, 8
FEWEST_COLUMNS = 4
GAP = 3  # dots between two large numbers, where there is one between two digits


def card(
    numbers: Sequence[int],
    columns: int,
    width: int,
    height: int,
    is_large: bool = False,
    marked: int | None = None,
) -> list[Row]:
    """As large as `width` and `height` allow: with ruled cells, or else bare numbers."""
    widest = "100" if columns > 8 else "88"

    def cell(columns: int) -> tuple[int, int]:
        """The room across and down between the rules."""
        return (width - 1) // columns - 1, (height - 1) // ceil(len(numbers) / columns) - 1

    def scale_with(columns: int) -> int:
        across, down = cell(columns)
        pitch = (len(large(widest, 1)[0]) + len(large("88", 1)[0])) // 2 + GAP
        return min(scale_to_fit(widest, across, down), (across + 1) // pitch) if is_large else 0

    # The usual columns show the numbers' pattern best, and half as many next best.
    ways = (columns, max(columns // 2, FEWEST_COLUMNS), *range(columns - 1, FEWEST_COLUMNS, -1))
    ruled = [each for each in ways if cell(each)[0] >= BARE_CELL and cell(each)[1] >= 1]
    if not ruled:
        columns = min(max(columns, ceil(len(numbers) / max(1, height))), width // BARE_CELL or 1)
        cells = [_cell(number, 0, BARE_CELL, 1, marked)[0] for number in numbers]
        cells += [space(BARE_CELL)] * (-len(cells) % columns)
        return centred(in_rows(cells, columns), width)
    columns = max(ruled, key=scale_with)
    rows, scale, (across, down) = in_rows(numbers, columns), scale_with(columns), cell(columns)
    if scale:
        across = min(across, len(large(widest, scale)[0]) + 4 * scale)
    else:
        across, down = min(across, USUAL_CELL), 3 if down >= 3 else 1

    def rule(left: str, middle: str, right: str) -> Row:
        return [(left + middle.join(["─" * across] * columns) + right, "$faint")]

    wall, drawn = ("│", "$faint"), [rule("╭", "┬", "╮")]
    for row in rows:
        boxes = [_cell(number, scale, across, down, marked) for number in row]
        boxes += [[space(across)] * down] * (columns - len(row))
        for line in zip(*boxes, strict=True):
            drawn.append([wall, *(piece for cell in line for piece in (cell, wall))])
        drawn.append(rule("├", "┼", "┤"))
    return centred([*drawn[:-1], rule("╰", "┴", "╯")], width)


def _cell(number: int, scale: int, width: int, height: int, marked: int | None) -> list[Piece]:
    style = "bold reverse $accent" if number == marked else "bold"
    text = str(number) if scale else f"{number:2}"
    return [(row, style) for row in in_a_box(text, scale, width, height)]
