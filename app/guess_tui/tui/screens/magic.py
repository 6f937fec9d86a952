"""The one card screen, for every deck."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content

from guess_tui.engine.text import parting
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards.layout import card_columns
from guess_tui.games.cards.magic import Magic
from guess_tui.tui.game_page import AGAIN, HOME, HOW, TAKE_BACK, GamePage
from guess_tui.tui.keys import PRINT, key
from guess_tui.tui.stage import Place
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.card import CardTable
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.pictures import working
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
        self.ending = Ending(words.HOW, self.lied_on)
        return [self.found, self.progress, self.playing, self.ending]

    def draw(self) -> None:
        trick, columns = self.game, card_columns(self.game.deck)
        to_come = len(trick.deck.cards) - len(trick.moves)
        marks = [MARKS[answer] for answer in trick.moves]
        marks += [("●", "$primary"), *[("○", "$muted")] * (to_come - 1)] if to_come else []
        self.progress.show(Content(" ").join(Content.styled(*mark) for mark in marks))
        self.progress.display = not self.short and not trick.lie
        self.found.display = trick.won and not self.short
        self.found.draw(str(trick.number or ""), "$accent", sparks=True)
        if trick.over:
            self._draw_ending(columns)
        else:
            rows = self.rows - (2 if self.short else 7) - bool(self.refusal)
            self.card.draw(trick.card.numbers, columns, self.room, rows)
            self.question.show(self.asking(words.QUESTION))

    def _draw_ending(self, columns: int) -> None:
        trick = self.game
        self.ending.draw(trick, *words.ending(trick))
        spare = self.rows - (5 if self.short else 8)
        self.found.styles.height = max(3, spare - (9 if trick.lie else 3))
        self.lied_on.display = trick.lie is not None
        if trick.lie:
            numbers = trick.deck.cards[trick.lie - 1].numbers
            self.lied_on.draw(numbers, columns, self.room, min(9, spare - 3), marked=trick.number)

    def parting(self) -> str:
        return parting(self.game.number) if self.game.number else ""

    async def action_review(self) -> None:
        trick, number = self.game, self.game.number
        assert number
        await self.stage.visit(
            Place.EXPLANATION,
            [words.title(trick.deck), words.HOW],
            words.lesson(trick.deck),
            partial(working, words.working(trick, number), words.telling_columns(trick, number)),
            words.conclusion(trick, number),
        )

    async def action_print(self) -> None:
        await self.stage.print_cards(self.game.deck)
