"""Reverse in line mode: the program guesses, and the player says whether the guess is right.

A function that returns a Conversation is a generator. In it, `yield line` says a line, and
`answer = yield from choose(...)` asks a question. conversation.py explains this.
"""

from typing import Any

from guess_tui.engine.language import tr
from guess_tui.engine.search_words import numbers_left
from guess_tui.engine.span import Answer
from guess_tui.games.reverse import words
from guess_tui.games.reverse.rules import Reverse
from guess_tui.plain.conversation import (
    YES,
    Conversation,
    Option,
    Output,
    StyledText,
    choose,
    option_for,
)
from guess_tui.plain.talk import BACK, EXPLANATION, Talk, with_heading

# "Yes" is a natural answer to "Is it 50?", so it is accepted although the prompt leaves it out.
YES_IT_IS = YES.with_value(Answer.CORRECT)._replace(is_shown=False)


class ReverseTalk(Talk[Reverse]):
    """The lines and questions of the game in which the program finds the player's number."""

    REVIEW_OPTION = EXPLANATION

    def opening(self, is_first_round: bool) -> list[Output]:
        invitation = StyledText("heading", words.invitation(self.game))
        if is_first_round:
            return [invitation, _how_to_answer()]
        return ["", invitation]

    def ask_move(self) -> Conversation[object]:
        """Say the program's guess, and return the player's answer to it, or Action.UNDO."""
        yield ""
        if self.state.settings.shows_possible_numbers:
            longest_wording = numbers_left(self.game.possible)[0]
            yield f"{longest_wording}."
        options: list[Option[Any]] = [option_for(answer) for answer in words.ANSWERS]
        options += [YES_IT_IS, *self.allowed_options(BACK)]
        return (yield from choose(words.question(self.game), options))

    def ending(self) -> list[Output]:
        return ["", *with_heading(*words.ending(self.game))]

    def review_offer(self) -> list[Output]:
        return [tr("Type {key} to see how it works.", key=EXPLANATION.typed)]

    def review(self) -> list[str]:
        return words.explanation(self.game)


def _how_to_answer() -> str:
    higher, lower, correct = (option_for(answer).typed for answer in words.ANSWERS)
    return tr(
        "Type {higher} if your number is higher, {lower} if it is lower, or {correct} if my guess"
        " is correct. Type {undo} to undo an answer.",
        higher=higher,
        lower=lower,
        correct=correct,
        undo=BACK.typed,
    )
