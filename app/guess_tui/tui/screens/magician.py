"""Be the magician: the program answers the cards, and the player adds them up."""

from textual.app import ComposeResult
from textual.content import Content

from guess_tui.engine.text import from_to
from guess_tui.games.cards import magician_words as words
from guess_tui.games.cards.magic_words import lesson
from guess_tui.games.cards.magician import Magician
from guess_tui.tui.game_page import AGAIN, HOME, HOW, GamePage, enter_submits
from guess_tui.tui.screens.explanation import ExplanationScreen
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.marked_cards import MarkedCards
from guess_tui.tui.widgets.number_box import NumberBox


class MagicianScreen(GamePage[Magician]):
    HELP = words.HELP
    FILLS_A_LARGE_WINDOW = False
    BINDINGS = [
        *enter_submits("Answer"),
        AGAIN,
        HOME,
        HOW,
    ]
    box: NumberBox

    def heading(self) -> list[str]:
        return [words.MAGICIAN.title, words.run(self.game)]

    def content(self) -> ComposeResult:
        self.invitation = Label(words.invitation(self.game), id="invitation")
        self.cards = MarkedCards()
        self.playing = self.box = NumberBox(from_to(self.game.deck.span), {"submit": "Answer"})
        self.ending = Ending(words.HOW)
        return [self.invitation, self.cards, self.box, self.ending]

    def draw(self) -> None:
        game = self.game
        self.cards.draw(game.deck, game.secret, self.room, compact=self.short or self.narrow)
        spare_rows = self.app.size.height - len(game.deck.cards) - 5
        self.invitation.display = not game.over and spare_rows >= 6
        if game.over:
            self.ending.draw(game, *words.ending(game))
        else:
            method = f" {words.METHOD}" if spare_rows >= 2 else ""
            question = Content.assemble((words.QUESTION, "bold"), (method, "$muted"))
            self.box.draw(self.room, self.refusal, question)

    def read(self, typed: str) -> int:
        return self.game.read(typed)

    async def action_review(self) -> None:
        await self.app.push_screen(
            ExplanationScreen([words.MAGICIAN.title, words.HOW], lesson(self.game.deck))
        )
