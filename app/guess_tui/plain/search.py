"""Every search, as prompts and lines."""

from typing import Any

from guess_tui import catalogue
from guess_tui.core.review import review
from guess_tui.core.search import Move, Search
from guess_tui.core.span import Span
from guess_tui.core.turn import Possible, Turn
from guess_tui.layout import stretch
from guess_tui.plain.console import ask, say
from guess_tui.plain.talk import Talk
from guess_tui.wording import guessing
from guess_tui.wording import review as review_words
from guess_tui.wording.search import SearchWords, feedback, numbers_left
from guess_tui.wording.text import from_to


class SearchTalk(Talk[Search]):
    OFFER_REVIEW = "Type r for a review of your guesses."

    @property
    def words(self) -> SearchWords:
        return catalogue.words_for(self.game)

    def begin(self, first_round: bool) -> None:
        say("", " - ".join(self.words.heading()), self.words.rule())
        if not self.game.over:
            say("Type ? for a hint, aids to hide or show the odds, or q to quit.")
        say(*self.recap())

    def ask_move(self) -> Move:
        while True:
            say("")
            if self.state.settings.aids:
                say(*number_line(self.game.possible, self.game.rules.span, *self.words.outlook()))
            typed = ask(f"{self.words.left()}. Your guess:")
            if typed.lower() != "aids":
                return self.game.read(typed)
            self.state.settings.toggle_aids()

    def answer(self) -> list[str]:
        return [self.words.hint() if self.game.hint_is_showing else self._line(self.game.turns[-1])]

    def recap(self) -> list[str]:
        return [self._line(turn) for turn in self.game.turns]

    def _line(self, turn: Turn[Any]) -> str:
        return f"{feedback(turn)} - {self.words.advice(turn)}."

    def ending(self) -> list[str]:
        said = ["", *self.words.ending()]
        if result := self.words.result("^>v"):
            next_daily = guessing.next_daily(self.state.is_open_today(self.game.mode))
            said += ["", *result, "", f"{next_daily} You can also play on. {guessing.PRACTICE}"]
        return said

    def review(self) -> list[str]:
        game = self.game
        rows = [
            f"{bar(mark.turn.before, game.rules.span, width=20)} {review_words.sentence(mark)}"
            for mark in review(game)
        ]
        verdict = f"{review_words.overall(game)}. {review_words.verdict(self.words)}"
        return [*rows, *review_words.LEGEND, verdict]


def bar(part: Possible, whole: Span, width: int) -> str:
    filled = stretch(part, whole, width)
    return "[" + "".join("#" if cell in filled else "." for cell in range(width)) + "]"


def number_line(possible: Possible, whole: Span, *remarks: str) -> list[str]:
    return [
        f"{whole.low} {bar(possible, whole, width=50)} {whole.high}",
        ", ".join([f"{numbers_left(possible)} ({from_to(possible)})", *remarks]),
    ]
