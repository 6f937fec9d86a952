"""Why a game works: a picture, and the idea behind it."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.content import Content

from guess_tui.engine.language import later
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.label import Label


class ExplanationScreen(Page):
    HELP = later("This is how the game works. Go back to play again.")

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
