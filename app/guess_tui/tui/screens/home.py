"""The first screen: the two main games, then the others."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from guess_tui.state import Request
from guess_tui.tui.keys import key
from guess_tui.tui.screens.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.label import DOT, Label
from guess_tui.tui.widgets.menu_item import MenuItem
from guess_tui.wording import guessing, menu

LOGO = """\
┏━╸╻ ╻┏━╸┏━┓┏━┓┏━┓
┃╺┓┃ ┃┣╸ ┗━┓┗━┓ ╺┛
┗━┛┗━┛┗━╸┗━┛┗━┛ ╹ """
PICTURES = {
    menu.GUESS: Content.assemble(
        ("1 ······", "$muted"), ("━━━?━━━", "bold $primary"), ("··· 100", "$muted")
    ),
    menu.MAGIC: Content.assemble(
        ("16", "bold $primary"), ("  8  4  ", "$muted"), ("2  1", "bold $primary")
    ),
}


class HomeScreen(Page):
    HELP = "Choose a game with its letter, with the arrows and Enter, or with a click."
    BINDINGS = [
        *UP_AND_DOWN,
        *(
            key(entry.key, f"choose('{entry.command}')", entry.title, bar=False)
            for entry in (*menu.MAIN_GAMES, menu.RESUME, *menu.EXTRAS)
        ),
        key("t", "app.switch_theme", "Light or dark"),
    ]

    def heading(self) -> list[str]:
        return ["guess-tui", "number games that show why they work"][: 1 if self.narrow else 2]

    def content(self) -> ComposeResult:
        self.tiles = {
            entry: Button("", f"choose('{entry.command}')", id=entry.command)
            for entry in menu.MAIN_GAMES
        }
        self.resume = MenuItem(menu.RESUME, title_width=18)
        self.extras = [MenuItem(entry, title_width=18) for entry in menu.EXTRAS]
        yield Label(Content.styled(LOGO, "$primary"), id="logo")
        yield ButtonRow(*self.tiles.values(), id="tiles")
        yield self.resume
        yield from self.extras

    def first_focus(self) -> Widget:
        return self.tiles[menu.GUESS]

    def draw(self) -> None:
        for entry, tile in self.tiles.items():
            text = Content.assemble(
                (f"{entry.key}  ", "bold $accent"), (entry.title, "bold"), "\n", entry.about
            )
            tile.show(text if self.short or self.narrow else text + "\n\n" + PICTURES[entry])
        on_two_lines = self.room < 66
        for item in self.extras:
            item.draw(on_two_lines)
        unfinished = self.state.resume()
        self.resume.display = unfinished is not None
        if unfinished:
            game = unfinished.game
            self.resume.draw(on_two_lines, DOT.join([game.mode.title(), guessing.lives(game)]))
        elif self.focused is self.resume:
            self.set_focus(self.first_focus())

    async def action_choose(self, command: str) -> None:
        await self.guess_app.open(Request(command))
