"""The first screen: the two main games, then the others."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.text import day_status
from guess_tui.games import catalogue
from guess_tui.games.request import Request
from guess_tui.tui.keys import key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.label import DOT, Label
from guess_tui.tui.widgets.menu_item import MenuItem
from guess_tui.tui.widgets.signs import NO, YES

ROWS_FOR_GAPS = 30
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
    HELP = "Choose a game with its letter, with the arrows and Enter, or with a click."
    BINDINGS = [
        *UP_AND_DOWN,
        *(key(item.key, f"choose('{item.id}')", item.title, bar=False) for item in catalogue.MENU),
        key("t", "app.switch_theme", "Light or dark"),
    ]

    def heading(self) -> list[str]:
        return ["guess-tui", "number games that show why they work"][: 1 if self.narrow else 2]

    def reload(self) -> None:
        self.unfinished = self.state.resume()
        self.news = {}
        for entry in catalogue.GAMES:
            if entry.daily_mode:
                record = self.state.record(entry.daily_mode)
                done = self.state.today() in record.days
                self.news[entry.item] = "✓ " * done + day_status(done, record.streak.current)

    def content(self) -> ComposeResult:
        first, second, *others = catalogue.MENU
        self.tiles = {item: Button("", f"choose('{item.id}')") for item in (first, second)}
        self.resume, *self.extras = (MenuItem(item, 18).add_class("airy") for item in others)
        yield Label(Content.styled(LOGO, "$primary"), id="logo")
        yield ButtonRow(*self.tiles.values(), id="tiles")
        yield self.resume
        yield from self.extras

    def first_focus(self) -> Widget:
        return next(iter(self.tiles.values()))

    def draw(self) -> None:
        for (item, tile), picture in zip(self.tiles.items(), PICTURES, strict=True):
            *_, title, about = item
            text = Content.assemble((f"{item.key}  ", "bold $accent"), (title, "bold"), "\n", about)
            tile.show(text if self.short or self.narrow else text + "\n\n" + picture)
        on_two_lines = self.room < 66
        self.sheet.set_class(on_two_lines and self.rows >= ROWS_FOR_GAPS, "gaps")
        for extra in self.extras:
            extra.draw(on_two_lines, self.news.get(extra.item, ""))
        self.resume.display = self.unfinished is not None
        if self.unfinished:
            words = catalogue.words_for(self.unfinished.game)
            self.resume.draw(on_two_lines, DOT.join([words.level, words.left()]))
        elif self.focused is self.resume:
            self.set_focus(self.first_focus())

    async def action_choose(self, command: str) -> None:
        await self.app.open(Request(command))
