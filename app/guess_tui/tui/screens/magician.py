"""Be the magician: the program answers the cards, and the player adds them up.

The program has a secret number, and says Yes to each card that has it. The first numbers of the Yes
cards add up to the secret. The game's `run` is how many rounds in a row the player has won.
"""

from dataclasses import replace

from textual.app import ComposeResult

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import HOW_IT_WORKS, format_range
from guess_tui.games.cards import magician_words as words
from guess_tui.games.cards.deck import binary_deck
from guess_tui.games.cards.magic_words import why_it_works
from guess_tui.games.cards.magician import Magician
from guess_tui.tui.game_page import AGAIN, HOME, HOW, GamePage, enter_submits
from guess_tui.tui.keys import key
from guess_tui.tui.screens.explanation import ExplanationScreen
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.decks import OTHER_DECK, deck_choice, marked_card_layouts, next_deck_top
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.field import NumberBox
from guess_tui.tui.widgets.keypad import keypad
from guess_tui.tui.widgets.rows import Row, RowBudget, blank_rows, centred_vertically, paragraph
from guess_tui.tui.widgets.signs import error_text

QUESTION_ROWS = 2
MIN_KEYPAD_ROWS = 1


class MagicianScreen(GamePage[Magician]):
    """Shows every card with its Yes or No, and asks the player for the program's number."""

    HELP = words.HELP
    FILLS_A_LARGE_WINDOW = False
    BINDINGS = [
        *enter_submits(translatable("Answer")),
        key("f3", "next_deck", OTHER_DECK, shown="F3"),
        AGAIN,
        HOME,
        HOW,
    ]
    number_box: NumberBox

    def heading(self) -> list[str]:
        title = tr(words.MAGICIAN.title)
        return [title, words.run_sentence(self.game)] if self.game.run else [title]

    def content(self) -> ComposeResult:
        self.canvas = Canvas(self._picture)
        self.number_box = NumberBox({"submit": tr("Answer")})
        self.controls = self.number_box
        self.ending = Ending(HOW_IT_WORKS)
        return [self.canvas, self.number_box, self.ending]

    def draw(self) -> None:
        self.canvas.paint()
        self.number_box.set_placeholder(format_range(self.game.deck.span))
        if self.game.over:
            self.ending.draw(self.game, *words.ending(self.game))

    def _picture(self, width: int, height: int) -> list[Row]:
        """Draw the cards. While the game is on, add the question, a keypad, and what else fits."""
        game = self.game
        budget = RowBudget(height)
        card_layouts = marked_card_layouts(game.deck, game.secret, width)
        if game.over:
            return centred_vertically(budget.take(*card_layouts), height)

        # The rows are handed out in order of need. A part that does not fit comes back empty.
        budget.take(blank_rows(QUESTION_ROWS + MIN_KEYPAD_ROWS))
        cards = budget.take(*card_layouts)
        decks = budget.take(deck_choice(game.deck, width))
        method = budget.take(paragraph(tr(words.METHOD), "$muted", width))
        invitation = budget.take(paragraph(words.invitation(game), "", width))
        has_two_gaps = bool(budget.take(blank_rows(2)))
        keys = keypad(width, MIN_KEYPAD_ROWS + budget.rows_left)

        if self.error:
            prompt = paragraph(*error_text(self.error), width)
        else:
            # The short wording fits in the question's spare row.
            method = method or paragraph(tr(words.SHORT_METHOD), "$muted", width)
            prompt = paragraph(tr(words.QUESTION), "bold", width) + method
        gap = blank_rows(1) if has_two_gaps else []
        top = [*decks, *gap, *invitation, *gap, *cards]
        bottom = [*prompt, *keys]
        return [*centred_vertically(top, height - len(bottom)), *bottom]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_deck":  # the deck can change whenever a move can be made
            return super().check_action("move", parameters)
        return super().check_action(action, parameters)

    def action_next_deck(self) -> None:
        self.action_deck(next_deck_top(self.game.deck, 1))

    def action_deck(self, top: int) -> None:
        """Change to the deck whose highest number is `top`, and drop whatever was typed."""
        if top != self.game.deck.top:
            self.round = self.state.start(replace(self.game, deck=binary_deck(top)))
            self.number_box.take_text()
            self._redraw_with()

    async def action_review(self) -> None:
        heading = [tr(words.MAGICIAN.title), tr(HOW_IT_WORKS)]
        await self.app.push_screen(ExplanationScreen(heading, why_it_works(self.game.deck)))
