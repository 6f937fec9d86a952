"""A line of text that the app types into directly (see ordered_input.py), and its buttons."""

from dataclasses import replace

from textual.binding import Binding
from textual.strip import Strip
from textual.widgets import Input

from guess_tui.engine.text import printable
from guess_tui.tui import internals
from guess_tui.tui.widgets.controls import Button, ButtonRow

LONGEST_TEXT = 5000  # more than any entry may have, and still quick to draw


class Field(Input):
    BINDINGS = [replace(key, priority=True) for key in Binding.make_bindings(Input.BINDINGS)]
    virtual_size = internals.SIZE_WITHOUT_LAYOUT
    action = "submit"  # what Enter does here

    def __init__(self, placeholder: str = "", value: str = "", needs_letters: bool = False) -> None:
        super().__init__(value, placeholder, select_on_focus=False)
        self.needs_letters = needs_letters  # or else a keypad on the screen is enough
        self.cursor_blink = False
        self._when_empty: dict[object, Strip] = {}

    def render_line(self, y: int) -> Strip:
        """Every guess empties the field, and Textual is slow to draw its placeholder."""
        if self.value:
            return super().render_line(y)
        looks = (y, self.placeholder, self.size, self.has_focus, self.rich_style)
        if looks not in self._when_empty:
            self._when_empty[looks] = super().render_line(y)
        return self._when_empty[looks]

    def type_text(self, text: str) -> None:
        # A line break becomes a space, so that "5", "0" on two lines is refused and not 50.
        shown = printable("".join(" " if c.isspace() else c for c in text[:LONGEST_TEXT]))
        self.replace(shown[: max(0, LONGEST_TEXT - len(self.value))], *self.selection)

    def fill(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)


class NumberBox(ButtonRow):
    def __init__(self, buttons: dict[str, str]) -> None:
        """`buttons` gives each action its button's text."""
        self.field = Field()
        self.field.disable_messages(Field.Changed)  # it would wake every parent at each key
        # They never take the focus, so a digit typed after a click still reaches the field.
        first, *others = (Button(text, action, focusable=False) for action, text in buttons.items())
        super().__init__(self.field, first.main(), *others)

    def prompt(self, placeholder: str) -> None:
        self.field.placeholder = f" {placeholder}"  # the cursor would hide its first letter

    def take(self) -> str:
        """Empty the field, and return what was in it."""
        typed = self.field.value
        self.field.clear()
        return typed
