"""The one card screen, for every deck."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content

from guess_tui.engine.text import HOW_DID_IT_KNOW, parting
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards.magic import Magic
from guess_tui.tui.game_page import AGAIN, HOME, HOW, TAKE_BACK, GamePage
from guess_tui.tui.keys import PRINT, key
from guess_tui.tui.screens.explanation import ExplanationScreen
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.card import CardTable
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.pictures import answer_table
from guess_tui.tui.widgets.signs import NO, YES, signed
from guess_tui.tui.widgets.spotlight import Spotlight

MARKS = {True: YES, False: NO}


class MagicScreen(GamePage[Magic]):
    HELP = words.HELP
    WHICH_KEYS = "Press y for yes, or n for no."
    BINDINGS = [
        key("y", "move(True)", "Yes"),
        key("n", "move(False)", "No"),
        AGAIN,
        HOME,
        HOW,
        TAKE_BACK,
        replace(PRINT, show=False),
    ]

    def heading(self) -> list[str]:
        title = words.title(self.game.deck)
        return [title] if self.game.over else [title, words.progress(self.game)]

    def content(self) -> ComposeResult:
        self.progress = Label(id="progress")
        self.card = CardTable()
        self.question = Label(classes="question")
        self.playing = VerticalGroup(
            self.card,
            self.question,
            ButtonRow(
                Button(signed(YES, "Yes"), "move(True)"), Button(signed(NO, "No"), "move(False)")
            ),
        )
        self.found = Spotlight()
        self.lied_on = CardTable()
        self.ending = Ending(HOW_DID_IT_KNOW, self.lied_on)
        return [self.found, self.progress, self.playing, self.ending]

    def draw(self) -> None:
        game, columns = self.game, self.game.deck.columns
        to_come = len(game.deck.cards) - len(game.moves)
        marks = [MARKS[answer] for answer in game.moves]
        marks += [("●", "$primary"), *[("○", "$muted")] * (to_come - 1)] if to_come else []
        self.progress.show(Content(" ").join(Content.styled(*mark) for mark in marks))
        self.progress.display = not self.short and not game.lie
        self.found.display = game.won and not self.short
        self.found.draw(str(game.number or ""), "$accent", sparks=True)
        if game.over:
            self._draw_ending(columns)
        else:
            rows = self.rows - (2 if self.short else 7) - bool(self.refusal)
            self.card.draw(game.card.numbers, columns, self.room, rows)
            self.question.show(self.asking(words.QUESTION))

    def _draw_ending(self, columns: int) -> None:
        game = self.game
        self.ending.draw(game, *words.ending(game))
        spare = self.rows - (5 if self.short else 8)
        self.found.styles.height = max(3, spare - (9 if game.lie else 3))
        self.lied_on.display = game.lie is not None
        if game.lie:
            numbers = game.deck.cards[game.lie - 1].numbers
            self.lied_on.draw(numbers, columns, self.room, min(9, spare - 3), marked=game.number)

    def parting(self) -> str:
        return parting(self.game.number) if self.game.number else ""

    async def action_review(self) -> None:
        game, number = self.game, self.game.number
        assert number
        await self.app.push_screen(
            ExplanationScreen(
                [words.title(game.deck), HOW_DID_IT_KNOW],
                words.lesson(game.deck),
                partial(
                    answer_table,
                    words.answer_table(game, number),
                    words.telling_columns(game, number),
                ),
                words.conclusion(game, number),
            )
        )

    async def action_print(self) -> None:
        await self.app.print_cards(self.game.deck)
