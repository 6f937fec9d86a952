"""The numbers that are still possible, as a stretch of a line. A click picks one."""

from math import ceil

from guess_tui.engine.span import Span
from guess_tui.engine.text import format_range
from guess_tui.engine.turn import PossibleNumbers
from guess_tui.tui.widgets.rows import Row, space

ZOOM_STEP = 4
FEWEST_SHOWN = 10


def stretch(part: PossibleNumbers, whole: Span, width: int) -> range:
    """The cells that `part` takes up when `whole` is drawn `width` cells wide."""
    if not part.size:
        return range(0)
    first = (part.low - whole.low) * width // whole.size
    end = (part.high - whole.low + 1) * width // whole.size
    return range(first, max(end, first + 1))


def zoomed(part: PossibleNumbers, whole: Span) -> Span:
    """The piece of the range to show. It jumps in steps, so the stretch is still seen to shrink."""
    size, length = whole.size, part.high - part.low + 1
    while size > 2 * ZOOM_STEP * length and size > FEWEST_SHOWN:
        size = max(FEWEST_SHOWN, ceil(size / ZOOM_STEP))
    low = min(max(whole.low, part.low - (size - length) // 2), whole.high - size + 1)
    return Span(low, low + size - 1)


def bar(
    part: PossibleNumbers, whole: Span, width: int, guess: int | None = None
) -> list[tuple[str, str]]:
    """One piece for each cell."""
    filled = stretch(part, whole, width)
    cells = [("━", "bold $primary") if at in filled else ("·", "$faint") for at in range(width)]
    if guess is not None and guess in whole:
        under = stretch(Span(guess, guess), whole, width)
        at = under[len(under) // 2]
        if guess in part:  # rounding must not put a possible number outside the stretch
            at = min(at, filled[-1])
        cells[at] = ("●", "$accent")
    return cells


def number_line(possible: PossibleNumbers, whole: Span, width: int, guess: int | None) -> list[Row]:
    """Two rows, of which the second can stand alone. With no guess to show, a click picks one."""
    shown = zoomed(possible, whole)
    low = f"{shown.low} " if shown.low == whole.low else f"… {shown.low} "
    high = f" {shown.high}" if shown.high == whole.high else f" {shown.high} …"
    if len(low + high) > width // 3 and shown != whole:  # the caption names the ends that matter
        low, high = "… " * (shown.low > whole.low), " …" * (shown.high < whole.high)
    count = max(1, width - len(low + high))
    filled, cells = stretch(possible, shown, count), bar(possible, shown, count, guess)

    def pick(cell: int) -> str:
        number = shown.low + (2 * cell + 1) * shown.size // (2 * count)
        # A cell can stand for many numbers. On the stretch, it must give a possible one.
        within = possible if cell in filled else shown
        return f"pick({min(max(number, within.low), within.high)})" if guess is None else ""

    ends = _ends(possible, len(filled)) if filled and possible != shown else ""
    start = len(low) + filled.start + (len(filled) - len(ends)) // 2
    line = [(*cell, pick(at)) for at, cell in enumerate(cells)]
    return [
        [space(min(start, width - len(ends))), (ends, "bold $primary")],
        [(low, "$muted"), *line, (high, "$muted")],
    ]


def _ends(possible: PossibleNumbers, width: int) -> str:
    """The lowest and highest possible number, each over its end of the stretch."""
    if possible.size > 1 and width > len(format_range(possible)):
        return str(possible.low) + str(possible.high).rjust(width - len(str(possible.low)))
    return format_range(possible)
