"""Reverse: the program guesses, and the player answers."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from guess_tui.choices import ANSWERS
from guess_tui.core.reverse import Reverse
from guess_tui.tui.game_page import AGAIN, AIDS, HOME, HOW, TAKE_BACK, GamePage
from guess_tui.tui.host import Place
from guess_tui.tui.keys import key
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.number_line import NumberLine
from guess_tui.tui.widgets.turn_log import TurnLog
from guess_tui.wording import menu
from guess_tui.wording import reverse as words
from guess_tui.wording.text import from_to
from guess_tui.wording.trick import HOW as HOW_DID_IT_KNOW

LEFT_TO_RIGHT = (*ANSWERS[1:], ANSWERS[0])  # lower, correct, higher: as on the number line


class ReverseScreen(GamePage[Reverse]):
    DEFAULT_CLASSES = "tall"
    HELP = (
        "Think of a number. Tell me whether yours is higher or lower than my guess, or that I am"
        " correct. If you slip, take the answer back."
    )
    WHICH_KEYS = "Press l lower, c correct, h higher."
    BINDINGS = [
        *(key(item.key, f"move('{item.id}')", item.name.title) for item in LEFT_TO_RIGHT),
        AGAIN,
        HOME,
        HOW,
        TAKE_BACK,
        AIDS,
    ]

    def heading(self) -> list[str]:
        return [menu.REVERSE.title, from_to(self.game.span)]

    def content(self) -> ComposeResult:
        self.number_line = NumberLine()
        self.turn_log = TurnLog("Your answers")
        self.question = Label(classes="question")
        buttons = (Button(item.name.title, f"move('{item.id}')") for item in LEFT_TO_RIGHT)
        self.playing = VerticalGroup(self.question, ButtonRow(*buttons))
        self.ending = Ending(HOW_DID_IT_KNOW)
        return [self.number_line, self.turn_log, self.playing, self.ending]

    def draw(self) -> None:
        game = self.game
        self.number_line.display = self.shows_aids
        rows = [(turn, f"I said {turn.guess}", words.statement(turn)) for turn in game.turns]
        self.turn_log.draw(rows, words.invitation(game))
        if game.over:
            self.ending.draw(game, *words.ending(game))
        else:
            self.number_line.draw(game.possible, game.span, self.room, [], self.short, game.guess)
            self.question.show(self.asking(words.question(game)))

    async def action_review(self) -> None:
        await self.host.visit(Place.EXPLANATION, menu.REVERSE.title, words.explanation(self.game))
