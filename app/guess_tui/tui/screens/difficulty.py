"""The choice of level, with the honest odds of each."""

from textual.app import ComposeResult
from textual.widget import Widget

from guess_tui.engine.request import Request
from guess_tui.games import menu
from guess_tui.games.choices import CUSTOM, DIFFICULTIES
from guess_tui.games.guessing import words as guessing
from guess_tui.tui.keys import key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.stage import Place
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.menu_item import MenuItem


class DifficultyScreen(Page):
    HELP = (
        "Best play always guesses the middle of the numbers that are left. The odds say how often"
        " even that wins, so a loss on Hard need not be your fault.\n\n"
        "On Expert I have not fixed my number. I always keep the larger side, and never lie."
        " Only sound play wins, and it always does."
    )
    LEAVES_A_CHOICE = True
    BINDINGS = [
        *UP_AND_DOWN,
        *(key(item.key, f"choose('{item.id}')", item.name.title) for item in DIFFICULTIES),
    ]

    def __init__(self, request: Request) -> None:
        super().__init__()
        self.request = request

    def heading(self) -> list[str]:
        return [menu.GUESS.title]

    def content(self) -> ComposeResult:
        self.items = [MenuItem(item, title_width=10).add_class("boxed") for item in DIFFICULTIES]
        yield Label(guessing.CHOOSE_DIFFICULTY, classes="question above")
        yield from self.items

    def first_focus(self) -> Widget:
        return self.items[0]

    def draw(self) -> None:
        for item in self.items:
            item.draw(on_two_lines=self.room < 72)

    async def action_choose(self, difficulty: str) -> None:
        if difficulty == CUSTOM.id:
            await self.stage.visit(Place.CUSTOM, self.request)
        else:
            await self.stage.open(self.request._replace(difficulty=difficulty))
