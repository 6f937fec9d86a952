"""Every search, as prompts and lines."""

from collections.abc import Callable

from guess_tui.engine import review_words
from guess_tui.engine.language import tr
from guess_tui.engine.review import review
from guess_tui.engine.search import SOLUTION, Move, Search
from guess_tui.engine.search_words import SearchWords, feedback
from guess_tui.games import catalogue, day_words
from guess_tui.games.days import DayGame
from guess_tui.plain.console import Option, ask, say
from guess_tui.plain.talk import Talk
from guess_tui.session.round import Action

COMMANDS = "Type ? for a hint, aids to hide or show what is left, help, or q to quit."
HELP = "Type a number to guess it, ? for a hint, or aids to hide or show what is left."


class SearchTalk(Talk[Search]):
    OFFER_REVIEW = "Type r for a review of your guesses, or s for skill and luck."

    @property
    def words(self) -> SearchWords:
        return catalogue.words_for(self.game)

    def begin(self, first_round: bool) -> None:
        say("", f"{', '.join(day_words.heading(self.game))}.", self.words.rule())
        if first_round and not self.game.over:
            say(*filter(None, [self.words.PROMISE, COMMANDS, self.offer_of_solution()]))
        say(*self.recap())

    def ask_move(self) -> Move | Action:
        words = self.words
        while True:
            say("")
            if self.state.settings.aids:
                say(f"{', and '.join([words.possible()[0], *words.outlook()])}.")
            elif givens := words.givens():
                say(f"{givens[0]}.")
            if self.current.allows(Action.AGAIN):
                say(f"{words.NO_WIN} Type new for a new round, or play on.")
            typed = ask(f"{words.left()}. Your guess:", f"{words.rule()} {HELP}")
            if typed.lower() == "new" and self.current.allows(Action.AGAIN):
                marks = self.state.review(self.game)
                say(review_words.verdict(words, marks), *review_words.why_it_was_lost(words, marks))
                return Action.AGAIN
            if typed.lower() == SOLUTION and self.state.offers_solution(self.game):
                say(*self.solution())
                continue
            if typed.lower() != "aids":
                return self.game.read(typed)
            self.state.settings.toggle_aids()
            say("The aids are on." if self.state.settings.aids else "The aids are off.")

    def answer(self) -> list[str]:
        if not self.game.hint_is_showing:
            return [self.words.line(self.game.turns[-1])]
        return [] if self.game.can_give_up else [self.words.hint()]  # the next question says it

    def recap(self) -> list[str]:
        return [self.words.line(turn) for turn in self.game.turns]

    def ending(self) -> list[str]:
        words = self.words
        return [
            "",
            *words.ending(),
            *words.epilogue(),
            *self.about_the_day(),
            *filter(None, [words.next_round(), self.offer_of_solution()]),
            *(["Type w for why it works."] if words.LESSON else []),
        ]

    def about_the_day(self) -> list[str]:
        game = self.game
        if not (isinstance(game, DayGame) and game.ends_the_day):
            return []
        calendar = self.state.calendar()
        said = [*day_words.epilogue(game), *day_words.spoken_result(game)]
        said.append(day_words.whats_next(game, calendar))
        if other := catalogue.suggestion(game):
            command = " ".join(filter(None, [other.request.command, other.request.name]))
            said.append(f"To play it: guess-tui {command} --date today")
        return said

    def review(self) -> list[str]:
        marks = self.state.review(self.game)
        return [
            *map(review_words.sentence, marks),
            review_words.verdict(self.words, marks),
            *review_words.why_it_was_lost(self.words, marks),
        ]

    def offer_of_solution(self) -> str:
        offer = tr("Type solution to show the solution. The day then counts as helped.")
        return offer if self.state.offers_solution(self.game) and not self.game.won else ""

    def solution(self) -> list[str]:
        self.current.play(SOLUTION)
        words = catalogue.words_for(solved := self.game.solution())
        return [
            f"{review_words.step(words, mark)} {feedback(mark.turn)}." for mark in review(solved)
        ]

    def figures(self) -> list[str]:
        rows = []
        for mark in self.state.review(self.game):
            rows.append(review_words.figures_sentence(mark))
            rows += review_words.sums(self.words, mark) if self.game.rules.dodges else []
        return [*rows, *review_words.legend(self.words), review_words.overall(self.game)]

    def lesson(self) -> list[str]:
        return self.words.LESSON

    def asides(self) -> list[Option[Callable[[], list[str]]]]:
        asides = [Option(self.figures, "s", "skill"), Option(self.lesson, "w", "why")]
        solution = Option[Callable[[], list[str]]](self.solution, SOLUTION, SOLUTION, shown=False)
        return asides[: 2 if self.words.LESSON else 1] + [solution] * self.state.offers_solution(
            self.game
        )
