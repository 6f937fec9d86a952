"""Where a number is typed or clicked in, and where a refusal is explained."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content

from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.field import Field
from guess_tui.tui.widgets.keypad import Keypad
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.signs import NO, signed


class NumberBox(VerticalGroup):
    def __init__(self, placeholder: str, buttons: dict[str, str]) -> None:
        """`buttons` gives each action its button's text."""
        super().__init__()
        self.field = Field(f" {placeholder}")  # the cursor would hide its first letter
        self.field.disable_messages(Field.Changed)  # it would wake every parent at each key
        self.keypad = Keypad()
        self.message = Label(id="message")
        # They never take the focus, so a digit typed after a click still reaches the field.
        self.buttons = [Button(text, action, focusable=False) for action, text in buttons.items()]
        self.buttons[0].main()

    def compose(self) -> ComposeResult:
        yield self.message
        yield ButtonRow(self.field, *self.buttons)
        yield self.keypad

    def take(self) -> str:
        """Empty the field, and return what was in it."""
        typed = self.field.value
        self.field.clear()
        return typed

    def draw(self, width: int, refusal: str, advice: Content) -> None:
        self.keypad.draw(width)
        self.message.show_wrapped(complaint(refusal) if refusal else advice, width)


def complaint(text: str) -> Content:
    return signed(NO, text)
