"""The end of a round: the result, and the offer of another."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.game import Game
from guess_tui.engine.language import tr
from guess_tui.engine.text import PLAY_AGAIN
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.label import CROSS, TICK, Label, signed


class Ending(VerticalGroup):
    def __init__(self, review: str, *extras: Widget) -> None:
        """`review` names the third button. The extras stand under the result."""
        super().__init__()
        self.headline = Label(id="headline")
        self.detail = Label(id="detail")
        self.extras = extras
        self.offer = Label(tr(PLAY_AGAIN), classes="question")
        self.review = Button(tr(review), "review")
        self.undo = Button(tr("Undo"), "undo")
        self.why = Button("", "why")
        self.why.display = False

    def compose(self) -> ComposeResult:
        yes, no = Button(signed(TICK, tr("Yes")), "again"), Button(signed(CROSS, tr("No")), "home")
        yield from (self.headline, self.detail, *self.extras, self.offer)
        yield ButtonRow(yes, no, self.review, self.undo, self.why)

    def draw(self, game: Game, headline: str, detail: str) -> None:
        """A round that cannot be reviewed has answers that clash, so it offers to go back."""
        self.headline.show(Content.styled(headline, "bold $success" if game.won else "bold"))
        self.detail.show_or_hide(detail)
        self.review.display, self.undo.display = game.can_review, not game.can_review
