"""Makes keys, pastes and clicks act in the order in which they came, however fast.

Textual hands each event to a widget's own queue, where it can overtake another or reach a
screen that has just gone. Here the app finishes one event before it looks at the next.
"""

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Size

from guess_tui.engine.language import simplify_text, tr
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.controls import Pressable
from guess_tui.tui.widgets.field import Field
from guess_tui.tui.widgets.key_bar import described_keys

LEFT_BUTTON = 1
DOUBLE_CLICK_SECONDS = 0.4
# How far apart the two halves of a double click may be, since a hand is never quite still.
DOUBLE_CLICK_COLUMNS = 2
DOUBLE_CLICK_ROWS = 1


class OrderedApp(App[None]):
    """An app that acts on the player's input itself, where Textual would pass it to a widget."""

    # The latest left click on a button or link, kept so that the second half of a double click can
    # be ignored. It is None after a click on a widget where both halves count, such as a keypad.
    _first_click: events.MouseDown | None = None
    _window_at_first_click = Size()
    _handled_last_press = False  # if so, its MouseUp is kept from Textual too
    _rest_of_word = ""  # such as "es", after the "y" of "yes"

    async def on_event(self, event: events.Event) -> None:
        """Handle keys, pastes and mouse presses here, and pass all other events to Textual."""
        is_quitting = self.return_code is not None
        if is_quitting and isinstance(event, events.InputEvent | events.Paste):
            return
        if event.is_forwarded:  # it has been here before, and has come back from a widget
            await super().on_event(event)
            return
        match event:
            case events.Key():
                await self._handle_key(event)
            case events.Paste():
                if isinstance(self.focused, Field):
                    self.focused.type_text(event.text)
            case events.MouseDown():
                self._handled_last_press = await self._handle_press(event)
                if not self._handled_last_press:
                    await super().on_event(event)
            case events.MouseUp() if self._handled_last_press:
                pass
            case _:
                await super().on_event(event)

    async def _handle_key(self, event: events.Key) -> None:
        """Type the key into the field that has the focus, or else run its binding.

        A player may type a whole answer, such as "higher". Then its first letter acts, and the rest
        are skipped, so that the second "h" is not another answer.
        """
        typed = (event.character or "") if event.is_printable else ""
        letter = simplify_text(typed)  # in lower case, and with no accent
        if letter and self._rest_of_word.startswith(letter):
            self._rest_of_word = self._rest_of_word[1:]
            return
        self._rest_of_word = ""

        if typed and isinstance(self.focused, Field):
            self.focused.type_text(typed)
            return

        if letter and isinstance(self.screen, Page):
            self._rest_of_word = _rest_of_answer(self.screen, letter)
            event = _english_key(self.screen, letter) or event
        await super().on_event(event)
        no_binding_took_it = event.is_forwarded
        if letter and no_binding_took_it:  # the screen may then say which keys do work
            await self.run_action("stray_key", self.screen)

    async def _handle_press(self, event: events.MouseDown) -> bool:
        """Act on a mouse press. Return False to leave it to Textual, as on a scroll bar."""
        if self._is_second_click(event):
            return True  # it would answer a question that the player has not seen yet
        try:
            widget, _region = self.get_widget_at(*event.screen_offset)
        except NoWidget:
            return True  # outside the screen, where Textual would drop the focus
        if not isinstance(widget, Pressable):
            return False
        if event.button == LEFT_BUTTON:
            self._first_click = None if widget.ALLOWS_DOUBLE_CLICK else event
            self._window_at_first_click = self.size
            await widget.press(event.screen_offset)
        return True

    def _is_second_click(self, event: events.MouseDown) -> bool:
        """Return whether this press is the second half of a double click, and must be ignored."""
        first = self._first_click
        if first is None or event.time - first.time >= DOUBLE_CLICK_SECONDS:
            return False
        if self.size != self._window_at_first_click:
            # In a browser the first click can change the size of the text. The same spot is then
            # another cell, so positions cannot be compared.
            return True
        drift = event.screen_offset - first.screen_offset
        return abs(drift.x) <= DOUBLE_CLICK_COLUMNS and abs(drift.y) <= DOUBLE_CLICK_ROWS


def _rest_of_answer(page: Page, first_letter: str) -> str:
    """Return the rest of the page's answer word that starts with this letter, or "" if none does.

    Answer words are those that a player may type out in full, such as "yes" and "higher".
    Words in the player's language come before the English ones.
    """
    translated = map(tr, page.ANSWER_WORDS)
    for word in map(simplify_text, (*translated, *page.ANSWER_WORDS)):
        if word[0] == first_letter:
            return word[1:]
    return ""


def _english_key(page: Page, letter: str) -> events.Key | None:
    """Return the key that this letter stands for, or None if it needs no translating.

    Keys are bound by their English letters, but shown by those of the player's language. In
    Spanish, "s" (sí) stands for "y".
    """
    for bindings in described_keys(page):
        for binding in bindings:
            if binding.key_display == letter:
                is_same_letter = binding.key.lower() == letter
                return None if is_same_letter else events.Key(binding.key, binding.key)
    return None
