"""The statistics. They are added up in a thread, so that a long history never holds up a key.

A mode is what games are counted by. Here it is one level of a guessing game, such as Hard. A
game's skill, from 0 to 1, says how good its guesses were beside the best ones.
"""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content

from guess_tui.engine import stats_words as words
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import UNREADABLE
from guess_tui.games import catalogue, saved_game_words, stats_notes
from guess_tui.games.request import Request
from guess_tui.session.state import RECENT_GAMES
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.screens.review import ReviewScreen
from guess_tui.tui.widgets.bars import histogram, sparkline
from guess_tui.tui.widgets.controls import Button, ButtonRow, Clickable, link
from guess_tui.tui.widgets.label import Label, join_lines, table
from guess_tui.tui.widgets.rows import wrapped

StatsByMode = dict[str, ModeStats]

MAIN_GAME = catalogue.GAMES[0].item  # offered to a player who has no games yet
RECENT_GAMES_WIDTH = 39
CHART_MARGIN = 2  # between the chart and the recent games
ROW_INDENT = "  "  # where the chosen row of the table has its arrow


class StatsScreen(Page):
    """A table of the levels played, a chart of the chosen level, and the recent games."""

    BINDINGS = [
        key("right", "next_level(1)", translatable("Choose a level"), shown="← →"),
        key("left", "next_level(-1)"),
        key("1", "review(0)", translatable("Review")),
        *(key(str(index + 1), f"review({index})") for index in range(1, RECENT_GAMES)),
        key(f"{ENTER},g", "play", translatable("Play"), shown="Enter"),
    ]

    def heading(self) -> list[str]:
        return [tr(catalogue.STATS.title)]

    def help(self) -> str:
        choose = tr("Choose a level to see its chart. Choose a recent game to see its review.")
        return f"{choose}\n\n{tr(words.HELP)}"

    def reload(self) -> None:
        self.recent_games = self.state.recent_games()
        self.call_later(self._start_counting)

    def content(self) -> ComposeResult:
        self.stats: StatsByMode | None = None  # until the games are counted
        self.title_by_mode: dict[str, str] = {}  # of the levels that have been played
        self.notes: list[str] = []
        self.chosen_mode = self.recent_games[0].mode if self.recent_games else ""
        self.message = Label(classes="question")
        play_button = Button(tr(MAIN_GAME.title), "play", focusable=False).as_default()
        self.offer_to_play = ButtonRow(play_button, id="empty")
        self.table = Clickable(id="levels")
        self.win_rate = Label()
        self.chart = Label(id="chart")
        self.recent_list = Clickable(id="recent")
        self.small_print = Label(classes="small-print")
        panels = HorizontalGroup(self.chart, self.recent_list, id="panels")
        self.figures = VerticalGroup(self.table, self.win_rate, panels, self.small_print)
        return [self.message, self.offer_to_play, self.figures]

    def _start_counting(self) -> None:
        self.run_worker(self._count(), exclusive=True)  # which cancels any earlier count

    async def _count(self) -> None:
        """Add up the saved games in the background, and then show them."""
        stats = await self.app.in_background(self.state.stats_by_mode)
        calendar = await self.app.in_background(self.state.calendar)
        self.stats = stats
        self.notes = stats_notes.notes(stats, calendar)
        self.title_by_mode = {
            mode: title for mode, title in catalogue.TABLE_TITLES.items() if stats[mode].has_games
        }
        if self.chosen_mode not in self.title_by_mode:
            self.chosen_mode = next(iter(self.title_by_mode), "")
        if self in self.app.screen_stack:  # it may have been closed meanwhile
            self.redraw()

    def draw(self) -> None:
        stats = self.stats
        has_games = stats is not None and catalogue.has_counted_games(stats)
        self.figures.display = has_games
        self.offer_to_play.display = stats is not None and not has_games
        if stats is None:
            self.message.show_or_hide(tr("Counting your games…"))
        elif not has_games:
            # A store that cannot be read looks empty, so that must not be called "no games".
            reason = UNREADABLE if self.state.store.failing else words.NO_GAMES
            self.message.show_or_hide(tr(reason))
        else:
            self.message.show_or_hide("")
            self._draw_levels(stats)
            self._draw_recent_games()
            self.small_print.show(join_lines(self.notes))

    def _draw_levels(self, stats: StatsByMode) -> None:
        """Show the table and the chart, or hide both if only other games have been played."""
        has_levels = bool(self.title_by_mode)
        self.table.display = has_levels
        self.win_rate.display = has_levels
        self.chart.display = has_levels
        if not has_levels:
            return
        table = self._one_level(stats) if self.window_is_narrow else self._all_levels(stats)
        self.table.show(table)
        self._draw_win_rate(stats)
        charts = {
            mode: self._chart(title, stats[mode]) for mode, title in self.title_by_mode.items()
        }
        self.chart.show(charts[self.chosen_mode])
        # As tall as the tallest, so that choosing a level moves nothing under a finger.
        self.chart.styles.min_height = max(len(chart.split("\n")) for chart in charts.values())

    def _draw_win_rate(self, stats: StatsByMode) -> None:
        sentences = {
            mode: words.win_rate_sentence(title, stats[mode])
            for mode, title in self.title_by_mode.items()
        }
        self.win_rate.show(sentences[self.chosen_mode])
        heights = (len(wrapped(sentence, self.content_width)) for sentence in sentences.values())
        self.win_rate.styles.height = max(heights)  # the tallest, like the chart

    def _draw_recent_games(self) -> None:
        width = self.content_width if self.window_is_narrow else RECENT_GAMES_WIDTH
        self.recent_list.styles.width = width
        title = Content.styled(tr("Recent games"), "bold")
        games = (_recent_game(index, game, width) for index, game in enumerate(self.recent_games))
        self.recent_list.visible = bool(self.recent_games)
        self.recent_list.show(join_lines([title, *games]))

    def _all_levels(self, stats: StatsByMode) -> Content:
        """Return a table with a row for each level, spread over the whole width."""
        cells = [
            tuple(map(tr, words.HEADINGS)),
            *(words.table_row(title, stats[mode]) for mode, title in self.title_by_mode.items()),
        ]
        width_without_gaps = len(ROW_INDENT) + len(table(cells, gap=0)[0])
        gap_count = len(words.HEADINGS) - 1
        gap = max(1, (self.content_width - width_without_gaps) // gap_count)
        heading, *rows = table(cells, gap)
        links = map(self._level_link, self.title_by_mode, rows)
        return join_lines([Content.styled(ROW_INDENT + heading, "bold $muted"), *links])

    def _one_level(self, stats: StatsByMode) -> Content:
        """Return a tab for each level, and under them a line for each figure of the chosen one."""
        tabs = Content(" ").join(
            self._level_link(mode, tr(title), gap="") for mode, title in self.title_by_mode.items()
        )
        values = words.table_row("", stats[self.chosen_mode])
        _level_name, *figures = zip(map(tr, words.HEADINGS), values, strict=True)
        return join_lines([tabs, *table(figures)])

    def _level_link(self, mode: str, text: str, gap: str = " ") -> Content:
        """Return the text as a link that chooses this level, with an arrow if it is chosen."""
        if mode == self.chosen_mode:
            line = Content.styled(f"▸{gap}{text}", "bold $primary")
        else:
            line = Content(f" {gap}{text}")
        return link(line, f"choose_level('{mode}')")

    def _chart(self, title: str, level: ModeStats) -> Content:
        """Return a level's bar chart of wins, and under it the skill of its last games."""
        lines = [Content.styled(tr("{title}: guesses used to win", title=tr(title)), "bold")]
        if bars := [(bar.label, bar.wins) for bar in words.histogram(level)]:
            width_beside_chart = 0 if self.window_is_narrow else RECENT_GAMES_WIDTH + CHART_MARGIN
            width = self.content_width - width_beside_chart
            lines.append(histogram(bars, width, tr("guesses"), tr("wins")))
        else:
            lines.append(Content.styled(tr("No wins yet."), "$muted"))
        if skills := level.recent_skill:
            lines.append(Content.assemble(tr("Skill, game by game"), " ", sparkline(skills)))
        return join_lines(lines)

    def describe(self, binding: Binding) -> Binding:
        """Let the first recent game's key stand for them all, as in "1-5"."""
        count = len(self.recent_games)
        if binding.action == "review(0)" and count > 1:
            return replace(binding, key_display=f"1-{count}")
        return binding

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action, parameters:
            case "review", (int(index),):
                return index < len(self.recent_games)
            case "play", _:
                return not self.recent_games  # known at once, so an early Enter is not lost
            case "next_level", _:
                return len(self.title_by_mode) > 1
        return super().check_action(action, parameters)

    def action_next_level(self, direction: int) -> None:
        """Choose the next level (1) or the one before (-1), going round at the ends."""
        modes = list(self.title_by_mode)
        index = modes.index(self.chosen_mode) + direction
        self.action_choose_level(modes[index % len(modes)])

    def action_choose_level(self, mode: str) -> None:
        self.chosen_mode = mode
        self.redraw()

    async def action_review(self, index: int) -> None:
        await self.app.push_screen(ReviewScreen(self.recent_games[index]))

    async def action_play(self) -> None:
        await self.app.open(Request(MAIN_GAME.id))


def _recent_game(index: int, game: Search, width: int) -> Content:
    """Return the game's key and its label, as a link to its review. A long label wraps."""
    shortcut = f"{index + 1}  "
    label_lines = wrapped(saved_game_words.label(game), width - len(shortcut))
    label = ("\n" + " " * len(shortcut)).join(label_lines)
    return link(Content.assemble((shortcut, "bold $accent"), label), f"review({index})")
