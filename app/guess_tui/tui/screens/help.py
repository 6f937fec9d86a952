"""Help for the screen underneath: its own text, and every key that works there."""

from textual.app import ComposeResult
from textual.content import Content

from guess_tui.engine.language import tr
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.clickable import Clickable, link
from guess_tui.tui.widgets.key_bar import described_keys
from guess_tui.tui.widgets.label import Label, lines


class HelpScreen(Page):
    def __init__(self, subject: Page) -> None:
        super().__init__()
        self.subject = subject
        own, general = described_keys(subject)
        self.key_list = [key for key in own + general if key.action != "app.help"]

    def heading(self) -> list[str]:
        return [tr("Help"), self.subject.heading()[0]]

    def content(self) -> ComposeResult:
        yield Label(self.subject.help(), id="lesson")
        yield Clickable(lines(map(self._row, range(len(self.key_list)))), id="keys")

    def _row(self, place: int) -> Content:
        key = self.key_list[place]
        name = f"{key.key_display:>7}" if self.app.has_keys else "▸"
        row = Content.assemble((f"{name}  ", "bold $accent"), key.description)
        return link(row, f"use({place})")

    async def action_use(self, place: int) -> None:
        """A click on a key does what the key would, so that the mouse alone can do everything."""
        await self.app.action_back()
        await self.app.run_action(self.key_list[place].action, self.subject)
