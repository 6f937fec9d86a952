"""The days, newest first, each with its puzzles."""

from datetime import date, timedelta

from textual.app import ComposeResult

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import month_name, weekday_name
from guess_tui.games import catalogue, day_words
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.label import STANDING_SIGNS
from guess_tui.tui.widgets.rows import BLANK, Piece, Row, centred, space

COLUMNS = list(catalogue.SERIES.values())
MOST_DAYS_AGO = 3660
NAME_WIDTH = len("Wed 30 Sep ")  # columns


class CalendarScreen(Page):
    DEFAULT_CLASSES = "tall"
    HELP = day_words.HELP
    STAYS_BEHIND, AS_A_PLACE = True, catalogue.CALENDAR.title
    BINDINGS = [
        key(f"{ENTER},space", "play", translatable("Play"), shown="Enter"),
        key("pagedown", "turn(1)", translatable("Older"), shown=translatable("PgDn")),
        key("pageup", "turn(-1)", translatable("Newer"), shown=translatable("PgUp")),
        key("home", f"go({-MOST_DAYS_AGO}, 0)", translatable("Today"), shown="Home", bar=False),
        key("down", "go(1, 0)"),
        key("up", "go(-1, 0)"),
        key("right,tab", "go(0, 1)"),
        key("left,shift+tab", "go(0, -1)"),
    ]
    ago = column = 0  # the chosen puzzle
    first = 0  # the newest day in view, in days ago too
    in_view = 1  # days

    def heading(self) -> list[str]:
        day = self._day(self.ago)
        return [tr(catalogue.CALENDAR.title), f"{month_name(day)} {day.year}"]

    def reload(self) -> None:
        self.calendar = self.state.calendar()

    def content(self) -> ComposeResult:
        self.days = Canvas(self._picture)
        self.days.REPEATS = False
        yield self.days

    def draw(self) -> None:
        self.days.paint()

    def _day(self, ago: int) -> date:
        return self.calendar.today - timedelta(ago)

    def _picture(self, width: int, height: int) -> list[Row]:
        gap = BLANK * (not self.short)
        self.in_view = max(1, (height - 2) // (1 + len(gap)))
        self.first = min(max(self.first, self.ago - self.in_view + 1), self.ago)
        across = min(16, (width - NAME_WIDTH) // len(COLUMNS)) - 1
        titles = [(f" {tr(series.title)[:across]:^{across}}", "bold") for series in COLUMNS]
        streaks = (self.calendar.streak(series.mode).current for series in COLUMNS)
        runs = [(f" {days:^{across}}", "$accent" if days else "$muted") for days in streaks]
        rows: list[Row] = [
            [space(NAME_WIDTH), *titles],
            [(tr("Streak").ljust(NAME_WIDTH), "$muted"), *runs],
        ]
        for ago in range(self.first, self.first + self.in_view):
            day = self._day(ago)
            name = day_words.relative_day_name(day, self.calendar.today)
            name = name or f"{weekday_name(day, short=True)} {day:%d} {month_name(day, short=True)}"
            row: list[Piece] = [(name.ljust(NAME_WIDTH), "" if ago else "bold")]
            for column in range(len(COLUMNS)):
                row += [space(1), self._puzzle(ago, column, across)]
            rows += [*gap, row]
        return centred(rows, width)

    def _puzzle(self, ago: int, column: int, width: int) -> Piece:
        standing = self.calendar.status(COLUMNS[column].mode, self._day(ago))
        sign, style = STANDING_SIGNS[standing]
        names = {each: tr(name) for each, name in day_words.STATUS_NAMES.items()}
        spare = width - (longest := max(map(len, names.values())))
        text = names[standing] if spare >= 0 else sign
        if spare > 2:
            text = f"{sign} {text:{longest}}"
        is_chosen = (ago, column) == (self.ago, self.column) and self.app.has_keys
        style = "bold reverse $primary" if is_chosen else f"{style} on $surface"
        return text.center(width), style, f"open({ago}, {column})"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "play" or self.app.has_keys

    def action_go(self, days: int, columns: int) -> None:
        self.ago = min(max(0, self.ago + days), MOST_DAYS_AGO)
        self.column = (self.column + columns) % len(COLUMNS)
        self.redraw()

    def action_turn(self, pages: int) -> None:
        self._roll(pages * self.in_view)

    def on_mouse_scroll_down(self) -> None:
        self._roll(1)

    def on_mouse_scroll_up(self) -> None:
        self._roll(-1)

    def _roll(self, days: int) -> None:
        self.first = max(0, self.first + days)
        self.action_go(days, 0)

    async def action_play(self) -> None:
        await self.action_open(self.ago, self.column)

    async def action_open(self, ago: int, column: int) -> None:
        self.ago, self.column = ago, column
        await self.app.open(
            COLUMNS[column].request._replace(date=self._day(ago), shows_last_try=True)
        )
