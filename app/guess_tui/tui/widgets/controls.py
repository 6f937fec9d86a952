"""Links, buttons and menu lines: the things that run an action at a click or at Enter.

An action is Textual's text for a call. For example, "choose('guess')" calls the screen's
`action_choose("guess")`. Textual's own buttons are not used, because they would act out of order
with the keys (see ordered_input.py).
"""

from rich.cells import set_cell_size
from textual import events
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Offset
from textual.style import Style
from textual.widget import Widget

from guess_tui.engine.language import shortcut_key, tr
from guess_tui.games.entry import MenuOption
from guess_tui.tui.widgets.label import Label, join_lines


def link(text: Content, action: str) -> Content:
    """Make a click on the text run the action, once the text is shown in a `Clickable`."""
    return text.stylize(Style.from_meta({"action": action}))


class Pressable(Widget):
    """A widget that acts when the mouse is pressed. The app calls `press`, in order with keys."""

    ALLOWS_DOUBLE_CLICK = False  # whether a double click acts twice, as on a keypad

    def action_at(self, position: Offset) -> str | None:
        """Return the action that a press at this position on the screen runs, if any."""
        raise NotImplementedError

    async def press(self, position: Offset) -> None:
        if action := self.action_at(position):
            await self.app.run_action(action, self.screen)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Hand a test's press to the app.

        A real press never gets here, since the app takes it first. But Pilot, Textual's tool for
        tests, sends its presses straight to the widget.
        """
        x, y = event.screen_offset
        press = events.MouseDown(
            None,
            x,
            y,
            delta_x=0,
            delta_y=0,
            button=event.button,
            shift=False,
            meta=False,
            ctrl=False,
        )
        self.app.post_message(press)


class Clickable(Label, Pressable):
    """Text in which the parts made by `link` can be clicked."""

    def action_at(self, position: Offset) -> str | None:
        action: str | None = self.screen.get_style_at(*position).meta.get("action")
        return action


class Choice(Clickable, can_focus=True):
    """Anything that runs one action, at a click or at Enter. A link inside it runs its own."""

    def __init__(
        self, text: str | Content, action: str, focusable: bool = True, classes: str = ""
    ) -> None:
        super().__init__(text, classes=classes)
        self.action = action
        self.can_focus = focusable

    def action_at(self, position: Offset) -> str:
        return super().action_at(position) or self.action


class Button(Choice):
    """A choice that the stylesheet draws with a border."""

    def as_default(self) -> "Button":
        """Highlight this button as the one that does what Enter does, and return it."""
        return self.add_class("default")


class ButtonRow(HorizontalGroup):
    """Buttons side by side, which the stylesheet centres."""


def shortcut_prefix(widget: Widget, option: MenuOption) -> str:
    """Return the option's key, to stand before its title. A touch screen has no keys to name."""
    if not widget.screen.has_class("keys"):  # a screen has this class if there is a keyboard
        return ""
    return f"{shortcut_key(option.title, option.key)}  "


class MenuItem(Choice):
    """One option of a menu: its key, its title and its description."""

    def __init__(self, option: MenuOption, title_width: int, classes: str = "") -> None:
        super().__init__("", f"choose('{option.id}')", classes=classes)
        self.option = option
        self.title_width = title_width

    def draw(
        self,
        on_two_lines: bool,
        description: str = "",
        at_right: Content | None = None,
        width: int = 0,
    ) -> None:
        """Show the option, with its description beside its title or on a second line.

        `description` replaces the option's own. `at_right` ends the first line, which is then cut
        or padded to `width`.
        """
        title = set_cell_size(tr(self.option.title), self.title_width)
        shortcut = shortcut_prefix(self, self.option)
        name = Content.assemble((shortcut, "bold $accent"), (title, "bold"))
        detail = Content.styled(description or tr(self.option.description), "$muted")
        first_line = name if on_two_lines else name + detail
        if at_right:
            width_at_left = max(0, width - at_right.cell_length)
            first_line = first_line.truncate(width_at_left, pad=True) + at_right
        self.show(join_lines([first_line, detail]) if on_two_lines else first_line)
