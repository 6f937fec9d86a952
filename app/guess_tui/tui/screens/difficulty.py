"""The choice of level, with the honest odds of each."""

from textual.app import ComposeResult
from textual.widget import Widget

from guess_tui.core.levels import DIFFICULTIES
from guess_tui.tui.keys import key
from guess_tui.tui.screens.guessing import GuessingScreen
from guess_tui.tui.screens.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.menu_item import MenuItem
from guess_tui.wording import menu


class DifficultyScreen(Page):
    HELP = (
        "Best play always guesses the middle of the numbers that are left. The odds say how often"
        " even that wins, so a loss on Hard need not be your fault.\n\n"
        "On Expert I have not fixed my number. I always keep the larger side, and never lie."
        " Only sound play wins, and it always does."
    )
    BINDINGS = [
        *UP_AND_DOWN,
        *(key(entry.key, f"choose('{entry.command}')", entry.title) for entry in menu.DIFFICULTIES),
    ]

    def heading(self) -> list[str]:
        return [menu.GUESS.title]

    def content(self) -> ComposeResult:
        self.items = [MenuItem(entry, title_width=10) for entry in menu.DIFFICULTIES]
        yield Label(menu.CHOOSE_DIFFICULTY, classes="question")
        yield from self.items

    def first_focus(self) -> Widget:
        return self.items[0]

    def draw(self) -> None:
        for item in self.items:
            item.draw(on_two_lines=self.room < 72)

    async def action_choose(self, name: str) -> None:
        if level := DIFFICULTIES.get(name):
            await self.app.switch_screen(GuessingScreen(self.state.start_guessing(level)))
        else:
            from guess_tui.tui.screens.custom import CustomScreen

            await self.app.push_screen(CustomScreen())
