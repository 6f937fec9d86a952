"""The one card screen, for every deck."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Digits

from guess_tui.core.cards import Deck
from guess_tui.core.trick import Trick
from guess_tui.tui.keys import key
from guess_tui.tui.screens.explanation import ExplanationScreen
from guess_tui.tui.screens.game import AGAIN, HOME, HOW, TAKE_BACK, GamePage
from guess_tui.tui.screens.page import Page
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.card import CardTable
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import Label
from guess_tui.wording import trick as words

PRINT = key("p", "print", "Print cards")
MARKS = {True: ("✓", "$success"), False: ("✗", "$error")}


def print_page(deck: Deck) -> Page:
    from guess_tui.tui.screens.printing import PrintScreen

    return PrintScreen(deck)


class TrickScreen(GamePage[Trick]):
    HELP = (
        "Think of a number, and keep it to yourself. Look at each card with care, and say whether"
        " your number is on it. If you slip, take the answer back.\n\n"
        "The lie detector lets you give one untrue answer, on any card that you like."
    )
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
            ButtonRow(Button("Yes", "move(True)", id="yes"), Button("No", "move(False)", id="no")),
        )
        self.big_number = Digits()
        self.lied_on = CardTable()
        self.ending = Ending(words.HOW, self.lied_on)
        return [self.playing, self.big_number, self.ending]

    def draw(self) -> None:
        trick, height = self.game, self.app.size.height
        columns = words.columns(trick.deck)
        self.big_number.display = trick.won and not self.short
        if trick.over:
            self.big_number.update(str(trick.number or ""))
            self.ending.draw(trick.won, *words.ending(trick), can_review=self.can_review)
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

    @property
    def can_review(self) -> bool:
        return self.game.won

    def review_page(self) -> Page:
        trick, number = self.game, self.game.number
        assert number
        return ExplanationScreen(
            words.title(trick.deck),
            words.lesson(trick.deck),
            words.working(trick, number),
            words.conclusion(trick, number),
            stressed=words.telling_columns(trick, number),
        )

    async def action_print(self) -> None:
        await self.app.push_screen(print_page(self.game.deck))
