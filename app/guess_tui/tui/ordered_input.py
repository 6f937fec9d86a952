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

DOUBLE_CLICK = 0.4  # seconds
LEFT_BUTTON = 1


class OrderedApp(App[None]):
    _guarded_press: events.MouseDown | None = None
    _size_at_press = Size()
    _press_taken = False
    _rest_of_word = ""

    async def on_event(self, event: events.Event) -> None:
        is_new = not event.is_forwarded
        if self.return_code is not None and isinstance(event, events.InputEvent | events.Paste):
            return  # quitting has begun
        if is_new and isinstance(event, events.Key):
            await self._take_key(event)
        elif is_new and isinstance(event, events.Paste):
            if isinstance(self.focused, Field):
                self.focused.type_text(event.text)
        elif is_new and isinstance(event, events.MouseDown):
            self._press_taken = await self._take_press(event)
            if not self._press_taken:
                await super().on_event(event)
        elif not (is_new and isinstance(event, events.MouseUp) and self._press_taken):
            await super().on_event(event)

    async def _take_key(self, event: events.Key) -> None:
        letter = simplify_text(event.character or "") if event.is_printable else ""
        if letter and self._rest_of_word.startswith(letter):
            self._rest_of_word = self._rest_of_word[1:]  # "higher" answers once, not at each h
            return
        self._rest_of_word = ""
        if event.is_printable and isinstance(self.focused, Field):
            self.focused.type_text(event.character or "")
            return
        if letter and isinstance(page := self.screen, Page):
            words = map(simplify_text, (*map(tr, page.WORDS), *page.WORDS))
            self._rest_of_word = next((word for word in words if word[0] == letter), "")[1:]
            # Keys are bound by their English letters, and shown by those of the language.
            shown = (
                key for keys in described_keys(page) for key in keys if key.key_display == letter
            )
            if (key := next(shown, None)) and key.key.lower() != letter:
                event = events.Key(key.key, key.key)
        await super().on_event(event)
        if letter and event.is_forwarded:  # no binding took it
            await self.run_action("stray_key", self.screen)

    async def _take_press(self, event: events.MouseDown) -> bool:
        """Act on a mouse press. False leaves it to Textual, as for a scroll bar or a field."""
        if self._is_second_click(event):
            return True  # it would answer a question that the player has not seen yet
        try:
            widget, _ = self.get_widget_at(*event.screen_offset)
        except NoWidget:
            return True  # outside the screen, where Textual would drop the focus
        if isinstance(widget, Pressable) and event.button == LEFT_BUTTON:
            self._guarded_press = None if widget.REPEATS else event
            self._size_at_press = self.size
            await widget.press(event.screen_offset)
        return isinstance(widget, Pressable)

    def _is_second_click(self, event: events.MouseDown) -> bool:
        first = self._guarded_press
        if first is None or event.time - first.time >= DOUBLE_CLICK:
            return False
        if self.size != self._size_at_press:
            return True  # the site has changed its grid, so the same spot is another cell
        drift = event.screen_offset - first.screen_offset  # a hand is never quite still
        return abs(drift.x) <= 2 and abs(drift.y) <= 1
