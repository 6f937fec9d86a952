"""The calendar: a row for each day, newest first, and a column for each series of daily puzzles.

A series is one kind of puzzle that has a new one every day. Its `mode` is the name under which its
games are saved. The streak is the number of days in a row with a solved puzzle.
"""

from datetime import date, timedelta
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import in_rows, month_name, weekday_name
from guess_tui.games import calendar_words, catalogue
from guess_tui.games.calendar import DayStatus
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.rows import Piece, Row, blank_rows, centred, paragraph, space
from guess_tui.tui.widgets.signs import DAY_SIGNS

SERIES_BY_COLUMN = list(catalogue.SERIES.values())
MAX_DAYS_AGO = 3660  # ten years
WIDEST_CELL = 15
CELL_WORDS = calendar_words.STATUS_NAMES | {DayStatus.UNTRIED: translatable("play")}


class Columns(NamedTuple):
    """How a row's width is shared between the day's name and its puzzles."""

    day_width: int
    cell_width: int  # of one puzzle, without the space before it
    shows_weekday: bool


class CalendarScreen(Page):
    """Shows how each day's puzzles went, and opens the chosen one. Days count back from today."""

    DEFAULT_CLASSES = "tall"
    HELP = calendar_words.HELP
    IS_RETURN_POINT = True  # leaving a puzzle leads back here, and not to the home screen
    BINDINGS = [
        key(f"{ENTER},space", "play", translatable("Open"), shown="Enter"),
        key("pagedown", "turn_page(1)", translatable("Older days"), shown=translatable("PgDn")),
        key("pageup", "turn_page(-1)", translatable("Newer days"), shown=translatable("PgUp")),
        key("home", f"go({-MAX_DAYS_AGO}, 0)", translatable("Today"), shown="Home", in_bar=False),
        key("down", "go(1, 0)"),
        key("up", "go(-1, 0)"),
        key("right,tab", "go(0, 1)"),
        key("left,shift+tab", "go(0, -1)"),
    ]
    chosen_days_ago = 0
    chosen_column = 0
    # The top row, in days ago. Only the player changes it, so a resize and back moves nothing.
    scrolled_days = 0
    days_in_view = 1

    def heading(self) -> list[str]:
        newest = self._day(self.top_days_ago)
        oldest = self._day(self.top_days_ago + self.days_in_view - 1)
        return [tr(catalogue.CALENDAR.title), _months_between(oldest, newest)]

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
        columns = self._columns(width)
        gap = [] if self.window_is_short else blank_rows(1)
        rows = [*self._sentences(columns, width), *gap, *centred([_titles(columns)], width)]
        rows_per_day = len(gap) + 1
        self.days_in_view = max(1, (height - len(rows)) // rows_per_day)
        self.draw_title()  # it names the months in view, which are known only now
        for days_ago in range(self.top_days_ago, self.top_days_ago + self.days_in_view):
            rows += [*gap, *centred([self._day_row(days_ago, columns)], width)]
        return rows

    def _columns(self, width: int) -> Columns:
        """Share out the width. The weekdays are left out if the puzzles' words need the room."""
        widest_title = max(cell_len(tr(series.title)) for series in SERIES_BY_COLUMN)
        for shows_weekday in (True, False):
            day_width = self._widest_day_name(shows_weekday)
            cell_width = (width - day_width) // len(SERIES_BY_COLUMN) - 1
            if cell_width >= max(widest_title, _widest_cell_word()):
                break
        return Columns(day_width, min(cell_width, WIDEST_CELL), shows_weekday)

    def _widest_day_name(self, shows_weekday: bool) -> int:
        """Return the width that any day's name fits in, so that scrolling moves no column."""
        today_and_yesterday = [self._day(0), self._day(1)]
        a_week_of_each_month = [
            date(2000, month, day) for month in range(1, 13) for day in range(1, 8)
        ]
        days = today_and_yesterday + a_week_of_each_month
        return max(cell_len(self._day_name(day, shows_weekday)) for day in days)

    def _day_name(self, day: date, shows_weekday: bool) -> str:
        """Return a name such as "Today", "Wed 30 Sep" or "30 Sep"."""
        if name := calendar_words.relative_day_name(day, self.calendar.today):
            return name
        day_and_month = f"{day:%d} {month_name(day, short=True)}"
        if shows_weekday:
            return f"{weekday_name(day, short=True)} {day_and_month}"
        return day_and_month

    def _sentences(self, columns: Columns, width: int) -> list[Row]:
        """Say what to do, give the streak, and explain the signs if they stand without words."""
        how_to_choose = tr(calendar_words.HOW_TO_CHOOSE)
        if self.window_is_short:
            sentences = [calendar_words.streak_sentence(self.calendar) or how_to_choose]
        else:
            sentences = [how_to_choose, *calendar_words.explained_streak(self.calendar)]
        if columns.cell_width < _widest_cell_word():
            sentences += _legend()
        return [row for sentence in sentences for row in paragraph(sentence, "$muted", width)]

    @property
    def top_days_ago(self) -> int:
        """The first row in view: as near to `scrolled_days` as shows the chosen day."""
        top_if_chosen_is_last = self.chosen_days_ago - self.days_in_view + 1
        return min(max(self.scrolled_days, top_if_chosen_is_last), self.chosen_days_ago)

    def _day_row(self, days_ago: int, columns: Columns) -> Row:
        name = self._day_name(self._day(days_ago), columns.shows_weekday)
        style = "bold" if days_ago == 0 else ""
        row: list[Piece] = [(set_cell_size(name, columns.day_width), style)]
        for column in range(len(SERIES_BY_COLUMN)):
            row += [space(1), self._puzzle_cell(days_ago, column, columns.cell_width)]
        return row

    def _puzzle_cell(self, days_ago: int, column: int, width: int) -> Piece:
        """Draw how one puzzle went: with a sign, a word or both, as the width allows."""
        status = self.calendar.status(SERIES_BY_COLUMN[column].mode, self._day(days_ago))
        sign = DAY_SIGNS[status]
        word = tr(CELL_WORDS[status])
        word_width = _widest_cell_word()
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
        self.scrolled_days = self.top_days_ago
        self.redraw()

    def action_turn_page(self, pages_back: int) -> None:
        self._scroll_days(pages_back * self.days_in_view)

    def on_mouse_scroll_down(self) -> None:
        self._scroll_days(1)

    def on_mouse_scroll_up(self) -> None:
        self._scroll_days(-1)

    def _scroll_days(self, days_back: int) -> None:
        """Move the view, and the choice with it."""
        self.scrolled_days = max(0, self.top_days_ago + days_back)
        self.action_go(days_back, 0)

    async def action_play(self) -> None:
        await self.action_open(self.chosen_days_ago, self.chosen_column)

    async def action_open(self, days_ago: int, column: int) -> None:
        """Choose a puzzle and open it. If it was lost, show that try and start no new one."""
        self.chosen_days_ago = days_ago
        self.chosen_column = column
        request = SERIES_BY_COLUMN[column].request
        await self.app.open(request._replace(date=self._day(days_ago), shows_last_try=True))


def _months_between(oldest: date, newest: date) -> str:
    """Name the months of these days: "January 2027", or "Dec 2026 to Jan 2027"."""
    if (oldest.year, oldest.month) == (newest.year, newest.month):
        return f"{month_name(newest)} {newest.year}"
    first, last = (f"{month_name(day, short=True)} {day.year}" for day in (oldest, newest))
    return tr("{low} to {high}", low=first, high=last)


def _titles(columns: Columns) -> Row:
    """Draw the title of each series above its column."""
    width = columns.cell_width
    titles = (tr(series.title)[:width].center(width) for series in SERIES_BY_COLUMN)
    return [space(columns.day_width), *((f" {title}", "bold") for title in titles)]


def _widest_cell_word() -> int:
    return max(cell_len(tr(word)) for word in CELL_WORDS.values())


def _legend() -> list[str]:
    """Return lines that give each sign with its word, two to a line."""
    entries = [f"{DAY_SIGNS[status].text} {tr(word)}" for status, word in CELL_WORDS.items()]
    return ["   ".join(pair) for pair in in_rows(entries, 2)]
