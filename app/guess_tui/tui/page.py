"""What every screen shares: a title, a centred body that scrolls, and the key bar.

A page draws that frame, and moves the focus between its buttons and fields. How much room there
is comes from `measured_screen.py`.

Under the title there may be a banner. It shows the app's notice, which is a warning on every
screen, or else the page's own remark, such as the result of the last round.
"""

from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.language import tr
from guess_tui.engine.text import printable
from guess_tui.session.state import State
from guess_tui.store import files
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.measured_screen import MeasuredScreen
from guess_tui.tui.widgets.canvas import MIN_WINDOW
from guess_tui.tui.widgets.controls import Choice, Clickable, link
from guess_tui.tui.widgets.field import Field
from guess_tui.tui.widgets.key_bar import KeyBar
from guess_tui.tui.widgets.label import SEPARATOR, Label

if TYPE_CHECKING:
    from guess_tui.tui.app import GuessApp

PAGE_SCROLL_ROWS = 8


class Page(MeasuredScreen):
    """One screen of the app. A subclass gives `heading`, `content` and `draw`, and a HELP text."""

    app: "GuessApp"
    STYLES = "screens.tcss"  # read when the first screen that needs it is opened
    # Answers that a player may type in full, such as "yes". The app acts on the first letter, and
    # skips the rest.
    ANSWER_WORDS: tuple[str, ...] = ()
    IS_A_CHOOSER = False  # it is not a game, but asks which level of one to open
    IS_RETURN_POINT = False  # leaving a game that was opened from here leads back here, not home
    BINDINGS = [
        key(f"{ENTER},space", "press"),
        key("tab", "move_focus(1)"),
        key("shift+tab", "move_focus(-1)"),
        key("right", "focus_sideways(1)"),
        key("left", "focus_sideways(-1)"),
        key("down", "scroll_by(1)"),
        key("up", "scroll_by(-1)"),
        key("pagedown", f"scroll_by({PAGE_SCROLL_ROWS})"),
        key("pageup", f"scroll_by(-{PAGE_SCROLL_ROWS})"),
    ]
    remark = ""

    def heading(self) -> list[str]:
        """Return the parts of the title: the screen's name, then any details."""
        raise NotImplementedError

    def help(self) -> str:
        """Return the text of this screen's help, or "" if it has none."""
        return tr(self.HELP or "")

    def content(self) -> ComposeResult:
        """Make the screen's own widgets. This runs once, and `draw` then fills them."""
        raise NotImplementedError

    def reload(self) -> None:
        """Read what the screen needs of the saved games, whenever the player comes to it."""

    def draw(self) -> None:
        """Make the widgets show the present state. A Canvas learns its own size by itself."""

    def describe(self, binding: Binding) -> Binding:
        """Return the binding as the key bar and the help should name it just now."""
        return binding

    def first_focus(self) -> Widget | None:
        """Return the widget that has the focus when the screen opens."""
        return None

    @property
    def state(self) -> State:
        """What all screens share: the settings, the saved games, and the opening of a game."""
        return self.app.state

    @property
    def previous_page(self) -> "Page":
        """The page that Esc leads to."""
        return cast(Page, self.app.screen_stack[-2])

    @property
    def banner(self) -> str:
        return printable(self.app.notice or self.remark)

    @property
    def shows_touch_keyboard(self) -> bool:
        is_typing_letters = isinstance(self.focused, Field) and self.focused.needs_letters
        return is_typing_letters and not self.app.has_keys  # it has only a touch screen

    # Drawing the frame

    def compose(self) -> ComposeResult:
        self._read_styles()
        self.reload()
        self.title_bar = Label(id="title")
        self.banner_label = Clickable(id="notice", classes="remark")
        self.key_bar = KeyBar()
        # The sheet holds the content, and stands in the middle of the body.
        self.sheet = VerticalGroup(*self.content(), id="sheet")
        self.body = VerticalScroll(self.sheet, id="body", can_focus=False)
        self._fit_to_window()
        return [self.title_bar, self.banner_label, self.body, self.key_bar]

    def _read_styles(self) -> None:
        """Add this screen's stylesheet to the app's, unless it is there already.

        Textual's CSS_PATH would have every screen's styles parsed and applied all over again.
        """
        path = files.bundled_folder("assets") / self.STYLES
        if not self.app.stylesheet.has_source(str(path)):
            self.app.stylesheet.read(path)

    def on_mount(self) -> None:
        self.set_focus(self.first_focus(), scroll_visible=False)
        self.redraw()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # they are up to date, and styling every widget is slow

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        """Bring the frame and the content up to date with the state and the window."""
        self._fit_to_window()
        self._draw_banner()
        self.draw()
        self.draw_title()
        self.key_bar.draw(self._actions_on_buttons(), self.app.has_keys)
        self.app.page_drawn()  # the site then updates its address and its touch keyboard

    def _fit_to_window(self) -> None:
        """Set the sizes and the stylesheet's classes that depend on the window and the device."""
        self.update_classes(self.size_classes | {"keys": self.app.has_keys})
        self.sheet.styles.width = self.content_width
        self.key_bar.styles.height = self.key_bar_height

    def _draw_banner(self) -> None:
        """Show the banner. In too small a window, cover the screen and ask for a larger one."""
        self.banner_label.set_class(not self.app.notice, "remark")
        self.banner_label.set_class(self.is_too_small, "cover")
        self.title_bar.display = not self.is_too_small
        self.key_bar.display = not self.is_too_small
        if self.is_too_small:
            min_size = f"{MIN_WINDOW.width}×{MIN_WINDOW.height}"
            text = tr("Please make the window larger: {size} or more.", size=min_size)
        else:
            text = self.banner
        self.banner_label.show_or_hide(link(Content(text), "app.dismiss_notice"))

    def draw_title(self) -> None:
        name, *details = self.heading()
        after_name = "".join(SEPARATOR + detail for detail in details)
        self.title_bar.show(Content.assemble((name, "bold $primary"), after_name))

    def _actions_on_buttons(self) -> set[str]:
        """Return the actions of the buttons that are not hidden."""
        return {
            button.action
            for button in self.sheet.walk_children(Choice)
            if all(widget.display for widget in button.ancestors_with_self)
        }

    # Focus and navigation

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Tell Textual whether an action is possible now. If not, its key is left unbound."""
        if action == "focus_sideways":
            return not isinstance(self.focused, Field)  # there the arrows move the cursor
        return True

    async def action_press(self) -> None:
        """Run the action of the button or field that has the focus."""
        if isinstance(self.focused, Choice | Field):
            await self.app.run_action(self.focused.action, self)

    def action_move_focus(self, direction: int) -> None:
        """Move the focus to the next widget (1) or the one before (-1), going round at the ends."""
        widgets = self.focus_chain
        if self.focused in widgets:
            index = widgets.index(self.focused) + direction
            self.set_focus(widgets[index % len(widgets)])
        elif widgets:
            self.set_focus(widgets[0] if direction > 0 else widgets[-1])
        self.redraw()

    def action_focus_sideways(self, direction: int) -> None:
        """Move the focus right (1) or left (-1).

        With nothing chosen yet, each arrow picks the button on its own side.
        """
        self.action_move_focus(direction if self.focused else -direction)

    def action_scroll_by(self, rows: int) -> None:
        """Scroll down by so many rows, or up if the number is negative."""
        for container in (self.body, self.sheet):  # the stylesheet decides which of them scrolls
            container.scroll_relative(y=rows, animate=False, immediate=True)

    def action_stray_key(self) -> None:
        """React to a typed letter that no binding takes. Most screens ignore it."""

    def action_type(self, text: str) -> None:
        """Type into the field that has the focus. The keypad on the screen runs this."""
        if isinstance(self.focused, Field):
            self.focused.type_text(text)

    def action_delete_left(self) -> None:
        if isinstance(self.focused, Field):
            self.focused.action_delete_left()


# For screens whose choices stand in a column.
UP_AND_DOWN = [key("down", "move_focus(1)"), key("up", "move_focus(-1)")]
