"""The first screen: the two main games, then the others."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.text import day_status
from guess_tui.games import catalogue
from guess_tui.games.calendar import to_do
from guess_tui.games.request import Request
from guess_tui.tui.keys import key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.label import DOT, Label
from guess_tui.tui.widgets.menu_item import MenuItem, key_name
from guess_tui.tui.widgets.signs import NO, YES

TILE_ROWS = 9  # of the two main games, one above the other
LOGO = """\
┏━╸╻ ╻┏━╸┏━┓┏━┓┏━┓
┃╺┓┃ ┃┣╸ ┗━┓┗━┓ ╺┛
┗━┛┗━┛┗━╸┗━┛┗━┛ ╹ """
PICTURES = (  # one for each of the two main games
    Content.assemble(("1 ······", "$muted"), ("━━━?━━━", "bold $primary"), ("··· 100", "$muted")),
    Content("  ").join(
        Content.styled(*sign) for sign in (YES, NO, NO, YES, ("?", "bold $primary"))
    ),
)


class HomeScreen(Page):
    STYLES = "home.tcss"
    HELP = "Choose a game. The first two are the place to start."
    BINDINGS = [
        *UP_AND_DOWN,
        *(key(item.key, f"choose('{item.id}')", item.title, bar=False) for item in catalogue.MENU),
        key("t", "app.switch_theme", "Light or dark"),
    ]

    def heading(self) -> list[str]:
        return ["guess-tui", "number games that show why they work"][: 1 if self.narrow else 2]

    def reload(self) -> None:
        self.unfinished = self.state.resume()
        records = {mode: self.state.record(mode) for mode in catalogue.SERIES}
        left = [mode for mode, record in records.items() if self.state.today() not in record.days]
        self.news = {catalogue.CALENDAR: "✓ " * (not left) + to_do(left)}
        for entry in catalogue.GAMES:
            for mode, *_ in entry.series[:1]:
                done = mode not in left
                self.news[entry.item] = "✓ " * done + day_status(done, records[mode].streak.current)

    def content(self) -> ComposeResult:
        first, second, *others = catalogue.MENU
        self.tiles = {item: Button("", f"choose('{item.id}')") for item in (first, second)}
        self.resume, *self.extras = (MenuItem(item, 18, "airy") for item in others)
        yield Label(Content.styled(LOGO, "$primary"), id="logo")
        yield ButtonRow(*self.tiles.values(), id="tiles")
        yield self.resume
        yield from self.extras

    def first_focus(self) -> Widget:
        return next(iter(self.tiles.values()))

    def draw(self) -> None:
        for (item, tile), picture in zip(self.tiles.items(), PICTURES, strict=True):
            *_, title, about = item
            text = Content.assemble(
                (key_name(self, item), "bold $accent"), (title, "bold"), "\n", about
            )
            tile.show(text if self.short or self.narrow else text + "\n\n" + picture)
        on_two_lines = self.room < 66
        self.sheet.set_class(
            on_two_lines and self.rows >= TILE_ROWS + 3 * (len(self.extras) + 1), "gaps"
        )
        for extra in self.extras:
            extra.draw(on_two_lines, self.news.get(extra.item, ""))
            extra.styles.height = "auto" if on_two_lines else 1  # measuring it slows the start
        self.resume.display = self.unfinished is not None
        if self.unfinished:
            words = catalogue.words_for(self.unfinished.game)
            self.resume.draw(on_two_lines, DOT.join([words.level, words.left()]))
        elif self.focused is self.resume:
            self.set_focus(self.first_focus())

    async def action_choose(self, command: str) -> None:
        await self.app.open(Request(command))
