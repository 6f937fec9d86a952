"""The numbers that are still possible, as a bright stretch on a dotted line.

    1 ········━━━━●━━━━··· 100

The line is made of cells, one column each. On a long range, one cell stands for many numbers.
`whole` is the game's whole range, and `possible` is the numbers that fit all the answers so far.
"""

from math import ceil

from guess_tui.engine.span import Span
from guess_tui.engine.text import format_range
from guess_tui.engine.turn import PossibleNumbers
from guess_tui.tui.widgets.rows import Row, space

ZOOM_STEP = 4  # each step shows a quarter as many numbers
MIN_SHOWN = 10

POSSIBLE_CELL = ("━", "bold $primary")
RULED_OUT_CELL = ("·", "$faint")
GUESS_CELL = ("●", "$accent")


def _cells_of(part: PossibleNumbers, whole: Span, width: int) -> range:
    """Return the cells that `part` takes up when `whole` is drawn `width` cells wide."""
    if part.size == 0:
        return range(0)
    first = (part.low - whole.low) * width // whole.size
    end = (part.high - whole.low + 1) * width // whole.size
    return range(first, max(end, first + 1))  # at least one cell, however small the part


def _zoomed_in(possible: PossibleNumbers, whole: Span) -> Span:
    """Return the part of the range to show, with the possible numbers near its middle.

    It zooms in steps, so that between two steps the stretch is still seen to shrink.
    """
    stretch_size = possible.high - possible.low + 1
    shown_size = whole.size
    # It takes a step only if the stretch will then fill less than half of the line.
    while shown_size > 2 * ZOOM_STEP * stretch_size and shown_size > MIN_SHOWN:
        shown_size = max(MIN_SHOWN, ceil(shown_size / ZOOM_STEP))
    low_if_centred = possible.low - (shown_size - stretch_size) // 2
    highest_low = whole.high - shown_size + 1
    low = min(max(whole.low, low_if_centred), highest_low)
    return Span(low, low + shown_size - 1)


def range_bar(
    possible: PossibleNumbers, whole: Span, width: int, guess: int | None = None
) -> list[tuple[str, str]]:
    """Draw the line alone, with no zoom or labels: a character and its style for each cell."""
    stretch = _cells_of(possible, whole, width)
    cells = [POSSIBLE_CELL if cell in stretch else RULED_OUT_CELL for cell in range(width)]
    if guess is not None and guess in whole:
        cells_of_guess = _cells_of(Span(guess, guess), whole, width)
        middle_cell = cells_of_guess[len(cells_of_guess) // 2]
        if guess in possible:  # rounding must not put a possible number outside the stretch
            middle_cell = min(middle_cell, stretch[-1])
        cells[middle_cell] = GUESS_CELL
    return cells


def number_line(possible: PossibleNumbers, whole: Span, width: int, guess: int | None) -> list[Row]:
    """Draw two rows: the stretch's label, and under it the line, which can also stand alone.

    If there is no guess to show, a click on the line picks a number.
    """
    shown = _zoomed_in(possible, whole)
    left_label, right_label = _end_labels(shown, whole, width)
    cell_count = max(1, width - len(left_label + right_label))
    stretch = _cells_of(possible, shown, cell_count)

    def click_action(cell: int) -> str:
        if guess is not None:
            return ""
        number_at_middle = shown.low + (2 * cell + 1) * shown.size // (2 * cell_count)
        # A cell can stand for many numbers. On the stretch, it must give a possible one.
        allowed = possible if cell in stretch else shown
        return f"pick({min(max(number_at_middle, allowed.low), allowed.high)})"

    cells = range_bar(possible, shown, cell_count, guess)
    line = [(text, style, click_action(cell)) for cell, (text, style) in enumerate(cells)]

    needs_label = bool(stretch) and possible != shown
    label = _stretch_label(possible, len(stretch)) if needs_label else ""
    label_start = len(left_label) + stretch.start + (len(stretch) - len(label)) // 2
    return [
        [space(min(label_start, width - len(label))), (label, "bold $primary")],
        [(left_label, "$muted"), *line, (right_label, "$muted")],
    ]


def _end_labels(shown: Span, whole: Span, width: int) -> tuple[str, str]:
    """Return the texts at the line's two ends. "…" means that the range goes on beyond it."""
    more_below = "… " if shown.low > whole.low else ""
    more_above = " …" if shown.high < whole.high else ""
    left = f"{more_below}{shown.low} "
    right = f" {shown.high}{more_above}"
    crowd_the_line = len(left + right) > width // 3
    if crowd_the_line and shown != whole:  # the screen's caption names the ends that matter
        return more_below, more_above
    return left, right


def _stretch_label(possible: PossibleNumbers, stretch_width: int) -> str:
    """Return the lowest and highest possible number, each over its own end if there is room."""
    short_label = format_range(possible)
    if possible.size > 1 and stretch_width > len(short_label):
        low = str(possible.low)
        return low + str(possible.high).rjust(stretch_width - len(low))
    return short_label
