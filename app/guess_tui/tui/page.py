"""What every screen shares: a title, a centred body that scrolls, and the key bar."""

from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget

from guess_tui.engine.language import later, tr
from guess_tui.engine.text import printable
from guess_tui.session.state import State
from guess_tui.store import files
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.widgets.canvas import LEAST
from guess_tui.tui.widgets.controls import Choice, Clickable, link
from guess_tui.tui.widgets.field import Field
from guess_tui.tui.widgets.key_bar import KeyBar
from guess_tui.tui.widgets.label import DOT, Label
from guess_tui.tui.widgets.rows import wrapped

if TYPE_CHECKING:
    from guess_tui.tui.app import GuessApp

MARGINS = 4  # two columns on each side, which also leave room for a scroll bar
USUAL_WIDTH, ROOMY_WIDTH = 76, 104


class Page(Screen[None]):
    """A subclass gives `heading`, `content` and `draw`, and a HELP text."""

    app: "GuessApp"
    STYLES = "screens.tcss"  # read when the first screen that needs it is opened
    FILLS_A_LARGE_WINDOW = False  # text is hard to read across one, but a board is not
    WORDS: tuple[str, ...] = ()  # whose first letter is a key here. The rest is passed over.
    remark = ""  # said at the top, where there is no notice
    LEAVES_A_CHOICE = False  # it asks for what a request left open
    STAYS_BEHIND = False  # the way back from a game that it opens leads to it, and not home
    AS_A_PLACE = later("Home")  # what the key bar calls it, where a key leads back to it
    BINDINGS = [
        key(f"{ENTER},space", "press"),
        key("tab", "step(1)"),
        key("shift+tab", "step(-1)"),
        key("right", "sideways(1)"),
        key("left", "sideways(-1)"),
        key("down", "scroll_by(1)"),
        key("up", "scroll_by(-1)"),
        key("pagedown", "scroll_by(8)"),
        key("pageup", "scroll_by(-8)"),
    ]

    def heading(self) -> list[str]:
        """The screen's name, then any details."""
        raise NotImplementedError

    def help(self) -> str:
        return tr(self.HELP or "")

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def reload(self) -> None:
        """Read what the screen needs of the saved games, whenever the player comes to it."""

    def draw(self) -> None:
        """Make the widgets show the present state. A Canvas learns its own size by itself."""

    def describe(self, binding: Binding) -> Binding:
        """The key as the bar and the help name it just now."""
        return binding

    def first_focus(self) -> Widget | None:
        return None

    @property
    def state(self) -> State:
        return self.app.state

    @property
    def behind(self) -> "Page":
        """Where Esc leads."""
        return cast(Page, self.app.screen_stack[-2])

    @property
    def narrow(self) -> bool:
        return self.app.size.width < 74

    @property
    def short(self) -> bool:
        return self.app.size.height < 22

    @property
    def is_too_small(self) -> bool:
        """A touch screen's own keyboard takes rows away, and that cannot be helped."""
        width, height = self.app.size
        is_typing = isinstance(self.focused, Field) and self.focused.needs_letters
        return width < LEAST.width or (
            height < LEAST.height and (self.app.has_keys or not is_typing)
        )

    @property
    def roomy(self) -> bool:
        return self.app.size.width >= 120 and self.app.size.height >= 36

    @property
    def room(self) -> int:
        """The columns that the content may use."""
        width = max(LEAST.width, self.app.size.width) - MARGINS
        if self.roomy:
            return min(width, 4 * self.rows if self.FILLS_A_LARGE_WINDOW else ROOMY_WIDTH)
        return min(width, USUAL_WIDTH)

    @property
    def rows(self) -> int:
        """The rows that the content may use without scrolling."""
        width, height = self.app.size
        return height - 1 - len(wrapped(self.banner, width - 2)) - self.key_rows

    @property
    def key_rows(self) -> int:
        """They depend on the size alone, so that nothing moves when an action comes or goes."""
        return 2 if self.narrow and self.app.size.height >= 16 else 1

    @property
    def banner(self) -> str:
        return printable(self.app.notice or self.remark)

    def compose(self) -> ComposeResult:
        # Not as CSS_PATH, which would have every screen's styles parsed and applied all over again.
        if not self.app.stylesheet.has_source(str(path := files.bundled("assets") / self.STYLES)):
            self.app.stylesheet.read(path)
        self.reload()
        self.title_bar = Label(id="title")
        self.notice = Clickable(id="notice", classes="remark")
        self.key_bar = KeyBar()
        self.sheet = VerticalGroup(*self.content(), id="sheet")
        self.body = VerticalScroll(self.sheet, id="body", can_focus=False)
        self._fit()
        return [self.title_bar, self.notice, self.body, self.key_bar]

    def on_mount(self) -> None:
        self.set_focus(self.first_focus(), scroll_visible=False)
        self.redraw()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # they are up to date, and styling every widget is slow

    async def on_event(self, event: events.Event) -> None:
        """Make every Resize carry the window's present size, however long it was in the queue.

        Textual lays the screen out at the size in the event, and then sends the screen a new
        Resize if that changed its size. So two events with different sizes, which can meet in the
        queue during a change of screen, would take turns for ever and lock the app.
        """
        if isinstance(event, events.Resize):
            event = events.Resize(self.app.size, self.app.size)
        await super().on_event(event)

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self._fit()
        self.notice.set_class(not self.app.notice, "remark")
        self.notice.set_class(self.is_too_small, "cover")
        self.title_bar.display = self.key_bar.display = not self.is_too_small
        larger = tr("Please make the window larger: {size} or more.", size="{}×{}".format(*LEAST))
        banner = larger if self.is_too_small else self.banner
        self.notice.show_or_hide(link(Content(banner), "app.dismiss_notice"))
        self.draw()
        name, *details = self.heading()
        self.title_bar.show(Content.assemble((name, "bold $primary"), DOT.join(["", *details])))
        self.key_bar.draw(self._actions_on_buttons(), self.app.has_keys)
        self.app.page_drawn()

    def _fit(self) -> None:
        sizes = {"narrow": self.narrow, "short": self.short, "roomy": self.roomy}
        self.update_classes(sizes | {"keys": self.app.has_keys})
        self.sheet.styles.width, self.key_bar.styles.height = self.room, self.key_rows

    def _actions_on_buttons(self) -> set[str]:
        buttons = self.sheet.walk_children(Choice)
        return {each.action for each in buttons if all(a.display for a in each.ancestors_with_self)}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # In a field the arrows move the cursor.
        return not (action == "sideways" and isinstance(self.focused, Field))

    async def action_press(self) -> None:
        if isinstance(self.focused, Choice | Field):
            await self.app.run_action(self.focused.action, self)

    def action_step(self, direction: int) -> None:
        if chain := self.focus_chain:
            outside = -1 if direction > 0 else 0
            place = chain.index(self.focused) if self.focused in chain else outside
            self.set_focus(chain[(place + direction) % len(chain)])
        self.redraw()

    def action_sideways(self, direction: int) -> None:
        """With nothing chosen yet, each arrow picks the button on its own side."""
        self.action_step(direction if self.focused else -direction)

    def action_scroll_by(self, rows: int) -> None:
        for scrolling in (self.body, self.sheet):
            scrolling.scroll_relative(y=rows, animate=False, immediate=True)

    def action_stray_key(self) -> None:
        """A letter was typed that no binding takes."""

    def action_type(self, text: str) -> None:
        if isinstance(self.focused, Field):
            self.focused.type_text(text)

    def action_rub_out(self) -> None:
        if isinstance(self.focused, Field):
            self.focused.action_delete_left()


# For screens whose choices stand in a column.
UP_AND_DOWN = [key("down", "step(1)"), key("up", "step(-1)")]
