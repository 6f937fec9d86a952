"""What a click or Enter runs. Textual's own buttons would act out of order with the keys."""

from rich.cells import set_cell_size
from textual import events
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Offset
from textual.style import Style
from textual.widget import Widget

from guess_tui.engine.language import shortcut_key, tr
from guess_tui.games.entry import MenuOption
from guess_tui.tui.widgets.label import Label, lines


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


def key_name(widget: Widget, item: MenuOption) -> str:
    return f"{shortcut_key(item.title, item.key)}  " if widget.screen.has_class("keys") else ""


class MenuItem(Choice):
    def __init__(self, item: MenuOption, title_width: int, classes: str = "") -> None:
        super().__init__("", f"choose('{item.id}')", classes=classes)
        self.item = item
        self.title_width = title_width

    def draw(
        self, on_two_lines: bool, about: str = "", ending: Content | None = None, width: int = 0
    ) -> None:
        """`ending` goes at the right of the first line, which is `width` long."""
        title = set_cell_size(tr(self.item.title), self.title_width)
        name = Content.assemble((key_name(self, self.item), "bold $accent"), (title, "bold"))
        remark = Content.styled(about or tr(self.item.description), "$muted")
        first = name if on_two_lines else name + remark
        if ending:
            first = first.truncate(max(0, width - ending.cell_length), pad=True) + ending
        self.show(lines([first, remark]) if on_two_lines else first)
