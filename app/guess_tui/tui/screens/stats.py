"""The statistics. They are added up in a thread, so that a long history never holds up a key."""

import asyncio

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content

from guess_tui.core.guessing import Guessing
from guess_tui.core.levels import LEVEL_NAMES
from guess_tui.core.stats import Stats
from guess_tui.state import RECENT_GAMES, Request
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.screens.page import Page
from guess_tui.tui.screens.review import ReviewScreen
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.clickable import Clickable, link
from guess_tui.tui.widgets.histogram import histogram, sparkline
from guess_tui.tui.widgets.label import Label, lines
from guess_tui.wording import menu
from guess_tui.wording import stats as words
from guess_tui.wording.text import UNREADABLE, percent, table

RECENT_WIDTH = 34


class StatsScreen(Page):
    HELP = (
        "Best play is how often perfect guessing would have won the same games."
        f" {words.STREAK_LEGEND} Games with a hint or a seed count as played and won, but do not"
        " extend a streak.\n\nChoose a level to see its chart, or a recent game to review it."
    )
    BINDINGS = [
        key("right", "next_level(1)", "Level", shown="← →"),
        key("left", "next_level(-1)"),
        key("1", "review(0)", "Review", shown=f"1-{RECENT_GAMES}"),
        *(key(str(place + 1), f"review({place})") for place in range(1, RECENT_GAMES)),
        key(f"{ENTER},g", "play", "Play", shown="Enter"),
    ]

    def heading(self) -> list[str]:
        return [menu.STATS.title]

    def content(self) -> ComposeResult:
        self.stats: Stats | None = None
        self.recent_games = self.state.recent_games()
        self.level = self.recent_games[0].mode if self.recent_games else LEVEL_NAMES[0]
        self.message = Label(classes="question")
        self.play = ButtonRow(
            Button(menu.GUESS.title, "play", id="start", focusable=False).main(), id="empty"
        )
        self.table = Clickable(id="levels")
        self.chart = Label(id="chart")
        self.recent = Clickable(id="recent")
        self.totals = Label(classes="small-print")
        panels = HorizontalGroup(self.chart, self.recent, id="panels")
        self.figures = VerticalGroup(self.table, panels, self.totals)
        return [self.message, self.play, self.figures]

    def on_mount(self) -> None:
        self.run_worker(self._count())

    async def _count(self) -> None:
        self.stats = await asyncio.to_thread(self.state.stats)
        self.redraw()

    def draw(self) -> None:
        stats = self.stats
        self.figures.display = stats is not None and not stats.empty
        self.play.display = stats is not None and stats.empty
        if stats is None:
            self.message.show_or_hide("Counting your games…")
        elif stats.empty:
            self.message.show_or_hide(UNREADABLE if self.state.store.failing else words.NO_GAMES)
        else:
            self.message.show_or_hide("")
            self.table.show(self._one_level(stats) if self.narrow else self._all_levels(stats))
            self.chart.show(self._chart(stats))
            games = (_recent(place, game) for place, game in enumerate(self.recent_games))
            self.recent.visible = bool(self.recent_games)
            self.recent.show(lines([Content.styled("Recent games", "bold"), *games]))
            self.totals.show(
                f"{words.daily_streak(stats)}. {words.STREAK_LEGEND}\n{words.rounds(stats)}"
            )

    def _all_levels(self, stats: Stats) -> Content:
        cells = [words.HEADINGS, *(words.figures(*item) for item in stats.levels.items())]
        spare = self.room - 2 - len(table(cells, gap=0)[0])
        heading, *rows = table(cells, gap=max(1, spare // (len(words.HEADINGS) - 1)))
        choices = (self._choice(name, row) for name, row in zip(stats.levels, rows, strict=True))
        return lines([Content.styled(f"  {heading}", "bold $muted"), *choices])

    def _one_level(self, stats: Stats) -> Content:
        tabs = Content().join(self._choice(name, name.title(), gap="") for name in stats.levels)
        pairs = zip(
            words.HEADINGS, words.figures(self.level, stats.levels[self.level]), strict=True
        )
        return lines([tabs, *table(list(pairs)[1:])])

    def _choice(self, name: str, text: str, gap: str = " ") -> Content:
        sign, style = ("▸", "bold $primary") if name == self.level else (" ", "")
        return link(Content.styled(sign + gap + text, style), f"level('{name}')")

    def _chart(self, stats: Stats) -> Content:
        level = stats.levels[self.level]
        rows = [Content.styled(f"{self.level.title()}: wins by number of guesses", "bold")]
        if bars := words.histogram(level):
            rows.append(histogram(bars, self.room - (0 if self.narrow else RECENT_WIDTH + 2)))
        else:
            rows.append(Content.styled("No wins yet.", "$muted"))
        if skills := level.recent_skill:
            rows.append(
                Content.assemble("Recent skill ", sparkline(skills), f" {percent(skills[-1])}")
            )
        return lines(rows)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action, parameters:
            case "review", (int(place),):
                return place < len(self.recent_games)
            case "play", _:
                return not self.recent_games  # known at once, so an early Enter is not lost
            case "next_level", _:
                return not self.play.display
        return super().check_action(action, parameters)

    def action_next_level(self, direction: int) -> None:
        place = LEVEL_NAMES.index(self.level) + direction
        self.action_level(LEVEL_NAMES[place % len(LEVEL_NAMES)])

    def action_level(self, name: str) -> None:
        self.level = name
        self.redraw()

    async def action_review(self, place: int) -> None:
        await self.app.push_screen(ReviewScreen(self.recent_games[place]))

    async def action_play(self) -> None:
        await self.guess_app.go_home()
        await self.guess_app.open(Request(menu.GUESS.command))


def _recent(place: int, game: Guessing) -> Content:
    text = Content.assemble((f"{place + 1}  ", "bold $accent"), words.recent(game))
    return link(text, f"review({place})")
