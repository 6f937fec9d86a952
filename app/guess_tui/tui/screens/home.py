"""The first screen: a large button for each of the two main games, then a menu of the rest.

One line of the menu is for today's puzzles. It has a chip, which is a small button, for each
series: a kind of puzzle that is new every day. A series is known by its mode, which is the name
under which its games are saved. `app.has_keys` is False on a device that has only a touch screen.
"""

from dataclasses import replace

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.language import tr, translatable
from guess_tui.games import calendar_words, catalogue, saved_game_words
from guess_tui.games.calendar import DayStatus
from guess_tui.games.entry import MenuOption
from guess_tui.games.guessing.words import DAILY
from guess_tui.games.request import Request
from guess_tui.session import languages
from guess_tui.tui.keys import key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.controls import Button, ButtonRow, MenuItem, link, shortcut_prefix
from guess_tui.tui.widgets.label import Label, join_lines
from guess_tui.tui.widgets.rows import BORDER, wrapped
from guess_tui.tui.widgets.signs import CROSS, DAY_SIGNS, TICK

# Sizes that follow from home.tcss
LOGO_HEIGHT = 4  # with the gap below it
MAIN_GAMES_HEIGHT = 9  # the same, whether they have pictures or stand one above the other
ITEM_PADDING = 3
ROOMY_MARGINS = 28  # on both sides of a menu item together

MIN_TITLE_WIDTH = 18
ONE_LINE_FROM_WIDTH = 66  # for a menu item's title and its description
TODAY = MenuOption("today", "", translatable("Today's puzzles"))  # its chips have the keys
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
    HELP = translatable(
        "Choose a game. If you are new here, start with one of the first two.\n\nToday's puzzles"
        " change every day. ✓ means solved, ✗ means lost, and … means started."
    )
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
        if self.window_is_narrow:
            return ["guess-tui"]
        return ["guess-tui", tr("games about guessing numbers")]

    def reload(self) -> None:
        self.unfinished_round = self.state.resume()
        self.calendar = self.state.calendar()

    def content(self) -> ComposeResult:
        # The daily puzzle is a chip on today's line, and the calendar goes just under that line.
        options = (option for option in catalogue.MENU if option not in (DAILY, catalogue.CALENDAR))
        first_game, second_game, resume, *others = options
        self.main_buttons = {
            option: Button("", f"choose('{option.id}')") for option in (first_game, second_game)
        }
        self.menu_items = [
            MenuItem(option, MIN_TITLE_WIDTH, classes="home-item")
            for option in (resume, TODAY, catalogue.CALENDAR, *others, *self.EXTRA_OPTIONS)
        ]
        self.resume_item, self.today_item, self.calendar_item, *self.plain_items = self.menu_items
        self.today_item.action = "next_of_today"
        self.logo = Label(Content.styled(LOGO, "$primary"), id="logo")
        yield self.logo
        yield ButtonRow(*self.main_buttons.values(), id="main-games")
        yield from self.menu_items

    def describe(self, binding: Binding) -> Binding:
        """Name the language key after the next language, in words that its speakers can read."""
        if binding.action == "app.switch_language":
            return replace(binding, description=languages.name_of(languages.next_code()))
        return binding

    def first_focus(self) -> Widget:
        return next(iter(self.main_buttons.values()))

    @property
    def _items_have_two_lines(self) -> bool:
        return self.content_width < ONE_LINE_FROM_WIDTH

    @property
    def _item_width(self) -> int:
        """The columns that a menu item's text may use."""
        return self.content_width - ITEM_PADDING - (ROOMY_MARGINS if self.window_is_roomy else 0)

    def draw(self) -> None:
        self._line_up_descriptions()
        self._draw_resume_item()
        self.today_item.show(self._todays_line())
        self._draw_item(self.calendar_item, calendar_words.streak_sentence(self.calendar))
        for item in self.plain_items:
            self._draw_item(item)
        self._share_out_rows()
        self._draw_main_games()

    def _line_up_descriptions(self) -> None:
        """Give every title the same width, so that the descriptions start in one column."""
        longest_title = max(cell_len(tr(item.option.title)) for item in self.menu_items)
        for item in self.menu_items:
            item.title_width = max(MIN_TITLE_WIDTH, longest_title + 2)

    def _draw_item(self, item: MenuItem, description: str = "") -> None:
        """Draw an item with this description or its own, on one line if there is room."""
        description = description or tr(item.option.description)
        title_end = cell_len(shortcut_prefix(self, item.option)) + item.title_width
        is_too_long = title_end + cell_len(description) > self._item_width
        on_two_lines = self._items_have_two_lines or is_too_long
        item.draw(on_two_lines, description)
        item.styles.height = "auto" if on_two_lines else 1  # measuring it slows the start

    def _draw_resume_item(self) -> None:
        """Describe the unfinished game. If there is none, hide the item and unfocus it."""
        self.resume_item.display = self.unfinished_round is not None
        if self.unfinished_round:
            self._draw_item(self.resume_item, saved_game_words.label(self.unfinished_round.game))
        elif self.focused is self.resume_item:
            self.set_focus(self.first_focus())

    def _share_out_rows(self) -> None:
        """Show the logo, and gaps between the menu's items, if there is room for them.

        A touch screen that is held upright always has the gaps, so that a finger hits the right
        item. To make room for them, the main games may stand side by side.
        """
        items = sum(item.display for item in self.menu_items)
        menu_height = 2 * items if self._items_have_two_lines else items
        spare_rows = self.content_height - MAIN_GAMES_HEIGHT - menu_height
        self.logo.display = spare_rows >= LOGO_HEIGHT and not self.window_is_narrow
        if self.logo.display:
            spare_rows -= LOGO_HEIGHT
        gaps_fit = spare_rows >= items - 1
        needs_gaps = self.window_is_narrow and not self.window_is_short and not self.app.has_keys
        self.sheet.set_class(gaps_fit or needs_gaps, "gaps")
        self.sheet.set_class(needs_gaps and not gaps_fit, "side-by-side")

    def _draw_main_games(self) -> None:
        buttons = self.main_buttons.items()
        for (option, button), picture in zip(buttons, MAIN_GAME_PICTURES, strict=True):
            shortcut = (shortcut_prefix(self, option), "bold $accent")
            title = (tr(option.title), "bold")
            text = Content.assemble(shortcut, title, "\n", tr(option.description))
            picture_fits = not (self.window_is_short or self.window_is_narrow)
            button.show(text + "\n\n" + picture if picture_fits else text)
            is_side_by_side = self.sheet.has_class("side-by-side")
            button.styles.min_height = self._side_by_side_height() if is_side_by_side else 0

    def _side_by_side_height(self) -> int:
        """Return the height of the taller main game, so that both buttons can have it."""
        text_width = self.content_width // 2 - BORDER
        texts = (f"{tr(option.title)}\n{tr(option.description)}" for option in self.main_buttons)
        return BORDER + max(len(wrapped(text, text_width)) for text in texts)

    def _todays_line(self) -> Content:
        """Return the title "Today's puzzles", with the chips beside it or on a second line."""
        indent = " " * cell_len(shortcut_prefix(self, DAILY))  # where the other items have a key
        title = Content.assemble(
            indent, (set_cell_size(tr(TODAY.title), self.today_item.title_width), "bold")
        )
        chips = self._chips(padding=" ")
        if not self._items_have_two_lines and (title + chips).cell_length <= self._item_width:
            return title + chips
        if chips.cell_length > self._item_width:
            chips = self._chips(padding="")
        return join_lines([title, chips])

    def _chips(self, padding: str) -> Content:
        return Content(" ").join(self._chip(mode, padding) for mode in catalogue.SERIES)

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

    async def action_next_of_today(self) -> None:
        """Open the first of today's puzzles that can still be solved, or else the first of all."""
        modes = list(catalogue.SERIES)
        not_done = (mode for mode in modes if not self.calendar.is_done(mode, self.calendar.today))
        await self.action_today(next(not_done, modes[0]))

    async def action_choose(self, command: str) -> None:
        await self.app.open(Request(command))
