"""The first screen: the two main games, then the others."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.language import tr, translatable
from guess_tui.games import catalogue
from guess_tui.games.calendar import DayStatus
from guess_tui.games.entry import MenuOption
from guess_tui.games.guessing.words import DAILY
from guess_tui.games.request import Request
from guess_tui.session import languages
from guess_tui.tui.keys import key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.controls import Button, ButtonRow, MenuItem, key_name, link
from guess_tui.tui.widgets.label import CROSS, DOT, STANDING_SIGNS, TICK, Label, lines

TILE_ROWS = 9  # of the two main games, one above the other
TITLES, AIRY = 18, 28  # columns: of a title, and of the margins in a large window
IN_TODAYS_LINE = (DAILY, catalogue.CALENDAR)  # which share one line
LOGO = """\
┏━╸╻ ╻┏━╸┏━┓┏━┓┏━┓
┃╺┓┃ ┃┣╸ ┗━┓┗━┓ ╺┛
┗━┛┗━┛┗━╸┗━┛┗━┛ ╹ """
PICTURES = (  # one for each of the two main games
    Content.assemble(("1 ······", "$muted"), ("━━━?━━━", "bold $primary"), ("··· 100", "$muted")),
    Content("  ").join(
        Content.styled(*sign) for sign in (TICK, CROSS, CROSS, TICK, ("?", "bold $primary"))
    ),
)


class HomeScreen(Page):
    STYLES = "home.tcss"
    HELP = translatable("Choose a game. The first two are the place to start.")
    EXTRAS: tuple[MenuOption, ...] = ()  # further lines, for which a subclass also binds the keys
    BINDINGS = [
        *UP_AND_DOWN,
        *(key(item.key, f"choose('{item.id}')", item.title, bar=False) for item in catalogue.MENU),
        *(
            key(str(place), f"today('{mode}')", series.title, bar=False)
            for place, (mode, series) in enumerate(catalogue.SERIES.items(), start=1)
        ),
        key("t", "app.switch_theme", translatable("Light or dark")),
        key("f2", "app.switch_language", translatable("Language"), shown="F2"),
    ]

    def heading(self) -> list[str]:
        return ["guess-tui", tr("number games that show why they work")][: 1 if self.narrow else 2]

    def reload(self) -> None:
        self.unfinished = self.state.resume()
        self.calendar = self.state.calendar()

    def content(self) -> ComposeResult:
        first, second, *others = (item for item in catalogue.MENU if item not in IN_TODAYS_LINE)
        others[1:1] = [catalogue.CALENDAR]
        self.tiles = {item: Button("", f"choose('{item.id}')") for item in (first, second)}
        rows = [MenuItem(item, TITLES, "airy") for item in (*others, *self.EXTRAS)]
        self.resume, self.today, *self.extras = rows
        yield Label(Content.styled(LOGO, "$primary"), id="logo")
        yield ButtonRow(*self.tiles.values(), id="tiles")
        yield from rows

    def describe(self, binding: Binding) -> Binding:
        if binding.action == "app.switch_language":  # in words that its speakers can read
            return replace(binding, description=languages.name_of(languages.following()))
        return binding

    def first_focus(self) -> Widget:
        return next(iter(self.tiles.values()))

    def draw(self) -> None:
        for (item, tile), picture in zip(self.tiles.items(), PICTURES, strict=True):
            title, about = tr(item.title), tr(item.description)
            text = Content.assemble(
                (key_name(self, item), "bold $accent"), (title, "bold"), "\n", about
            )
            tile.show(text if self.short or self.narrow else text + "\n\n" + picture)
        on_two_lines = self.room < 66
        titles = max(TITLES, *(len(tr(row.item.title)) + 2 for row in self.extras))
        for row in (self.resume, self.today, *self.extras):
            row.title_width = titles
        self.sheet.set_class(
            on_two_lines and self.rows >= TILE_ROWS + 3 * (len(self.extras) + 2), "gaps"
        )
        for extra in self.extras:
            extra.draw(on_two_lines)
            extra.styles.height = "auto" if on_two_lines else 1  # measuring it slows the start
        self.today.show(self._todays_line())
        self.resume.display = self.unfinished is not None
        if self.unfinished:
            words = catalogue.words_for(self.unfinished.game)
            self.resume.draw(on_two_lines, DOT.join([words.level, words.meters_text()]))
        elif self.focused is self.resume:
            self.set_focus(self.first_focus())

    def _todays_line(self) -> Content:
        """A click beside the puzzles opens the calendar."""
        streak = max(self.calendar.streak(mode).current for mode in catalogue.SERIES)
        note = tr("streak {days}", days=streak) if streak else tr("Try one!")
        name = Content.assemble((tr("Today"), "bold"), (f"  {note} ", "$muted"))
        start = Content.styled(key_name(self, catalogue.CALENDAR), "bold $accent")
        padded = start + name.extend_right(max(0, self.today.title_width - name.cell_length))
        more = Content.styled(f" {tr(catalogue.CALENDAR.title)} ›", "$muted")
        room = self.room - (AIRY if self.roomy else 0) - 3
        for padding in (" ", ""):
            chips = Content(" ").join(self._chip(mode, padding) for mode in catalogue.SERIES)
            if (line := padded + chips + more).cell_length <= room:
                return line
            if self.narrow and chips.cell_length <= room:
                break
        return lines([start + name + more, chips])

    def _chip(self, mode: str, padding: str) -> Content:
        standing = self.calendar.status(mode, self.calendar.today)
        place = f"{list(catalogue.SERIES).index(mode) + 1} " * self.app.has_keys
        sign, colour = STANDING_SIGNS[standing]
        mark = "" if standing is DayStatus.UNTRIED else (f" {sign}", colour)
        title = tr(catalogue.SERIES[mode].title)
        chip = Content.assemble(padding, (place, "bold $accent"), title, mark, padding)
        return link(chip.stylize_before("on $panel"), f"today('{mode}')")

    async def action_today(self, mode: str) -> None:
        await self.app.open(catalogue.SERIES[mode].request._replace(date=self.state.today()))

    async def action_choose(self, command: str) -> None:
        await self.app.open(Request(command))
