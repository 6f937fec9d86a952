"""How the program knew: the working as a table, and the idea behind it."""

from collections.abc import Collection, Sequence

from textual.app import ComposeResult
from textual.content import Content

from guess_tui.tui.page import Page
from guess_tui.tui.widgets.label import Label, lines
from guess_tui.wording import trick as words


class ExplanationScreen(Page):
    HELP = "This is how the game works. Go back to play again."

    def __init__(
        self,
        game_title: str,
        lesson: Sequence[str],
        working: Sequence[Sequence[str]] = (),
        conclusion: str = "",
        stressed: Collection[int] = (),
    ) -> None:
        """`working` is a table's rows, and `stressed` are the columns that matter in it."""
        super().__init__()
        self.game_title = game_title
        self.lesson = lesson
        self.working = working
        self.conclusion = conclusion
        self.stressed = stressed

    def heading(self) -> list[str]:
        return [self.game_title, words.HOW]

    def content(self) -> ComposeResult:
        self.table = Label(id="working")
        if self.working:
            yield self.table
            yield Label(self.conclusion, classes="question")
        yield Label("\n\n".join(self.lesson), id="lesson")

    def draw(self) -> None:
        rows = [
            [Content.styled(text, self._style(column)) for column, text in enumerate(row)]
            for row in self.working
        ]
        table = _aligned(rows)
        if any(row.cell_length > self.room for row in table):
            table = _aligned(list(zip(*rows, strict=True)))  # a row for each card instead
        self.table.show(lines(table))

    def _style(self, column: int) -> str:
        return "$muted" if column == 0 else "bold $accent" if column in self.stressed else ""


def _aligned(rows: Sequence[Sequence[Content]]) -> list[Content]:
    widths = [max(3, *(cell.cell_length for cell in column)) for column in zip(*rows, strict=True)]
    return [
        Content("  ").join(cell.right(width) for cell, width in zip(row, widths, strict=True))
        for row in rows
    ]
