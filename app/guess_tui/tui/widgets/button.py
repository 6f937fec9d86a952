"""A button that names an action. Textual's own would run it out of order with the keys."""

from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Offset

from guess_tui.tui.widgets.clickable import Clickable


class Choice(Clickable, can_focus=True):
    """Anything that runs one action, at a click or at Enter."""

    def __init__(
        self, text: str | Content, action: str, focusable: bool = True, classes: str = ""
    ) -> None:
        super().__init__(text, classes=classes)
        self.action = action
        self.can_focus = focusable

    def action_at(self, place: Offset) -> str:
        return super().action_at(place) or self.action


class Button(Choice):
    def main(self) -> "Button":
        """Mark it as the one that Enter stands for."""
        return self.add_class("main")


class ButtonRow(HorizontalGroup):
    pass
