"""One choice in a menu: its key, its name and a line about it."""

from rich.cells import set_cell_size
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.language import key_for, tr
from guess_tui.games.entry import Item
from guess_tui.tui.widgets.button import Choice
from guess_tui.tui.widgets.label import lines


def key_name(widget: Widget, item: Item) -> str:
    return f"{key_for(item.title, item.key)}  " if widget.screen.has_class("keys") else ""


class MenuItem(Choice):
    def __init__(self, item: Item, title_width: int, classes: str = "") -> None:
        super().__init__("", f"choose('{item.id}')", classes=classes)
        self.item = item
        self.title_width = title_width

    def draw(
        self, on_two_lines: bool, about: str = "", ending: Content | None = None, width: int = 0
    ) -> None:
        """`ending` goes at the right of the first line, which is `width` long."""
        title = set_cell_size(tr(self.item.title), self.title_width)
        name = Content.assemble((key_name(self, self.item), "bold $accent"), (title, "bold"))
        remark = Content.styled(about or tr(self.item.about), "$muted")
        first = name if on_two_lines else name + remark
        if ending:
            first = first.truncate(max(0, width - ending.cell_length), pad=True) + ending
        self.show(lines([first, remark]) if on_two_lines else first)
