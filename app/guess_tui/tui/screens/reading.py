"""The screens that are only read: help, why a game works, and a day that has not begun."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.content import Content

from guess_tui.engine.language import tr, translatable
from guess_tui.session.state import FutureDateError
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.controls import Button, ButtonRow, Clickable, link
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


class ExplanationScreen(Page):
    HELP = translatable("This is how the game works. Go back to play again.")

    def __init__(
        self,
        names: list[str],
        lesson: Sequence[str],
        picture: Callable[[int], Content] | None = None,
        conclusion: str = "",
    ) -> None:
        """`picture` draws itself at the width that it is given."""
        super().__init__()
        self.names, self.lesson = names, lesson
        self.picture, self.conclusion = picture, conclusion

    def heading(self) -> list[str]:
        return self.names

    def content(self) -> ComposeResult:
        self.drawing = Label(id="working")
        if self.picture:
            yield self.drawing
        if self.conclusion:
            yield Label(self.conclusion, classes="question")
        yield Label("\n\n".join(self.lesson), id="lesson")

    def draw(self) -> None:
        if self.picture:
            self.drawing.show(self.picture(self.room))


PLAY_TODAYS = translatable("Play today's")


class FutureDateScreen(Page):
    HELP = translatable("A day's puzzles open at midnight, wherever you are.")
    BINDINGS = [key(f"{ENTER},space", "play", PLAY_TODAYS, shown="Enter")]

    def __init__(self, not_yet: FutureDateError) -> None:
        super().__init__()
        self.not_yet = not_yet

    def heading(self) -> list[str]:
        return [tr("Not yet")]

    def content(self) -> ComposeResult:
        yield Label(str(self.not_yet), classes="question above")
        yield ButtonRow(Button(tr(PLAY_TODAYS), "play", focusable=False).main())

    async def action_play(self) -> None:
        await self.app.open(self.not_yet.todays)
