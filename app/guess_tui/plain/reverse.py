"""Reverse, as prompts and lines."""

from guess_tui.engine.search_words import numbers_left
from guess_tui.engine.span import Answer
from guess_tui.games.reverse import words
from guess_tui.games.reverse.rules import Reverse
from guess_tui.plain.console import Option, choose, say
from guess_tui.plain.talk import BACK, Talk

OPTIONS = [Option(answer.id, answer.key, answer.id) for answer in words.ANSWERS]
YES = Option[str](Answer.CORRECT, "y", "yes", shown=False)


class ReverseTalk(Talk[Reverse]):
    OFFER_REVIEW = "Type r to see how."

    def begin(self, first_round: bool) -> None:
        invitation = words.invitation(self.game)
        say(*([invitation, words.HOW_TO_ANSWER] if first_round else ["", invitation]))

    def ask_move(self) -> object:
        game = self.game
        say("", *([f"{numbers_left(game.possible)[0]}."] if self.state.settings.aids else []))
        return choose(words.question(game), [*OPTIONS, YES, *self.allowed(BACK)])

    def ending(self) -> list[str]:
        return ["", *words.ending(self.game)]

    def review(self) -> list[str]:
        return words.explanation(self.game)
