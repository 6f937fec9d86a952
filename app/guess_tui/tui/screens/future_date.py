"""The screen for a puzzle whose day has not begun."""

from textual.app import ComposeResult

from guess_tui.engine.language import tr, translatable
from guess_tui.session.state import FutureDateError
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.label import Label

PLAY_TODAYS = translatable("Play today's puzzle")


class FutureDateScreen(Page):
    """Says that the puzzle is not open yet, and offers today's in its place."""

    HELP = translatable(
        "This puzzle is for a day that has not started yet. It opens at midnight,"
        " when that day starts on your clock."
    )
    BINDINGS = [key(f"{ENTER},space", "play", PLAY_TODAYS, shown="Enter")]

    def __init__(self, error: FutureDateError) -> None:
        super().__init__()
        self.error = error

    def heading(self) -> list[str]:
        return [tr("Not open yet")]

    def content(self) -> ComposeResult:
        yield Label(str(self.error), classes="question above")
        yield ButtonRow(Button(tr(PLAY_TODAYS), "play", focusable=False).as_default())

    async def action_play(self) -> None:
        await self.app.open(self.error.request_for_today)
