"""Reverse: the program guesses, and the player answers.

The arena is the widget that draws a `Scene`: the board of numbers, and the log of the turns. The
"aids", which a player can switch off, are its parts that show which numbers are still possible.
"""

from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search_words import numbers_left
from guess_tui.engine.span import Answer
from guess_tui.engine.text import HOW_IT_WORKS, format_range, your_number_was
from guess_tui.games.reverse import words
from guess_tui.games.reverse.rules import Reverse
from guess_tui.tui.game_page import AGAIN, AIDS, HOME, HOW, UNDO, GamePage
from guess_tui.tui.keys import key
from guess_tui.tui.screens.explanation import ExplanationScreen
from guess_tui.tui.widgets.arena import Arena, Scene
from guess_tui.tui.widgets.board import Board
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.pictures import halving_bars
from guess_tui.tui.widgets.rows import StyledText
from guess_tui.tui.widgets.signs import ANSWER_SIGNS, with_sign
from guess_tui.tui.widgets.turn_log import LogEntry

HIGHER, LOWER, CORRECT = words.ANSWERS
ANSWERS_LEFT_TO_RIGHT = (LOWER, CORRECT, HIGHER)  # as on the number line


class ReverseScreen(GamePage[Reverse]):
    """Shows the program's guess on the board, with a button for each of the three answers."""

    HELP = words.HELP
    ANSWER_WORDS = (*GamePage.ANSWER_WORDS, *(option.title for option in words.ANSWERS))
    STRAY_KEY_MESSAGE = translatable("Press l for lower, c for correct, or h for higher.")
    BINDINGS = [
        *(
            key(option.key, f"move('{option.id}')", option.title)
            for option in ANSWERS_LEFT_TO_RIGHT
        ),
        key("y", "yes", translatable("Yes"), in_bar=False),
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
        buttons = []
        for option in ANSWERS_LEFT_TO_RIGHT:
            text = with_sign(ANSWER_SIGNS[Answer(option.id)], tr(option.title))
            buttons.append(Button(text, f"move('{option.id}')"))
        self.controls = VerticalGroup(self.question, ButtonRow(*buttons))
        self.ending = Ending(HOW_IT_WORKS)
        return [self.arena, self.controls, self.ending]

    def draw(self) -> None:
        game = self.game
        scene = Scene(
            Board(game.span, game.possible, game.turns, picked=game.guess),
            log=[LogEntry(turn, f"{turn.guess}?", words.statement(turn)) for turn in game.turns],
            rule_wordings=[words.invitation(game)],
            has_aids=self.state.settings.shows_possible_numbers and not game.over,
            is_over=game.over,
            is_won=game.won,
            latest_guess=StyledText(f"{game.guess}?", "$primary"),
            possible_wordings=lambda on_the_board: numbers_left(game.possible),
            reminder="" if game.over else tr(words.REMINDER),
        )
        self.arena.draw(scene)
        if game.over:
            self.ending.draw(game, *words.ending(game))
        else:
            self.question.show(self.question_and_error(words.question(game)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "yes":  # it is a move, so at the end the same key is free to mean Again
            return super().check_action("move", parameters)
        return super().check_action(action, parameters)

    def action_yes(self) -> None:
        """Take "yes" to mean that the guess is correct."""
        self.action_move(Answer.CORRECT)

    def result_reminder(self) -> str:
        return your_number_was(self.game.guess) if self.game.won else ""

    async def action_review(self) -> None:
        """Explain how each guess halved the numbers that were left."""
        explanation = ExplanationScreen(
            heading=[tr(words.REVERSE.title), tr(HOW_IT_WORKS)],
            paragraphs=words.explanation(self.game),
            draw_picture=partial(halving_bars, self.game),
        )
        await self.app.push_screen(explanation)
