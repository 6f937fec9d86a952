"""The guesses so far, with the latest kept in view."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from guess_tui.core.span import Answer, Turn
from guess_tui.tui.widgets.label import Label, lines

SIGNS = {
    Answer.HIGHER: ("▲", "$primary"),
    Answer.LOWER: ("▼", "$accent"),
    Answer.CORRECT: ("✓", "$success"),
}
WASTED = ("✗", "$error")


class TurnLog(VerticalScroll, can_focus=False):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.border_title = title
        self.text = Label()

    def compose(self) -> ComposeResult:
        yield self.text

    def draw(self, entries: Sequence[tuple[Turn, str, str]], when_empty: str) -> None:
        """Each entry is a turn, what happened in it, and a remark."""
        widest = max((len(event) for _, event, _ in entries), default=0)
        rows = []
        for turn, event, remark in entries:
            sign, colour = SIGNS[turn.answer] if turn.guess in turn.before else WASTED
            rows.append(
                Content.assemble(
                    (f"{turn.number:2}  ", "$muted"),
                    (event.ljust(widest + 3), "bold" if turn is entries[-1][0] else ""),
                    (f"{sign} {remark}", colour),
                )
            )
        self.text.show(lines(rows) if rows else Content.styled(when_empty, "$muted"))
        self.scroll_end(animate=False)
