"""A widget for text, and helpers that arrange text in lines and columns."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.widgets import Static

SEPARATOR = " · "  # between the parts of a heading or a caption


class Label(Static):
    """Text that is never read as markup, so that whatever a player typed is safe to show."""

    def __init__(self, text: str | Content = "", id: str | None = None, classes: str = "") -> None:
        self._shown = _as_content(text)
        super().__init__(self._shown, markup=False, id=id, classes=classes)

    def show(self, text: str | Content) -> None:
        """Change the text. It costs nothing if the label already shows this text."""
        content = _as_content(text)
        if not content.is_same(self._shown):
            self._shown = content
            # Laying the screen out again is slow, and a label of fixed size does not need it.
            self.update(content, layout=self.styles.auto_dimensions)

    def show_or_hide(self, text: str | Content) -> None:
        """Change the text, and take up no room if it is empty."""
        self.display = bool(text)
        self.show(text)


def _as_content(text: str | Content) -> Content:
    return text if isinstance(text, Content) else Content(text)


def join_lines(lines: Iterable[str | Content]) -> Content:
    return Content("\n").join(lines)


def table(rows: Sequence[Sequence[str]], gap: int = 2) -> list[str]:
    """Return a line for each row, with its first cell aligned left and the others right."""
    columns = zip(*rows, strict=True)
    first_width, *other_widths = (max(map(cell_len, column)) for column in columns)
    lines = []
    for first_cell, *other_cells in rows:
        line = set_cell_size(first_cell, first_width)
        for cell, width in zip(other_cells, other_widths, strict=True):
            line += " " * (gap + width - cell_len(cell)) + cell
        lines.append(line)
    return lines
