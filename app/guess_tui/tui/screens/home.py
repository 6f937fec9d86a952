"""The first screen: a large button for each of the two main games, then a menu of the rest.

One line of the menu is for today's puzzles. It has a chip, which is a small button, for each.
"""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.language import tr, translatable
from guess_tui.games import catalogue, saved_game_words
from guess_tui.games.calendar import DayStatus
from guess_tui.games.entry import MenuOption
from guess_tui.games.guessing.words import DAILY
from guess_tui.games.request import Request
from guess_tui.session import languages
from guess_tui.tui.keys import key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.controls import Button, ButtonRow, MenuItem, link, shortcut_prefix
from guess_tui.tui.widgets.label import Label, join_lines
from guess_tui.tui.widgets.signs import CROSS, DAY_SIGNS, TICK

# Sizes that follow from home.tcss
STACKED_MAIN_GAMES_HEIGHT = 9
SPACED_ITEM_HEIGHT = 3  # a menu item on two lines, and a gap
ITEM_PADDING = 3
ROOMY_MARGINS = 28  # on both sides of a menu item together

MIN_TITLE_WIDTH = 18
ONE_LINE_FROM_WIDTH = 66  # for a menu item's title and its description
IN_TODAYS_LINE = (DAILY, catalogue.CALENDAR)  # these options share one line
LOGO = """\
┏━╸╻ ╻┏━╸┏━┓┏━┓┏━┓
┃╺┓┃ ┃┣╸ ┗━┓┗━┓ ╺┛
┗━┛┗━┛┗━╸┗━┛┗━┛ ╹ """
MAIN_GAME_PICTURES = (
    Content.assemble(("1 ······", "$muted"), ("━━━?━━━", "bold $primary"), ("··· 100", "$muted")),
    Content("  ").join(
        Content.styled(*sign) for sign in (TICK, CROSS, CROSS, TICK, ("?", "bold $primary"))
    ),
)


class HomeScreen(Page):
    """The menu of everything, which lies at the bottom of the stack of screens."""

    STYLES = "home.tcss"
    HELP = translatable("Choose a game. The first two are the place to start.")
    EXTRA_OPTIONS: tuple[MenuOption, ...] = ()  # a subclass that adds any also binds their keys
    BINDINGS = [
        *UP_AND_DOWN,
        *(
            key(option.key, f"choose('{option.id}')", option.title, in_bar=False)
            for option in catalogue.MENU
        ),
        *(
            key(str(number), f"today('{mode}')", series.title, in_bar=False)
            for number, (mode, series) in enumerate(catalogue.SERIES.items(), start=1)
        ),
        key("t", "app.switch_theme", translatable("Light or dark")),
        key("f2", "app.switch_language", translatable("Language"), shown="F2"),
    ]

    def heading(self) -> list[str]:
        if self.narrow:
            return ["guess-tui"]
        return ["guess-tui", tr("number games that show why they work")]

    def reload(self) -> None:
        self.unfinished_round = self.state.resume()
        self.calendar = self.state.calendar()

    def content(self) -> ComposeResult:
        options = (option for option in catalogue.MENU if option not in IN_TODAYS_LINE)
        first_game, second_game, resume, *others = options
        self.main_buttons = {
            option: Button("", f"choose('{option.id}')") for option in (first_game, second_game)
        }
        self.menu_items = [
            MenuItem(option, MIN_TITLE_WIDTH, classes="home-item")
            for option in (resume, catalogue.CALENDAR, *others, *self.EXTRA_OPTIONS)
        ]
        self.resume_item, self.today_item, *self.plain_items = self.menu_items
        yield Label(Content.styled(LOGO, "$primary"), id="logo")
        yield ButtonRow(*self.main_buttons.values(), id="main-games")
        yield from self.menu_items

    def describe(self, binding: Binding) -> Binding:
        """Name the language key after the next language, in words that its speakers can read."""
        if binding.action == "app.switch_language":
            return replace(binding, description=languages.name_of(languages.next_code()))
        return binding

    def first_focus(self) -> Widget:
        return next(iter(self.main_buttons.values()))

    def draw(self) -> None:
        on_two_lines = self.content_width < ONE_LINE_FROM_WIDTH
        self._draw_main_games()
        self._lay_out_menu(on_two_lines)
        for item in self.plain_items:
            item.draw(on_two_lines)
            item.styles.height = "auto" if on_two_lines else 1  # measuring it slows the start
        self.today_item.show(self._todays_line())
        self._draw_resume_item(on_two_lines)

    def _draw_main_games(self) -> None:
        buttons = self.main_buttons.items()
        for (option, button), picture in zip(buttons, MAIN_GAME_PICTURES, strict=True):
            shortcut = (shortcut_prefix(self, option), "bold $accent")
            title = (tr(option.title), "bold")
            text = Content.assemble(shortcut, title, "\n", tr(option.description))
            button.show(text if self.short or self.narrow else text + "\n\n" + picture)

    def _lay_out_menu(self, on_two_lines: bool) -> None:
        """Line up the descriptions, and put gaps between items of two lines if there is room."""
        longest_title = max(len(tr(item.option.title)) for item in self.plain_items)
        for item in self.menu_items:
            item.title_width = max(MIN_TITLE_WIDTH, longest_title + 2)
        height_with_gaps = STACKED_MAIN_GAMES_HEIGHT + SPACED_ITEM_HEIGHT * len(self.menu_items)
        self.sheet.set_class(on_two_lines and self.content_height >= height_with_gaps, "gaps")

    def _draw_resume_item(self, on_two_lines: bool) -> None:
        """Describe the unfinished game. If there is none, hide the item and unfocus it."""
        self.resume_item.display = self.unfinished_round is not None
        if self.unfinished_round:
            self.resume_item.draw(on_two_lines, saved_game_words.label(self.unfinished_round.game))
        elif self.focused is self.resume_item:
            self.set_focus(self.first_focus())

    def _todays_line(self) -> Content:
        """Return "Today" with the best streak, the chips, and a pointer to the calendar.

        It is one line if that fits, with padded chips or else tight ones. Otherwise the chips go on
        a second line. A click anywhere but on a chip opens the calendar.
        """
        streak = max(self.calendar.streak(mode).current for mode in catalogue.SERIES)
        note = tr("streak {days}", days=streak) if streak else tr("Try one!")
        shortcut = Content.styled(shortcut_prefix(self, catalogue.CALENDAR), "bold $accent")
        title = Content.assemble((tr("Today"), "bold"), (f"  {note} ", "$muted"))
        padded_title = title.extend_right(max(0, self.today_item.title_width - title.cell_length))
        to_calendar = Content.styled(f" {tr(catalogue.CALENDAR.title)} ›", "$muted")
        width = self.content_width - ITEM_PADDING - (ROOMY_MARGINS if self.roomy else 0)
        for padding in (" ", ""):
            chips = Content(" ").join(self._chip(mode, padding) for mode in catalogue.SERIES)
            one_line = shortcut + padded_title + chips + to_calendar
            if one_line.cell_length <= width:
                return one_line
            if self.narrow and chips.cell_length <= width:
                break  # on a phone, wide chips matter more than saving a line
        return join_lines([shortcut + title + to_calendar, chips])

    def _chip(self, mode: str, padding: str) -> Content:
        """Return a link to one of today's puzzles: its key, its title, and how it went."""
        number = list(catalogue.SERIES).index(mode) + 1
        shortcut = f"{number} " if self.app.has_keys else ""
        title = tr(catalogue.SERIES[mode].title)
        status = self.calendar.status(mode, self.calendar.today)
        sign = DAY_SIGNS[status]
        result = "" if status is DayStatus.UNTRIED else (f" {sign.text}", sign.style)
        chip = Content.assemble(padding, (shortcut, "bold $accent"), title, result, padding)
        return link(chip.stylize_before("on $panel"), f"today('{mode}')")

    async def action_today(self, mode: str) -> None:
        """Open today's puzzle of this series."""
        await self.app.open(catalogue.SERIES[mode].request._replace(date=self.state.today()))

    async def action_choose(self, command: str) -> None:
        await self.app.open(Request(command))
