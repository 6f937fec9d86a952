"""The question that comes before a solution is shown."""

from collections.abc import Awaitable, Callable

from textual.app import ComposeResult

from guess_tui.engine.language import tr, translatable
from guess_tui.games import solution_words
from guess_tui.tui.keys import key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.signs import CROSS, TICK, with_sign


class SolutionWarningScreen(Page):
    """Gives the warning, and calls `show_solution` only if the player says yes."""

    HELP = solution_words.HELP
    ANSWER_WORDS = (translatable("yes"), translatable("no"))
    BINDINGS = [key("y", "yes", translatable("Yes")), key("n", "no", translatable("No"))]

    def __init__(
        self, heading: list[str], warning: str, show_solution: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__()
        self._heading = heading
        self.warning = warning
        self.show_solution = show_solution

    def heading(self) -> list[str]:
        return self._heading

    def content(self) -> ComposeResult:
        yield Label(self.warning, id="message")
        yield Label(tr(solution_words.QUESTION), classes="question")
        yield ButtonRow(
            Button(with_sign(TICK, tr("Yes")), "yes"), Button(with_sign(CROSS, tr("No")), "no")
        )

    async def action_yes(self) -> None:
        with self.app.batch_update():  # so that the game does not flash by
            await self.app.action_back()
            await self.show_solution()

    async def action_no(self) -> None:
        await self.app.action_back()
