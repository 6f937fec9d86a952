"""The one card screen, for every deck."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import HOW_DID_IT_KNOW, your_number_was
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards.magic import Magic
from guess_tui.tui.game_page import AGAIN, HOME, HOW, UNDO, GamePage
from guess_tui.tui.keys import PRINT, key
from guess_tui.tui.screens.reading import ExplanationScreen
from guess_tui.tui.widgets.card import card
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import CROSS, TICK, Label, signed
from guess_tui.tui.widgets.large import large, scale_to_fit
from guess_tui.tui.widgets.pictures import answer_table
from guess_tui.tui.widgets.rows import BLANK, Piece, Room, Row, centred, in_the_middle, wrapped
from guess_tui.tui.widgets.spotlight import Stage, spotlight

VERDICT_ROWS = 6


class MagicScreen(GamePage[Magic]):
    HELP = words.HELP
    WHICH_KEYS = translatable("Press y for yes, or n for no.")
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

    def content(self) -> ComposeResult:
        self.stage = Stage(self._picture)
        self.question = Label(classes="question")
        self.playing = VerticalGroup(
            self.question,
            ButtonRow(
                Button(signed(TICK, tr("Yes")), "move(True)"),
                Button(signed(CROSS, tr("No")), "move(False)"),
            ),
        )
        self.ending = Ending(HOW_DID_IT_KNOW)
        return [self.stage, self.playing, self.ending]

    def draw(self) -> None:
        self.stage.show(sparks=self.game.won)
        if self.game.over:
            self.ending.draw(self.game, *words.ending(self.game))
        else:
            self.question.show(self.asking(tr(words.QUESTION)))

    def _picture(self, width: int, height: int) -> list[Row]:
        game, room, columns = self.game, Room(height), self.game.deck.columns
        if game.lie:
            numbers = game.deck.cards[game.lie - 1].numbers
            rows = min(9, max(height - VERDICT_ROWS, 4), height)
            under = room.take(card(numbers, columns, width, rows, marked=game.number))
        else:
            under = [] if self.short else room.take(centred([self._marks()], width))
        if not game.over:
            table = card(game.card.numbers, columns, width, room.left, self.roomy)
            return in_the_middle([*under, *BLANK[: room.left > len(table)], *table], height)
        if game.won and game.deck.lies_allowed and room.left >= VERDICT_ROWS - 2:
            return [*self._verdict(width, room.left), *under]
        if game.won:
            return [*self.stage.spotlight(str(game.number), "$accent", width, room.left), *under]
        return [*spotlight("?", "$faint", width, room.left), *under]

    def _verdict(self, width: int, height: int) -> list[Row]:
        """The number and the lie side by side, each under its caption and equally large."""
        game, half = self.game, width // 2
        about_lies = tr("You lied on card") if game.lie else tr("Lies told")
        captions = [wrapped(text, half - 1) for text in (tr("Your number"), about_lies)]
        above = max(map(len, captions))
        scale = scale_to_fit("88", half - 4, height - above)

        def panel(caption: list[str], number: int | None, colour: str) -> list[Piece]:
            rows = (*[""] * (above - len(caption)), *caption, *large(str(number), scale))
            return [(f"{row:^{half}}", f"bold {colour}") for row in rows]

        left = panel(captions[0], game.number, "$accent")
        right = panel(captions[1], game.lie or 0, "$error" if game.lie else "$success")
        return in_the_middle(list(zip(left, right, strict=True)), height)

    def _marks(self) -> Row:
        to_come = len(self.game.deck.cards) - len(self.game.moves)
        marks = [TICK if answer else CROSS for answer in self.game.moves]
        marks += [("●", "$primary"), *[("○", "$muted")] * (to_come - 1)] if to_come else []
        return [(f" {sign}", colour) for sign, colour in marks]

    def parting(self) -> str:
        return your_number_was(self.game.number) if self.game.number else ""

    async def action_review(self) -> None:
        game, number = self.game, self.game.number
        assert number
        heading = [words.title(game.deck), tr(HOW_DID_IT_KNOW)]
        table, stressed = words.answer_table(game, number), words.telling_columns(game, number)
        lesson, conclusion = words.lesson(game.deck), words.conclusion(game, number)
        picture = partial(answer_table, table, stressed)
        await self.app.push_screen(ExplanationScreen(heading, lesson, picture, conclusion))

    async def action_print(self) -> None:
        await self.app.print_cards(self.game.deck)
