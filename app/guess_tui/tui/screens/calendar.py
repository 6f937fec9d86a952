"""The calendar: a row for each day, newest first, and a column for each series of daily puzzles."""

from datetime import date, timedelta

from textual.app import ComposeResult

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import month_name, weekday_name
from guess_tui.games import calendar_words, catalogue
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.rows import Piece, Row, blank_rows, centred, space
from guess_tui.tui.widgets.signs import DAY_SIGNS

SERIES_BY_COLUMN = list(catalogue.SERIES.values())
MAX_DAYS_AGO = 3660  # ten years
DAY_NAME_WIDTH = len("Wed 30 Sep ")
WIDEST_CELL = 15
HEADER_ROWS = 2  # the titles, and the streaks


class CalendarScreen(Page):
    """Shows how each day's puzzles went, and opens the chosen one. Days count back from today."""

    DEFAULT_CLASSES = "tall"
    HELP = calendar_words.HELP
    IS_RETURN_POINT = True
    RETURN_LABEL = catalogue.CALENDAR.title
    BINDINGS = [
        key(f"{ENTER},space", "play", translatable("Play"), shown="Enter"),
        key("pagedown", "turn_page(1)", translatable("Older"), shown=translatable("PgDn")),
        key("pageup", "turn_page(-1)", translatable("Newer"), shown=translatable("PgUp")),
        key("home", f"go({-MAX_DAYS_AGO}, 0)", translatable("Today"), shown="Home", in_bar=False),
        key("down", "go(1, 0)"),
        key("up", "go(-1, 0)"),
        key("right,tab", "go(0, 1)"),
        key("left,shift+tab", "go(0, -1)"),
    ]
    chosen_days_ago = 0
    chosen_column = 0
    top_days_ago = 0  # of the first row in view
    days_in_view = 1

    def heading(self) -> list[str]:
        day = self._day(self.chosen_days_ago)
        return [tr(catalogue.CALENDAR.title), f"{month_name(day)} {day.year}"]

    def reload(self) -> None:
        self.calendar = self.state.calendar()

    def content(self) -> ComposeResult:
        self.canvas = Canvas(self._picture)
        self.canvas.ALLOWS_DOUBLE_CLICK = False  # the second click would land in the game
        yield self.canvas

    def draw(self) -> None:
        self.canvas.paint()

    def _day(self, days_ago: int) -> date:
        return self.calendar.today - timedelta(days_ago)

    def _picture(self, width: int, height: int) -> list[Row]:
        """Draw the header, and as many days as fit."""
        gap = [] if self.short else blank_rows(1)
        rows_per_day = len(gap) + 1
        self.days_in_view = max(1, (height - HEADER_ROWS) // rows_per_day)
        self._scroll_to_chosen_day()
        column_width = (width - DAY_NAME_WIDTH) // len(SERIES_BY_COLUMN)
        cell_width = min(WIDEST_CELL, column_width - 1)  # each has a space before it
        rows = self._header(cell_width)
        for days_ago in range(self.top_days_ago, self.top_days_ago + self.days_in_view):
            rows += [*gap, self._day_row(days_ago, cell_width)]
        return centred(rows, width)

    def _scroll_to_chosen_day(self) -> None:
        """Scroll as little as will bring the chosen day into view."""
        top_if_chosen_is_last = self.chosen_days_ago - self.days_in_view + 1
        self.top_days_ago = min(max(self.top_days_ago, top_if_chosen_is_last), self.chosen_days_ago)

    def _header(self, cell_width: int) -> list[Row]:
        """Draw a row with each series' title, and a row with its streak."""
        titles = [space(DAY_NAME_WIDTH)]
        streaks: list[Piece] = [(tr("Streak").ljust(DAY_NAME_WIDTH), "$muted")]
        for series in SERIES_BY_COLUMN:
            title = tr(series.title)[:cell_width]
            titles.append((f" {title:^{cell_width}}", "bold"))
            streak = self.calendar.streak(series.mode).current
            streaks.append((f" {streak:^{cell_width}}", "$accent" if streak else "$muted"))
        return [titles, streaks]

    def _day_row(self, days_ago: int, cell_width: int) -> Row:
        day = self._day(days_ago)
        short_date = f"{weekday_name(day, short=True)} {day:%d} {month_name(day, short=True)}"
        name = calendar_words.relative_day_name(day, self.calendar.today) or short_date
        row: list[Piece] = [(name.ljust(DAY_NAME_WIDTH), "bold" if days_ago == 0 else "")]
        for column in range(len(SERIES_BY_COLUMN)):
            row += [space(1), self._puzzle_cell(days_ago, column, cell_width)]
        return row

    def _puzzle_cell(self, days_ago: int, column: int, width: int) -> Piece:
        """Draw how one puzzle went: with a sign, a word or both, as the width allows."""
        status = self.calendar.status(SERIES_BY_COLUMN[column].mode, self._day(days_ago))
        sign = DAY_SIGNS[status]
        word = tr(calendar_words.STATUS_NAMES[status])
        word_width = max(len(tr(name)) for name in calendar_words.STATUS_NAMES.values())
        sign_and_word = f"{sign.text} {word:{word_width}}"
        if width > len(sign_and_word):
            text = sign_and_word
        elif width >= word_width:
            text = word
        else:
            text = sign.text
        is_chosen = days_ago == self.chosen_days_ago and column == self.chosen_column
        if is_chosen and self.app.has_keys:  # a finger chooses and opens in one tap
            style = "bold reverse $primary"
        else:
            style = f"{sign.style} on $surface"
        return text.center(width), style, f"open({days_ago}, {column})"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "play":
            return self.app.has_keys  # a touch screen shows no chosen puzzle
        return True

    def action_go(self, days_back: int, columns_right: int) -> None:
        """Move the choice. It stops at the first and last day, but goes round at the sides."""
        self.chosen_days_ago = min(max(0, self.chosen_days_ago + days_back), MAX_DAYS_AGO)
        self.chosen_column = (self.chosen_column + columns_right) % len(SERIES_BY_COLUMN)
        self.redraw()

    def action_turn_page(self, pages_back: int) -> None:
        self._scroll_days(pages_back * self.days_in_view)

    def on_mouse_scroll_down(self) -> None:
        self._scroll_days(1)

    def on_mouse_scroll_up(self) -> None:
        self._scroll_days(-1)

    def _scroll_days(self, days_back: int) -> None:
        """Move the view, and the choice with it."""
        self.top_days_ago = max(0, self.top_days_ago + days_back)
        self.action_go(days_back, 0)

    async def action_play(self) -> None:
        await self.action_open(self.chosen_days_ago, self.chosen_column)

    async def action_open(self, days_ago: int, column: int) -> None:
        """Choose a puzzle and open it. One that has been played opens at its last try."""
        self.chosen_days_ago = days_ago
        self.chosen_column = column
        request = SERIES_BY_COLUMN[column].request
        await self.app.open(request._replace(date=self._day(days_ago), shows_last_try=True))
