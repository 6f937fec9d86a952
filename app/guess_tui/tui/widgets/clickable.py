"""Text whose parts run the screen's actions when clicked, just as keys do."""

from textual import events
from textual.content import Content
from textual.geometry import Offset
from textual.style import Style
from textual.widget import Widget

from guess_tui.tui.widgets.label import Label


def link(text: Content, action: str) -> Content:
    return text.stylize(Style.from_meta({"action": action}))


class Pressable(Widget):
    """The app calls `press`, in order with the keys (see ordered_input.py)."""

    REPEATS = False  # whether a double click counts as two

    def action_at(self, place: Offset) -> str | None:
        raise NotImplementedError

    async def press(self, place: Offset) -> None:
        if action := self.action_at(place):
            await self.app.run_action(action, self.screen)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # The app takes a real press before it gets here. Pilot skips the app, so hand it back.
        x, y = event.screen_offset
        self.app.post_message(events.MouseDown(None, x, y, 0, 0, event.button, False, False, False))


class Clickable(Label, Pressable):
    def action_at(self, place: Offset) -> str | None:
        action: str | None = self.screen.get_style_at(*place).meta.get("action")
        return action
