"""A widget that is given its rows ready made, and repaints only those that change."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

Row = Sequence[tuple[str, str]]  # pieces of text, each with a style such as "bold $primary"


class Canvas(Widget):
    """Textual's own text is several times slower, which shows on a board of a hundred numbers."""

    def __init__(self, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._rows: Sequence[Row] = ()
        self._columns = 0
        self._styles: dict[str, Style] = {}

    def rows(self, width: int, height: int) -> Sequence[Row]:
        raise NotImplementedError

    def paint(self) -> None:
        width, height = self.size
        self._columns = width  # asking for the size at every row is slow
        before, self._rows = self._rows, self.rows(width, height) if width and height else ()
        changed = [y for y, (old, new) in enumerate(zip_longest(before, self._rows)) if old != new]
        if changed:
            self.refresh(Region(0, changed[0], width, changed[-1] - changed[0] + 1))

    def on_resize(self) -> None:
        self.paint()

    def notify_style_update(self) -> None:
        self._styles = {}  # the theme may have changed
        super().notify_style_update()

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else ()
        strip = Strip(Segment(text, self._style(style)) for text, style in row)
        return strip.adjust_cell_length(self._columns, self._style(""))

    def _style(self, name: str) -> Style:
        if name not in self._styles:
            colours = self.app.theme_variables
            words = (colours[word[1:]][:7] if word[0] == "$" else word for word in name.split())
            self._styles[name] = self.rich_style + Style.parse(" ".join(words))
        return self._styles[name]


class Lines(Canvas):
    """A few centred rows that change at every move."""

    _shown: Sequence[Row] = ()

    def show(self, *rows: Row) -> None:
        self._shown, self.styles.height = rows, len(rows)
        self.paint()

    def rows(self, width: int, height: int) -> list[Row]:
        return [[(" " * ((width - length(row)) // 2), ""), *row] for row in self._shown]


def length(row: Row) -> int:
    return sum(cell_len(text) for text, _ in row)
