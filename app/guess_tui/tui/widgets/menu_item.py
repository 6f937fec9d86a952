"""One choice in a menu: its key, its name and a line about it."""

from rich.cells import set_cell_size
from textual.content import Content

from guess_tui.listing import Item
from guess_tui.tui.widgets.button import Choice


class MenuItem(Choice):
    def __init__(self, item: Item, title_width: int) -> None:
        super().__init__("", f"choose('{item.id}')")
        self.item = item
        self.title_width = title_width

    def draw(self, on_two_lines: bool, about: str = "") -> None:
        self.show(
            Content.assemble(
                (f"{self.item.key}  ", "bold $accent"),
                (set_cell_size(self.item.name.title, self.title_width), "bold"),
                "\n" if on_two_lines else "",
                (about or self.item.name.about, "$muted"),
            )
        )
