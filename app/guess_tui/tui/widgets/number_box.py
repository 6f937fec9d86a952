"""The field in which a number is typed or clicked, with its buttons."""

from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.field import Field


class NumberBox(ButtonRow):
    def __init__(self, placeholder: str, buttons: dict[str, str]) -> None:
        """`buttons` gives each action its button's text."""
        self.field = Field(f" {placeholder}")  # the cursor would hide its first letter
        self.field.disable_messages(Field.Changed)  # it would wake every parent at each key
        # They never take the focus, so a digit typed after a click still reaches the field.
        self.buttons = [Button(text, action, focusable=False) for action, text in buttons.items()]
        self.buttons[0].main()
        super().__init__(self.field, *self.buttons)

    def take(self) -> str:
        """Empty the field, and return what was in it."""
        typed = self.field.value
        self.field.clear()
        return typed
