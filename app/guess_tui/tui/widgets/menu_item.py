"""One choice in a menu: its key, its name and a line about it."""

from textual.content import Content

from guess_tui.tui.widgets.button import Choice
from guess_tui.wording.menu import Entry


class MenuItem(Choice):
    def __init__(self, entry: Entry, title_width: int) -> None:
        super().__init__("", f"choose('{entry.command}')", id=entry.command)
        self.entry = entry
        self.title_width = title_width

    def draw(self, on_two_lines: bool, about: str = "") -> None:
        self.show(
            Content.assemble(
                (f"{self.entry.key}  ", "bold $accent"),
                (self.entry.title.ljust(self.title_width), "bold"),
                "\n" if on_two_lines else "",
                (about or self.entry.about, "$muted"),
            )
        )
