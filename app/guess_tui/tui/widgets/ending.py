"""The end of a round: the result, and the offer of another."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content

from guess_tui.engine.game import Game
from guess_tui.engine.language import tr
from guess_tui.engine.text import PLAY_AGAIN
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.signs import CROSS, TICK, with_sign


def yes_and_no() -> list[Button]:
    """Return the two answers to "Play again?"."""
    return [
        Button(with_sign(TICK, tr("Yes")), "again"),
        Button(with_sign(CROSS, tr("No")), "home"),
    ]


class Ending(VerticalGroup):
    """The result, then "Play again?" with its buttons. It translates `review_label` itself."""

    def __init__(self, review_label: str, *more_buttons: Button) -> None:
        super().__init__()
        self.headline = Label(id="headline")
        self.detail = Label(id="detail")
        self.offer = Label(tr(PLAY_AGAIN), classes="question")
        self.review_button = Button(tr(review_label), "review")
        self.undo_button = Button(tr("Undo"), "undo")
        self.buttons = ButtonRow(*yes_and_no(), self.review_button, self.undo_button, *more_buttons)

    def compose(self) -> ComposeResult:
        return [self.headline, self.detail, self.offer, self.buttons]

    def draw(self, game: Game, headline: str, detail: str) -> None:
        """Show the result of a finished game."""
        self.headline.show(Content.styled(headline, "bold $success" if game.won else "bold"))
        self.detail.show_or_hide(detail)
        # A finished game has no review only if the player's answers fit no number. Undo then lets
        # the player take one back.
        self.review_button.display = game.can_review
        self.undo_button.display = not game.can_review
