"""A widget that shows a picture made of rows (see rows.py), and repaints only what changes.

A row is a list of pieces. A piece is a text, its style, and perhaps the action that a click runs.
"""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from guess_tui.tui.widgets.controls import Pressable
from guess_tui.tui.widgets.rows import Row

MIN_WINDOW = Size(40, 12)  # no painter is asked to fit a narrower window
RGB_LENGTH = len("#rrggbb")

Painter = Callable[[int, int], Sequence[Row]]  # makes the picture, given its width and height


class Canvas(Pressable):
    """A picture that its painter makes to fit, at whatever size the widget has.

    Textual's own text is several times slower, which shows on a board of a hundred numbers.
    """

    ALLOWS_DOUBLE_CLICK = True  # both clicks count, or a keypad could not type 55 quickly

    def __init__(self, painter: Painter, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._painter = painter
        self._rows: Sequence[Row] = ()
        self._painted_width = 0  # kept because asking for the size at every row is slow
        self._style_cache: dict[str, Style] = {}

    def paint(self) -> None:
        """Ask the painter for the picture, and refresh the rows that differ from the last one."""
        width, height = self.size
        self._painted_width = width
        has_room = width > 0 and height > 0 and self.app.size.width >= MIN_WINDOW.width
        old_rows = self._rows
        self._rows = self._painter(width, height) if has_room else ()
        pairs = zip_longest(old_rows, self._rows)
        changed = [y for y, (old, new) in enumerate(pairs) if old != new]
        if changed:
            top = changed[0]
            bottom = changed[-1]
            self.refresh(Region(0, top, width, bottom - top + 1))

    def on_resize(self) -> None:
        self.paint()

    def action_at(self, position: Offset) -> str | None:
        """Return the action of the piece at this position on the screen, if it has one."""
        x, y = position - self.content_region.offset
        piece_start = 0
        for text, _style, *action in self._row(y):
            piece_end = piece_start + cell_len(text)
            if piece_start <= x < piece_end:
                return action[0] if action else None
            piece_start = piece_end
        return None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        is_clickable = bool(self.action_at(event.screen_offset))
        self.styles.pointer = "pointer" if is_clickable else "default"

    def notify_style_update(self) -> None:
        self._style_cache = {}  # the theme may have changed
        super().notify_style_update()

    def render_line(self, y: int) -> Strip:
        """Give Textual one row of the picture, padded or cut to the widget's width."""
        strip = Strip(Segment(text, self._rich_style(style)) for text, style, *_ in self._row(y))
        return strip.adjust_cell_length(self._painted_width, self._rich_style(""))

    def _row(self, y: int) -> Row:
        return self._rows[y] if 0 <= y < len(self._rows) else ()

    def _rich_style(self, style: str) -> Style:
        """Turn a style such as "bold $primary" into Rich's, in the colours of the present theme."""
        if style not in self._style_cache:
            words = map(self._resolve_colour, style.split())
            self._style_cache[style] = self.rich_style + Style.parse(" ".join(words))
        return self._style_cache[style]

    def _resolve_colour(self, word: str) -> str:
        """Turn a theme's variable such as "$primary" into "#79b0ff". Other words stay the same."""
        if not word.startswith("$"):
            return word
        colour = self.app.theme_variables[word.removeprefix("$")]
        return colour[:RGB_LENGTH]  # Rich cannot read the opacity that may follow
