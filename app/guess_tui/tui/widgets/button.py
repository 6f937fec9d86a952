"""A button that names an action. Textual's own would run it out of order with the keys."""

from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Offset

from guess_tui.tui.widgets.clickable import Clickable


class Button(Clickable, can_focus=True):
    def __init__(
        self, text: str | Content, action: str, id: str | None = None, focusable: bool = True
    ) -> None:
        super().__init__(text, id=id)
        self.action = action
        self.can_focus = focusable

    def action_at(self, place: Offset) -> str:
        return self.action


class ButtonRow(HorizontalGroup):
    pass
