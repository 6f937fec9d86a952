"""Measures the window, and works out how much of it a screen's content may use.

Sizes are in cells: columns across and rows down. From top to bottom, a screen has a title, a
banner (only while there is something to say), its content, and a bar that names the keys.
"""

from textual import events
from textual.screen import Screen

from guess_tui.tui.widgets.canvas import MIN_WINDOW
from guess_tui.tui.widgets.rows import wrapped

# What counts as a narrow, a short or a roomy window. The usual 80 by 24 is none of them.
NARROW_BELOW_COLUMNS = 74
SHORT_BELOW_ROWS = 22
ROOMY_FROM_COLUMNS = 120
ROOMY_FROM_ROWS = 36

# How wide the content may be. Long lines of text are hard to read, so there is a limit.
USUAL_WIDTH = 76
ROOMY_WIDTH = 104
MAX_COLUMNS_PER_ROW = 4  # for content that fills a large window, so that it keeps its shape
MARGINS = 4  # two columns on each side, which also leave room for a scroll bar

TITLE_ROWS = 1
BANNER_PADDING = 2  # one column on each side, as in home.tcss
TWO_KEY_ROWS_FROM_ROWS = 16  # a lower window cannot spare a second row for the key bar


class MeasuredScreen(Screen[None]):
    """A screen that knows how much room it has. `Page` adds the widgets and the keys."""

    FILLS_A_LARGE_WINDOW = False  # text is hard to read across one, but a board is not

    @property
    def banner(self) -> str:
        """The message under the title, or "" if there is none."""
        raise NotImplementedError

    @property
    def shows_touch_keyboard(self) -> bool:
        """Whether a touch screen's own keyboard covers part of the window."""
        raise NotImplementedError

    @property
    def window_is_narrow(self) -> bool:
        return self.app.size.width < NARROW_BELOW_COLUMNS

    @property
    def window_is_short(self) -> bool:
        return self.app.size.height < SHORT_BELOW_ROWS

    @property
    def window_is_roomy(self) -> bool:
        window = self.app.size
        return window.width >= ROOMY_FROM_COLUMNS and window.height >= ROOMY_FROM_ROWS

    @property
    def is_too_small(self) -> bool:
        """Whether the player must make the window larger before going on."""
        window = self.app.size
        if window.width < MIN_WINDOW.width:
            return True
        if self.shows_touch_keyboard:
            return False  # it takes rows away, and the player cannot help that
        return window.height < MIN_WINDOW.height

    @property
    def content_width(self) -> int:
        """The columns that the content may use."""
        between_margins = max(MIN_WINDOW.width, self.app.size.width) - MARGINS
        if not self.window_is_roomy:
            return min(between_margins, USUAL_WIDTH)
        if self.FILLS_A_LARGE_WINDOW:
            return min(between_margins, MAX_COLUMNS_PER_ROW * self.content_height)
        return min(between_margins, ROOMY_WIDTH)

    @property
    def content_height(self) -> int:
        """The rows that the content may use without scrolling."""
        window = self.app.size
        banner_rows = len(wrapped(self.banner, window.width - BANNER_PADDING))
        return window.height - TITLE_ROWS - banner_rows - self.key_bar_height

    @property
    def key_bar_height(self) -> int:
        """The rows of the key bar.

        They depend on the size alone, so that nothing moves when a key comes or goes.
        """
        can_spare_a_row = self.app.size.height >= TWO_KEY_ROWS_FROM_ROWS
        return 2 if self.window_is_narrow and can_spare_a_row else 1

    @property
    def size_classes(self) -> dict[str, bool]:
        """The stylesheet's classes for a window's size, and whether each applies just now."""
        return {
            "narrow": self.window_is_narrow,
            "short": self.window_is_short,
            "roomy": self.window_is_roomy,
        }

    async def on_event(self, event: events.Event) -> None:
        """Make every Resize carry the window's present size, however long it was in the queue.

        Textual lays the screen out at the size in the event, and then sends the screen a new
        Resize if that changed its size. So two events with different sizes, which can meet in the
        queue during a change of screen, would take turns for ever and lock the app.
        """
        if isinstance(event, events.Resize):
            event = events.Resize(self.app.size, self.app.size)
        await super().on_event(event)
