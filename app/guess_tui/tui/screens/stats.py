"""The statistics. They are added up in a thread, so that a long history never holds up a key."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content

from guess_tui.engine import stats_words as words
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import UNREADABLE, format_percent
from guess_tui.games import catalogue
from guess_tui.games.request import Request
from guess_tui.session.state import RECENT_GAMES
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.screens.review import ReviewScreen
from guess_tui.tui.widgets.bars import histogram, sparkline
from guess_tui.tui.widgets.controls import Button, ButtonRow, Clickable, link
from guess_tui.tui.widgets.label import Label, lines, table

Records = dict[str, ModeStats]

RECENT_WIDTH = 36


class StatsScreen(Page):
    BINDINGS = [
        key("right", "next_level(1)", translatable("Level"), shown="← →"),
        key("left", "next_level(-1)"),
        key("1", "review(0)", translatable("Review")),
        *(key(str(place + 1), f"review({place})") for place in range(1, RECENT_GAMES)),
        key(f"{ENTER},g", "play", translatable("Play"), shown="Enter"),
    ]

    def heading(self) -> list[str]:
        return [tr(catalogue.STATS.title)]

    def help(self) -> str:
        choose = tr("Choose a level to see its chart, or a recent game to review it.")
        return f"{tr(words.HELP)} {tr(words.STREAK_LEGEND)}\n\n{choose}"

    def reload(self) -> None:
        self.recent_games = self.state.recent_games()
        self.call_later(self._start_counting)

    def content(self) -> ComposeResult:
        self.records: Records | None = None
        self.levels: dict[str, str] = {}  # those that have been played, once they are counted
        self.level = self.recent_games[0].mode if self.recent_games else ""
        self.message = Label(classes="question")
        self.play = ButtonRow(
            Button(tr(catalogue.GAMES[0].item.title), "play", focusable=False).main(), id="empty"
        )
        self.table = Clickable(id="levels")
        self.chart = Label(id="chart")
        self.recent = Clickable(id="recent")
        self.totals = Label(classes="small-print")
        panels = HorizontalGroup(self.chart, self.recent, id="panels")
        self.figures = VerticalGroup(self.table, panels, self.totals)
        return [self.message, self.play, self.figures]

    def _start_counting(self) -> None:
        self.run_worker(self._count(), exclusive=True)

    async def _count(self) -> None:
        self.records = records = await self.app.in_background(self.state.stats_by_mode)
        self.levels = {
            m: title for m, title in catalogue.TABLE_TITLES.items() if records[m].has_games
        }
        if self.level not in self.levels:
            self.level = next(iter(self.levels), "")
        if self in self.app.screen_stack:  # it may have been closed meanwhile
            self.redraw()

    def draw(self) -> None:
        stats = self.records
        self.figures.display = stats is not None and catalogue.has_counted_games(stats)
        self.play.display = stats is not None and not self.figures.display
        if stats is None:
            self.message.show_or_hide(tr("Counting your games…"))
        elif self.play.display:
            why = UNREADABLE if self.state.store.failing else words.NO_GAMES
            self.message.show_or_hide(tr(why))
        else:
            self.message.show_or_hide("")
            self.table.display = self.chart.display = bool(self.levels)
            if self.levels:
                self.table.show(self._one_level(stats) if self.narrow else self._all_levels(stats))
                charts = {m: self._chart(title, stats[m]) for m, title in self.levels.items()}
                self.chart.show(charts[self.level])
                # As tall as the tallest, so that choosing a level moves nothing under a finger.
                self.chart.styles.min_height = max(len(each.split()) for each in charts.values())
            games = (_recent(place, game) for place, game in enumerate(self.recent_games))
            self.recent.visible = bool(self.recent_games)
            self.recent.show(lines([Content.styled(tr("Recent games"), "bold"), *games]))
            legend = [tr(words.STREAK_LEGEND)] if self.levels else []
            self.totals.show("\n".join([*legend, *catalogue.other_games_sentences(stats)]))

    def _all_levels(self, stats: Records) -> Content:
        cells = [
            tuple(map(tr, words.HEADINGS)),
            *(words.table_row(title, stats[m]) for m, title in self.levels.items()),
        ]
        spare = self.room - 2 - len(table(cells, gap=0)[0])
        heading, *rows = table(cells, gap=max(1, spare // (len(words.HEADINGS) - 1)))
        choices = (self._choice(name, row) for name, row in zip(self.levels, rows, strict=True))
        return lines([Content.styled(f"  {heading}", "bold $muted"), *choices])

    def _one_level(self, stats: Records) -> Content:
        tabs = Content(" ").join(
            self._choice(m, tr(title), gap="") for m, title in self.levels.items()
        )
        pairs = zip(map(tr, words.HEADINGS), words.table_row("", stats[self.level]), strict=True)
        return lines([tabs, *table(list(pairs)[1:])])

    def _choice(self, name: str, text: str, gap: str = " ") -> Content:
        sign, style = ("▸", "bold $primary") if name == self.level else (" ", "")
        return link(Content.styled(sign + gap + text, style), f"level('{name}')")

    def _chart(self, title: str, level: ModeStats) -> Content:
        rows = [Content.styled(tr("{title}: wins by number of guesses", title=tr(title)), "bold")]
        if bars := words.histogram(level):
            rows.append(histogram(bars, self.room - (0 if self.narrow else RECENT_WIDTH + 2)))
        else:
            rows.append(Content.styled(tr("No wins yet."), "$muted"))
        if skills := level.recent_skill:
            line, last = sparkline(skills), format_percent(skills[-1])
            rows.append(Content.assemble(tr("Recent skill"), " ", line, " ", last))
        return lines(rows)

    def describe(self, binding: Binding) -> Binding:
        if binding.action == "review(0)" and (count := len(self.recent_games)) > 1:
            return replace(binding, key_display=f"1-{count}")
        return binding

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action, parameters:
            case "review", (int(place),):
                return place < len(self.recent_games)
            case "play", _:
                return not self.recent_games  # known at once, so an early Enter is not lost
            case "next_level", _:
                return len(self.levels) > 1
        return super().check_action(action, parameters)

    def action_next_level(self, direction: int) -> None:
        modes = list(self.levels)
        self.action_level(modes[(modes.index(self.level) + direction) % len(modes)])

    def action_level(self, name: str) -> None:
        self.level = name
        self.redraw()

    async def action_review(self, place: int) -> None:
        await self.app.push_screen(ReviewScreen(self.recent_games[place]))

    async def action_play(self) -> None:
        await self.app.open(Request(catalogue.GAMES[0].item.id))


def _recent(place: int, game: Search) -> Content:
    text = Content.assemble(
        (f"{place + 1}  ", "bold $accent"), words.recent_game(catalogue.words_for(game))
    )
    return link(text, f"review({place})")
