"""A widget that asks for its rows at the size that it really has, and repaints what changes."""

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

LEAST = Size(40, 12)  # of the window. No painter is asked to fit a narrower one.

Painter = Callable[[int, int], Sequence[Row]]  # given the width and the height


class Canvas(Pressable):
    """Textual's own text is several times slower, which shows on a board of a hundred numbers."""

    REPEATS = True

    def __init__(self, painter: Painter, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._painter = painter
        self._rows: Sequence[Row] = ()
        self._columns = 0
        self._styles: dict[str, Style] = {}

    def paint(self) -> None:
        width, height = self.size
        self._columns = width  # asking for the size at every row is slow
        has_room = width and height and self.app.size.width >= LEAST.width
        before, self._rows = self._rows, self._painter(width, height) if has_room else ()
        changed = [y for y, (old, new) in enumerate(zip_longest(before, self._rows)) if old != new]
        if changed:
            self.refresh(Region(0, changed[0], width, changed[-1] - changed[0] + 1))

    def on_resize(self) -> None:
        self.paint()

    def action_at(self, place: Offset) -> str | None:
        x, y = place - self.content_region.offset
        for text, _, *action in self._rows[y] if 0 <= y < len(self._rows) else ():
            if 0 <= x < cell_len(text):
                return next(iter(action), None)
            x -= cell_len(text)
        return None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.styles.pointer = "pointer" if self.action_at(event.screen_offset) else "default"

    def notify_style_update(self) -> None:
        self._styles = {}  # the theme may have changed
        super().notify_style_update()

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else ()
        strip = Strip(Segment(piece[0], self._style(piece[1])) for piece in row)
        return strip.adjust_cell_length(self._columns, self._style(""))

    def _style(self, name: str) -> Style:
        if name not in self._styles:
            colours = self.app.theme_variables
            words = (colours[word[1:]][:7] if word[0] == "$" else word for word in name.split())
            self._styles[name] = self.rich_style + Style.parse(" ".join(words))
        return self._styles[name]
