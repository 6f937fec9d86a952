"""Makes keys, pastes and clicks act in the order in which they came, however fast.

Textual hands each event to a widget's own queue, where it can overtake another or reach a
screen that has just gone. Here the app finishes one event before it looks at the next.
"""

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.widget import Widget

from guess_tui.tui.widgets.clickable import Clickable
from guess_tui.tui.widgets.field import Field

DOUBLE_CLICK = 0.4  # seconds
LEFT_BUTTON = 1


class OrderedApp(App[None]):
    _last_press: tuple[Offset, float] = (Offset(-1, -1), 0.0)
    _last_pressed: Widget | None = None
    _press_taken = False

    async def on_event(self, event: events.Event) -> None:
        is_new = not event.is_forwarded
        if isinstance(event, events.AppBlur):
            return  # it would take the focus away, and misroute the first key on return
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
        if event.is_printable and event.character and isinstance(self.focused, Field):
            self.focused.type_text(event.character)
        else:
            await super().on_event(event)

    async def _take_press(self, event: events.MouseDown) -> bool:
        """Act on a mouse press. False leaves it to Textual, as for a scroll bar or a field."""
        try:
            widget, _ = self.get_widget_at(*event.screen_offset)
        except NoWidget:
            return False
        place, time = self._last_press
        is_second = event.screen_offset == place and event.time - time < DOUBLE_CLICK
        repeats = not isinstance(widget, Clickable) or widget.REPEATS
        if is_second and not (repeats and widget is self._last_pressed):
            return True  # it would answer a question that the player has not seen yet
        self._last_press, self._last_pressed = (event.screen_offset, event.time), widget
        if isinstance(widget, Clickable) and event.button == LEFT_BUTTON:
            await widget.press(event.screen_offset)
        return isinstance(widget, Clickable)
