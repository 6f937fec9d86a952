"""The choice of level, with the honest odds of each."""

from textual.app import ComposeResult
from textual.widget import Widget

from guess_tui.engine.language import tr
from guess_tui.games.guessing import words
from guess_tui.games.request import Request
from guess_tui.tui.keys import key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.screens.custom import CustomScreen
from guess_tui.tui.widgets.controls import MenuItem
from guess_tui.tui.widgets.label import Label


class DifficultyScreen(Page):
    HELP = words.DIFFICULTY_HELP
    LEAVES_A_CHOICE = True
    BINDINGS = [
        *UP_AND_DOWN,
        *(key(item.key, f"choose('{item.id}')", item.title) for item in words.level_options()),
    ]

    def __init__(self, request: Request) -> None:
        super().__init__()
        self.request = request

    def heading(self) -> list[str]:
        return [tr(words.GUESS.title)]

    def content(self) -> ComposeResult:
        self.items = [
            MenuItem(item, title_width=10, classes="boxed") for item in words.level_options()
        ]
        yield Label(tr(words.CHOOSE_DIFFICULTY), classes="question above")
        yield from self.items

    def first_focus(self) -> Widget:
        return self.items[0]

    def draw(self) -> None:
        for item in self.items:
            item.draw(on_two_lines=self.room < 72)

    async def action_choose(self, difficulty: str) -> None:
        if difficulty == words.CUSTOM.id:
            await self.app.push_screen(CustomScreen(self.request))
        else:
            await self.app.open(self.request._replace(difficulty=difficulty))
