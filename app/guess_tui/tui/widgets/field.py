"""A line of text that the app types into directly (see ordered_input.py), and its buttons."""

import unicodedata
from dataclasses import replace

from textual.binding import Binding
from textual.strip import Strip
from textual.widgets import Input

from guess_tui.engine.text import printable
from guess_tui.tui import internals
from guess_tui.tui.widgets.controls import Button, ButtonRow

LONGEST_TEXT = 5000  # more than any entry may have, and still quick to draw


class Field(Input):
    """Textual's Input, changed so that its keys act in the order in which they were typed."""

    BINDINGS = [replace(key, priority=True) for key in Binding.make_bindings(Input.BINDINGS)]
    virtual_size = internals.SIZE_WITHOUT_LAYOUT
    action = "submit"  # what Enter does here

    def __init__(self, placeholder: str = "", value: str = "", needs_letters: bool = False) -> None:
        super().__init__(value, placeholder, select_on_focus=False)
        self.needs_letters = needs_letters  # or else a keypad on the screen is enough
        self.cursor_blink = False
        self._placeholder_cache: dict[object, Strip] = {}

    def render_line(self, y: int) -> Strip:
        """Draw one row. An empty field is cached: every guess empties it, and Textual is slow."""
        if self.value:
            return super().render_line(y)
        appearance = (y, self.placeholder, self.size, self.has_focus, self.rich_style)
        if appearance not in self._placeholder_cache:
            self._placeholder_cache[appearance] = super().render_line(y)
        return self._placeholder_cache[appearance]

    def type_text(self, text: str) -> None:
        """Put typed or pasted text at the cursor, in place of any selection, as far as it fits."""
        one_line = "".join(map(_on_one_line, text[:LONGEST_TEXT]))
        characters_left = max(0, LONGEST_TEXT - len(self.value))
        self.replace(printable(one_line)[:characters_left], *self.selection)

    def fill(self, text: str) -> None:
        """Replace all the text, and put the cursor after it."""
        self.value = text
        self.cursor_position = len(text)


def _on_one_line(character: str) -> str:
    """Turn any kind of space into the usual one, and a line break or a tab into two.

    Two pasted numbers must not join into one, and Spanish reads "50 100" as a single number.
    """
    if not character.isspace():
        return character
    is_a_space = unicodedata.category(character) == "Zs"
    return " " if is_a_space else "  "


class NumberBox(ButtonRow):
    """A field for a number, with buttons beside it. The first button does what Enter does."""

    def __init__(self, text_by_action: dict[str, str]) -> None:
        self.field = Field()
        self.field.disable_messages(Field.Changed)  # it would wake every parent at each key
        # They never take the focus, so a digit typed after a click still reaches the field.
        first_button, *other_buttons = (
            Button(text, action, focusable=False) for action, text in text_by_action.items()
        )
        super().__init__(self.field, first_button.as_default(), *other_buttons)

    def set_placeholder(self, placeholder: str) -> None:
        self.field.placeholder = f" {placeholder}"  # the cursor would hide its first letter

    def take_text(self) -> str:
        """Empty the field, and return what was in it."""
        typed = self.field.value
        self.field.clear()
        return typed
