"""The choice of a level of Guess my number, such as Easy or Hard."""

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

TITLE_WIDTH = 10
ONE_LINE_FROM_WIDTH = 72  # for a level's title and its description


class DifficultyScreen(Page):
    """A menu of levels. The chosen one is added to `request`, which then opens the game.

    The request may already have a seed, which is a text that decides the secret.
    """

    HELP = words.DIFFICULTY_HELP
    IS_A_CHOOSER = True  # so the app keeps the request, in case the player leaves and comes back
    BINDINGS = [
        *UP_AND_DOWN,
        *(key(level.key, f"choose('{level.id}')", level.title) for level in words.level_options()),
    ]

    def __init__(self, request: Request) -> None:
        super().__init__()
        self.request = request

    def heading(self) -> list[str]:
        return [tr(words.GUESS.title)]

    def content(self) -> ComposeResult:
        self.menu_items = [
            MenuItem(level, TITLE_WIDTH, classes="boxed") for level in words.level_options()
        ]
        yield Label(tr(words.CHOOSE_DIFFICULTY), classes="question above")
        yield from self.menu_items

    def first_focus(self) -> Widget:
        return self.menu_items[0]

    def draw(self) -> None:
        for item in self.menu_items:
            item.draw(on_two_lines=self.content_width < ONE_LINE_FROM_WIDTH)

    async def action_choose(self, difficulty: str) -> None:
        if difficulty == words.CUSTOM.id:
            await self.app.push_screen(CustomScreen(self.request))
        else:
            await self.app.open(self.request._replace(difficulty=difficulty))
