"""Where a link leads whose day has not begun here."""

from textual.app import ComposeResult

from guess_tui.engine.language import later, tr
from guess_tui.session.state import NotYet
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.label import Label

TODAYS = later("Play today's")


class NotYetScreen(Page):
    HELP = later("A day's puzzles open at midnight, wherever you are.")
    BINDINGS = [key(f"{ENTER},space", "play", TODAYS, shown="Enter")]

    def __init__(self, not_yet: NotYet) -> None:
        super().__init__()
        self.not_yet = not_yet

    def heading(self) -> list[str]:
        return [tr("Not yet")]

    def content(self) -> ComposeResult:
        yield Label(str(self.not_yet), classes="question above")
        yield ButtonRow(Button(tr(TODAYS), "play", focusable=False).main())

    async def action_play(self) -> None:
        await self.app.open(self.not_yet.todays)
