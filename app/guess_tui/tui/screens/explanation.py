"""The screen that explains why a game works."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.content import Content

from guess_tui.engine.language import translatable
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.label import Label


class ExplanationScreen(Page):
    """Any picture, then the conclusion to draw from it, then paragraphs of text."""

    HELP = translatable("This page explains the game. Go back when you have read it.")

    def __init__(
        self,
        heading: list[str],
        paragraphs: Sequence[str],
        draw_picture: Callable[[int], Content] | None = None,  # given the width
        conclusion: str = "",
    ) -> None:
        super().__init__()
        self._heading = heading
        self.paragraphs = paragraphs
        self.draw_picture = draw_picture
        self.conclusion = conclusion

    def heading(self) -> list[str]:
        return self._heading

    def content(self) -> ComposeResult:
        self.picture = Label(id="picture")
        if self.draw_picture:
            yield self.picture
        if self.conclusion:
            yield Label(self.conclusion, classes="question")
        yield Label("\n\n".join(self.paragraphs), id="lesson")

    def draw(self) -> None:
        if self.draw_picture:
            self.picture.show(self.draw_picture(self.content_width))
