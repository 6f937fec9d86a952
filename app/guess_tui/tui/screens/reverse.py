"""Reverse: the program guesses, and the player answers."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search_words import numbers_left
from guess_tui.engine.span import Answer
from guess_tui.engine.text import HOW_DID_IT_KNOW, format_range, your_number_was
from guess_tui.games.reverse import words
from guess_tui.games.reverse.rules import Reverse
from guess_tui.tui.game_page import AGAIN, AIDS, HOME, HOW, UNDO, GamePage
from guess_tui.tui.keys import key
from guess_tui.tui.screens.reading import ExplanationScreen
from guess_tui.tui.widgets.arena import Arena, Scene, Told
from guess_tui.tui.widgets.board import Board
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import SIGNS, Label, signed
from guess_tui.tui.widgets.pictures import halving

LEFT_TO_RIGHT = (*words.ANSWERS[1:], words.ANSWERS[0])  # as on the number line


class ReverseScreen(GamePage[Reverse]):
    HELP = words.HELP
    WORDS = (*GamePage.WORDS, *(item.title for item in words.ANSWERS))
    WHICH_KEYS = translatable("Press l lower, c correct, h higher.")
    BINDINGS = [
        *(key(item.key, f"move('{item.id}')", item.title) for item in LEFT_TO_RIGHT),
        key("y", "yes", translatable("Yes"), bar=False),
        AGAIN,
        HOME,
        HOW,
        UNDO,
        AIDS,
    ]

    def heading(self) -> list[str]:
        return [tr(words.REVERSE.title), format_range(self.game.span)]

    def content(self) -> ComposeResult:
        self.arena = Arena(tr("Your answers"))
        self.question = Label(classes="question")
        buttons = (
            Button(signed(SIGNS[Answer(item.id)], tr(item.title)), f"move('{item.id}')")
            for item in LEFT_TO_RIGHT
        )
        self.playing = VerticalGroup(self.question, ButtonRow(*buttons))
        self.ending = Ending(HOW_DID_IT_KNOW)
        return [self.arena, self.playing, self.ending]

    def draw(self) -> None:
        game = self.game
        self.arena.draw(
            Scene(
                Board(game.span, game.possible, game.turns, picked=game.guess),
                [Told(turn, f"{turn.guess}?", words.statement(turn)) for turn in game.turns],
                [words.invitation(game)],
                aided=self.state.settings.aids and not game.over,
                over=game.over,
                found=game.won,
                latest=(f"{game.guess}?", "$primary"),
                possible=lambda on_the_board: numbers_left(game.possible),
            )
        )
        if game.over:
            self.ending.draw(game, *words.ending(game))
        else:
            self.question.show(self.asking(words.question(game)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return super().check_action("move" if action == "yes" else action, parameters)

    def action_yes(self) -> None:
        self.action_move(Answer.CORRECT)

    def parting(self) -> str:
        return your_number_was(self.game.guess) if self.game.won else ""

    async def action_review(self) -> None:
        heading = [tr(words.REVERSE.title), tr(HOW_DID_IT_KNOW)]
        lesson, picture = words.explanation(self.game), partial(halving, self.game)
        await self.app.push_screen(ExplanationScreen(heading, lesson, picture))
