"""The one card screen, for every deck."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Digits

from guess_tui.core.trick import Trick
from guess_tui.layout import card_columns
from guess_tui.tui.game_page import AGAIN, HOME, HOW, TAKE_BACK, GamePage
from guess_tui.tui.host import Place
from guess_tui.tui.keys import PRINT, key
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.card import CardTable
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import Label
from guess_tui.wording import trick as words

MARKS = {True: ("✓", "$success"), False: ("✗", "$error")}


class TrickScreen(GamePage[Trick]):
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
            self.progress,
            self.card,
            self.question,
            ButtonRow(Button("Yes", "move(True)"), Button("No", "move(False)")),
        )
        self.big_number = Digits()
        self.lied_on = CardTable()
        self.ending = Ending(words.HOW, self.lied_on)
        return [self.playing, self.big_number, self.ending]

    def draw(self) -> None:
        trick, height = self.game, self.app.size.height
        columns = card_columns(trick.deck)
        self.big_number.display = trick.won and not self.short
        if trick.over:
            self.big_number.update(str(trick.number or ""))
            self.ending.draw(trick, *words.ending(trick))
            self.lied_on.display = trick.lie is not None
            if trick.lie:
                numbers = trick.deck.cards[trick.lie - 1].numbers
                rows = height - (7 if self.short else 14)
                self.lied_on.draw(numbers, columns, self.room, rows, marked=trick.number)
        else:
            self.card.draw(
                trick.card.numbers, columns, self.room, height - (4 if self.short else 11)
            )
            self.question.show(self.asking(words.QUESTION))
            to_come = [("○", "$muted")] * (len(trick.deck.cards) - len(trick.moves) - 1)
            marks = [*(MARKS[answer] for answer in trick.moves), ("●", "$primary"), *to_come]
            self.progress.show(Content(" ").join(Content.styled(*mark) for mark in marks))

    async def action_review(self) -> None:
        trick, number = self.game, self.game.number
        assert number
        await self.host.visit(
            Place.EXPLANATION,
            words.title(trick.deck),
            words.lesson(trick.deck),
            words.working(trick, number),
            words.conclusion(trick, number),
            words.telling_columns(trick, number),
        )

    async def action_print(self) -> None:
        await self.host.print_cards(self.game.deck)
