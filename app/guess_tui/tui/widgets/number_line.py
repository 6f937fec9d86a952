"""The numbers that are still possible, as a stretch of a line. A click picks one."""

from math import ceil

from textual.content import Content
from textual.geometry import Offset

from guess_tui.engine.span import Span
from guess_tui.engine.text import from_to
from guess_tui.engine.turn import Possible
from guess_tui.tui.widgets.clickable import Clickable
from guess_tui.tui.widgets.label import lines

ZOOM_STEP = 4
FEWEST_SHOWN = 10


def stretch(part: Possible, whole: Span, width: int) -> range:
    """The cells that `part` takes up when `whole` is drawn `width` cells wide."""
    if not part.size:
        return range(0)
    first = (part.low - whole.low) * width // whole.size
    end = (part.high - whole.low + 1) * width // whole.size
    return range(first, max(end, first + 1))


def zoomed(part: Possible, whole: Span) -> Span:
    """The piece of the range to show. It jumps in steps, so the stretch is still seen to shrink."""
    size, length = whole.size, part.high - part.low + 1
    while size > 2 * ZOOM_STEP * length and size > FEWEST_SHOWN:
        size = max(FEWEST_SHOWN, ceil(size / ZOOM_STEP))
    low = min(max(whole.low, part.low - (size - length) // 2), whole.high - size + 1)
    return Span(low, low + size - 1)


def bar(part: Possible, whole: Span, width: int, guess: int | None = None) -> Content:
    filled = stretch(part, whole, width)
    line = Content.assemble(
        ("·" * filled.start, "$faint"),
        ("━" * len(filled), "bold $primary"),
        ("·" * (width - filled.stop), "$faint"),
    )
    if guess is None:
        return line
    under = stretch(Span(guess, guess), whole, width)
    at = under[len(under) // 2]
    if guess in part:  # rounding must not put a possible number outside the stretch
        at = min(at, filled[-1])
    return Content.assemble(line[:at], ("●", "$accent"), line[at + 1 :])


class NumberLine(Clickable):
    REPEATS = True
    _whole = Span(0, 0)
    _possible: Possible = _whole
    _cells = range(0)  # the columns that the line takes up, between its two end numbers

    def draw(
        self, possible: Possible, whole: Span, width: int, compact: bool, guess: int | None = None
    ) -> None:
        shown = zoomed(possible, whole)
        low = f"{shown.low} " if shown.low == whole.low else f"… {shown.low} "
        high = f" {shown.high}" if shown.high == whole.high else f" {shown.high} …"
        if compact and shown != whole:  # the caption names the ends that matter
            low, high = "… " * (shown.low > whole.low), " …" * (shown.high < whole.high)
        self._whole, self._possible = shown, possible
        self._cells = range(len(low), max(width - len(high), len(low) + 1))
        line = bar(possible, shown, len(self._cells), guess)
        rows = [
            Content.styled(self._end_labels(width), "bold $primary"),
            Content.assemble((low, "$muted"), line, (high, "$muted")),
        ]
        self.show(lines(rows[1:] if compact else rows))

    def _end_labels(self, width: int) -> str:
        """The lowest and highest possible number, each over its end of the stretch."""
        filled = stretch(self._possible, self._whole, len(self._cells))
        if not filled or self._possible == self._whole:
            return ""
        low, high = str(self._possible.low), str(self._possible.high)
        text = from_to(self._possible)
        if self._possible.size > 1 and len(filled) > len(text):
            text = low + high.rjust(len(filled) - len(low))
        start = self._cells.start + filled.start + (len(filled) - len(text)) // 2
        return " " * min(start, width - len(text)) + text

    def action_at(self, place: Offset) -> str:
        cell, count = place.x - self.content_region.x - self._cells.start, len(self._cells)
        number = self._whole.low + (2 * cell + 1) * self._whole.size // (2 * count)
        # A cell can stand for many numbers. On the stretch, it must give a possible one.
        on_stretch = cell in stretch(self._possible, self._whole, count)
        within = self._possible if on_stretch else self._whole
        return f"pick({min(max(number, within.low), within.high)})"
