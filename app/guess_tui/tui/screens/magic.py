"""The card trick, with any deck: the player says whether their number is on each card.

With the lie detector's deck the player may lie once, and the program finds the lie too. The
game's moves are the answers, as True or False. Its `lie_place` is the card that was lied about,
counted from 1, or None. The game is "won" when the program has found a number that fits.
"""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import HOW_IT_WORKS, your_number_was
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards.magic import Magic
from guess_tui.tui.game_page import AGAIN, HOME, HOW, UNDO, GamePage
from guess_tui.tui.keys import PRINT, key
from guess_tui.tui.screens.explanation import ExplanationScreen
from guess_tui.tui.widgets.card import draw_card
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.large_text import large_text, scale_to_fit
from guess_tui.tui.widgets.pictures import answer_table
from guess_tui.tui.widgets.rows import (
    Piece,
    Row,
    RowBudget,
    StyledText,
    blank_rows,
    centred,
    centred_vertically,
    wrapped,
)
from guess_tui.tui.widgets.signs import CROSS, TICK, with_sign
from guess_tui.tui.widgets.spotlight import SpotlightCanvas, spotlight

# In rows. The verdict is the number and the lie, side by side, above the card that was lied about.
USUAL_VERDICT_HEIGHT = 6
MIN_VERDICT_HEIGHT = 4
MIN_LIE_CARD_HEIGHT = 4
MAX_LIE_CARD_HEIGHT = 9
VERDICT_PADDING = 4  # columns around each of its two numbers

THIS_CARD = StyledText("●", "$primary")
LATER_CARD = StyledText("○", "$muted")


class MagicScreen(GamePage[Magic]):
    """Shows one card at a time with Yes and No buttons, and at the end the player's number."""

    STRAY_KEY_MESSAGE = translatable("Press y for yes, or n for no.")
    BINDINGS = [
        key("y", "move(True)", translatable("Yes")),
        key("n", "move(False)", translatable("No")),
        AGAIN,
        HOME,
        HOW,
        UNDO,
        replace(PRINT, show=False),
    ]

    def heading(self) -> list[str]:
        title = words.title(self.game.deck)
        return [title] if self.game.over else [title, words.progress(self.game)]

    def help(self) -> str:
        return words.help_text(self.game.deck)

    def content(self) -> ComposeResult:
        self.canvas = SpotlightCanvas(self._picture)
        self.question = Label(classes="question")
        self.controls = VerticalGroup(
            self.question,
            ButtonRow(
                Button(with_sign(TICK, tr("Yes")), "move(True)"),
                Button(with_sign(CROSS, tr("No")), "move(False)"),
            ),
        )
        self.ending = Ending(HOW_IT_WORKS)
        return [self.canvas, self.controls, self.ending]

    def draw(self) -> None:
        self.canvas.show(sparks=self.game.won)
        if self.game.over:
            self.ending.draw(self.game, *words.ending(self.game))
        else:
            self.question.show(self.question_and_error(tr(words.QUESTION)))

    def _picture(self, width: int, height: int) -> list[Row]:
        """Draw the answers and the present card. At the end, draw the result above the answers."""
        game = self.game
        budget = RowBudget(height)
        if game.lie_place:
            answers = budget.take(self._card_lied_about(game.lie_place, width, height))
        elif self.window_is_short:
            answers = []
        else:
            answers = budget.take(centred([self._answer_signs()], width))
        if game.over:
            return [*self._result(width, budget.rows_left), *answers]
        card = draw_card(
            game.card.numbers, game.deck.columns, width, budget.rows_left, self.window_is_roomy
        )
        gap = blank_rows(1) if budget.rows_left > len(card) else []
        return centred_vertically([*answers, *gap, *card], height)

    def _card_lied_about(self, card_number: int, width: int, height: int) -> list[Row]:
        """Draw the card, with the player's number highlighted. Leave room for the verdict."""
        deck = self.game.deck
        numbers = deck.cards[card_number - 1].numbers
        wanted_height = max(height - USUAL_VERDICT_HEIGHT, MIN_LIE_CARD_HEIGHT)
        card_height = min(wanted_height, MAX_LIE_CARD_HEIGHT, height)
        return draw_card(numbers, deck.columns, width, card_height, highlighted=self.game.number)

    def _answer_signs(self) -> Row:
        """Draw a tick or a cross for each answer so far, and a dot for each card to come."""
        cards_left = len(self.game.deck.cards) - len(self.game.moves)
        signs = [TICK if said_yes else CROSS for said_yes in self.game.moves]
        if cards_left:
            signs += [THIS_CARD] + [LATER_CARD] * (cards_left - 1)
        return [(f" {sign.text}", sign.style) for sign in signs]

    def _result(self, width: int, height: int) -> list[Row]:
        """Draw the player's number large, or "?" if no number fits the answers."""
        game = self.game
        if not game.won:
            return spotlight("?", "$faint", width, height)
        if game.deck.lies_allowed and height >= MIN_VERDICT_HEIGHT:
            return self._verdict(width, height)
        return self.canvas.spotlight(str(game.number), "$accent", width, height)

    def _verdict(self, width: int, height: int) -> list[Row]:
        """Draw the number and the lie side by side, each under its caption and equally large."""
        game = self.game
        half_width = width // 2
        number_caption = wrapped(tr("Your number"), half_width - 1)
        about_the_lie = tr("You lied on card") if game.lie_place else tr("Lies you told")
        lie_caption = wrapped(about_the_lie, half_width - 1)
        caption_height = max(len(number_caption), len(lie_caption))
        widest_number = "88"
        scale = scale_to_fit(widest_number, half_width - VERDICT_PADDING, height - caption_height)

        def one_half(caption: list[str], number: int | None, colour: str) -> list[Piece]:
            padding = [""] * (caption_height - len(caption))
            lines = [*padding, *caption, *large_text(str(number), scale)]
            return [(f"{line:^{half_width}}", f"bold {colour}") for line in lines]

        left = one_half(number_caption, game.number, "$accent")
        right = one_half(
            lie_caption, game.lie_place or 0, "$error" if game.lie_place else "$success"
        )
        return centred_vertically(list(zip(left, right, strict=True)), height)

    def result_reminder(self) -> str:
        return your_number_was(self.game.number) if self.game.number else ""

    async def action_review(self) -> None:
        """Explain how the answers gave the number away."""
        game = self.game
        number = game.number
        assert number
        table = words.answer_table(game, number)
        explanation = ExplanationScreen(
            heading=[words.title(game.deck), tr(HOW_IT_WORKS)],
            paragraphs=words.why_it_works(game.deck),
            draw_picture=partial(answer_table, table, words.highlighted_columns(game, number)),
            conclusion=words.conclusion(game, number),
        )
        await self.app.push_screen(explanation)

    async def action_print(self) -> None:
        await self.app.print_cards(self.game.deck)
