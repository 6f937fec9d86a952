"""Text that is never read as markup, and the signs for those who cannot read its words."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.widgets import Static

from guess_tui.engine.span import Answer
from guess_tui.games.calendar import DayStatus

DOT = " · "
NO_BREAK_SPACE = "\u00a0"  # centring would trim plain spaces, and shift the row


class Label(Static):
    def __init__(self, text: str | Content = "", id: str | None = None, classes: str = "") -> None:
        self._shown = _content(text)
        super().__init__(self._shown, markup=False, id=id, classes=classes)

    def show(self, text: str | Content) -> None:
        if not _content(text).is_same(self._shown):
            self._shown = _content(text)
            # Laying the screen out again is slow, and a label of fixed size does not need it.
            self.update(self._shown, layout=self.styles.auto_dimensions)

    def show_or_hide(self, text: str | Content) -> None:
        """Take up no room when there is nothing to say."""
        self.display = bool(text)
        self.show(text)


def lines(rows: Iterable[str | Content]) -> Content:
    return Content("\n").join(rows)


def _content(text: str | Content) -> Content:
    return text if isinstance(text, Content) else Content(text)


def table(rows: Sequence[Sequence[str]], gap: int = 2) -> list[str]:
    """Lines in columns: the first aligned left, the others right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        set_cell_size(first, widths[0])
        + "".join(" " * (gap + w - cell_len(t)) + t for t, w in zip(rest, widths[1:], strict=True))
        for first, *rest in rows
    ]


SIGNS = {
    Answer.TOO_LOW: ("▲", "$primary"),
    Answer.TOO_HIGH: ("▼", "$accent"),
    Answer.CORRECT: ("✓", "$success"),
}
STANDING_SIGNS = {
    DayStatus.UNTRIED: ("·", "$muted"),
    DayStatus.BEGUN: ("…", "bold $primary"),
    DayStatus.LOST: ("✗", "$error"),
    DayStatus.SOLVED: ("✓", "bold $success"),
}
TICK, CROSS = SIGNS[Answer.CORRECT], ("✗", "$error")


def signed(sign: tuple[str, str], text: str) -> Content:
    return Content.styled(f"{sign[0]} {text}", sign[1])


def complaint(text: str) -> tuple[str, str]:
    return f"{CROSS[0]} {text}" if text else "", CROSS[1]
