"""The end of a round: the result, and the offer of another."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.game import Game
from guess_tui.engine.language import tr
from guess_tui.engine.text import PLAY_AGAIN
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.signs import CROSS, TICK, with_sign


class Ending(VerticalGroup):
    """The result, then any extra widgets, then "Play again?" with its buttons."""

    def __init__(self, review_label: str, *extras: Widget) -> None:
        super().__init__()
        self.headline = Label(id="headline")
        self.detail = Label(id="detail")
        self.extras = extras
        self.offer = Label(tr(PLAY_AGAIN), classes="question")
        self.review_button = Button(tr(review_label), "review")
        self.undo_button = Button(tr("Undo"), "undo")
        self.why_button = Button("", "why")
        self.why_button.display = False  # a screen that has an explanation names it and shows it

    def compose(self) -> ComposeResult:
        yes = Button(with_sign(TICK, tr("Yes")), "again")
        no = Button(with_sign(CROSS, tr("No")), "home")
        yield from (self.headline, self.detail, *self.extras, self.offer)
        yield ButtonRow(yes, no, self.review_button, self.undo_button, self.why_button)

    def draw(self, game: Game, headline: str, detail: str) -> None:
        """Show the result of a finished game."""
        self.headline.show(Content.styled(headline, "bold $success" if game.won else "bold"))
        self.detail.show_or_hide(detail)
        # A game that cannot be reviewed ended with answers that clash, so one can be taken back.
        self.review_button.display = game.can_review
        self.undo_button.display = not game.can_review
