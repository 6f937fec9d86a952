"""Every search, and Reverse, in which the program searches, as prompts and lines."""

from collections.abc import Callable
from typing import Any

from guess_tui.engine import review_words
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.review import review
from guess_tui.engine.search import SOLUTION, Move, Search
from guess_tui.engine.search_words import SearchWords, feedback, numbers_left
from guess_tui.engine.span import Answer
from guess_tui.engine.text import best_play_wins
from guess_tui.games import catalogue, day_words
from guess_tui.games.days import DayGame
from guess_tui.games.reverse import words as reverse_words
from guess_tui.games.reverse.rules import Reverse
from guess_tui.plain.conversation import (
    HELP,
    QUIT,
    YES,
    Conversation,
    Either,
    Option,
    Question,
    Said,
    Styled,
    ask,
    choose,
    meaning,
    option_for,
)
from guess_tui.plain.talk import BACK, REVIEW, Talk, headed
from guess_tui.session.round import Action

HINT = Option(None, "?", label=translatable("Hint"))
AIDS = Option(None, word=translatable("aids"), label=translatable("Hide the aids"))
NEW_ROUND = Option(None, word=translatable("new"), label=translatable("New round"))
SHOW_SOLUTION = Option(None, word=translatable("solution"), label=translatable("Show the solution"))
SKILL = Option(None, "s", translatable("skill"), translatable("Skill and luck"))
WHY = Option(None, "w", translatable("why"), translatable("Why it works"))


class SearchTalk(Talk[Search]):
    @property
    def words(self) -> SearchWords:
        return catalogue.words_for(self.game)

    def begin(self, first_round: bool) -> list[Said]:
        said = [
            "",
            Styled("heading", f"{', '.join(day_words.heading(self.game))}."),
            self.words.rule(),
        ]
        if first_round and not self.game.over:
            how = tr(
                "Type ? for a hint, {aids} to hide or show what is left, {help},"
                " or {quit} to quit.",
                aids=AIDS.typed,
                help=HELP.typed,
                quit=QUIT.typed,
            )
            said += filter(
                None, [tr(self.words.INTRO), Styled("unseen", how), self.offer_of_solution()]
            )
        return [*said, *self.recap()]

    def ask_move(self) -> Conversation[Move | Action]:
        words, settings = self.words, self.state.settings
        help = tr(
            "Type a number to guess it, ? for a hint, or {aids} to hide or show what is left.",
            aids=AIDS.typed,
        )
        while True:
            yield ""
            yield from self.what_is_left()
            options = [
                HINT,
                AIDS if settings.aids else AIDS._replace(label=translatable("Show the aids")),
            ]
            if can_give_up := self.current.allows(Action.AGAIN):
                offer = tr("Type {new} for a new round, or play on.", new=NEW_ROUND.typed)
                yield f"{tr(words.NO_WIN)} {offer}"
                options.append(NEW_ROUND)
            if can_solve := self.state.offers_solution(self.game):
                options.append(SHOW_SOLUTION)
            question = Question(tr("Your guess:"), options, "number", f"{words.meters_text()}.")
            typed = yield from ask(question, f"{words.rule()} {help}")
            if can_give_up and NEW_ROUND.matches(typed):
                yield from self.verdict()
                return Action.AGAIN
            if can_solve and SHOW_SOLUTION.matches(typed):
                yield from self.solution()
            elif AIDS.matches(typed):
                settings.toggle_aids()
                yield tr("The aids are on.") if settings.aids else tr("The aids are off.")
            else:
                return self.game.parse_move(typed)

    def what_is_left(self) -> list[str]:
        words = self.words
        if not self.state.settings.aids:
            return [f"{given}." for given in words.fixed_facts()[:1]]
        possible = words.describe_possible()[0]
        if not self.game.rules.shows_win_chance:
            return [f"{possible}."]
        odds = best_play_wins(self.game.best_chance)
        return [tr("{possible}, and {odds}.", possible=possible, odds=odds)]

    def answer(self) -> list[str]:
        if not self.game.hint_is_showing:
            return [self.words.turn_sentence(self.game.turns[-1])]
        return [] if self.game.can_give_up else [self.words.hint()]  # the next question says it

    def recap(self) -> list[str]:
        return [self.words.turn_sentence(turn) for turn in self.game.turns]

    def ending(self) -> list[Said]:
        words = self.words
        why = tr("Type {key} for why it works.", key=WHY.typed) if words.WHY_IT_WORKS else ""
        return [
            "",
            *headed(*words.ending(), *words.closing_words()),
            *self.about_the_day(),
            *filter(
                None, [words.about_next_round(), self.offer_of_solution(), Styled("unseen", why)]
            ),
        ]

    def about_the_day(self) -> list[Said]:
        game = self.game
        if not (isinstance(game, DayGame) and game.ends_the_day):
            return []
        said: list[Said] = [*day_words.closing_words(game), *day_words.spoken_result(game)]
        said.append(day_words.whats_next(game, self.state.calendar()))
        if other := catalogue.next_series(game):
            how = tr("To play it: guess-tui {command} --date today", command=other.command_line)
            said.append(Either([how], [other.request._replace(date=self.state.today())]))
        return said

    def offer_of_solution(self) -> str:
        if self.game.won or not self.state.offers_solution(self.game):
            return ""
        return tr(
            "Type {word} to show the solution. The day then counts as helped.",
            word=SHOW_SOLUTION.typed,
        )

    def solution(self) -> list[str]:
        self.current.play(SOLUTION)
        words = catalogue.words_for(solved := self.game.solution())
        return [
            f"{review_words.solution_step(words, it)} {feedback(it.turn)}." for it in review(solved)
        ]

    def offer_review(self) -> list[Said]:
        offer = tr(
            "Type {review} for a review of your guesses, or {skill} for skill and luck.",
            review=REVIEW.typed,
            skill=SKILL.typed,
        )
        return [Styled("unseen", offer)]

    def review(self) -> list[str]:
        return [*map(review_words.turn_sentence, self.state.review(self.game)), *self.verdict()]

    def verdict(self) -> list[str]:
        words, marks = self.words, self.state.review(self.game)
        return [review_words.verdict(words, marks), *review_words.why_it_was_lost(words, marks)]

    def figures(self) -> list[str]:
        rows = []
        for mark in self.state.review(self.game):
            rows.append(review_words.figures_sentence(mark))
            rows += (
                review_words.explain_cost(self.words, mark)
                if self.game.rules.is_adversarial
                else []
            )
        return [*rows, *review_words.legend(self.words), review_words.skill_sentence(self.game)]

    def lesson(self) -> list[str]:
        return [*map(tr, self.words.WHY_IT_WORKS)]

    def asides(self) -> list[Option[Callable[[], list[str]]]]:
        return [
            meaning(SKILL, self.figures),
            *[meaning(WHY, self.lesson)] * bool(self.words.WHY_IT_WORKS),
            *[meaning(SHOW_SOLUTION, self.solution)] * self.state.offers_solution(self.game),
        ]


class ReverseTalk(Talk[Reverse]):
    def begin(self, first_round: bool) -> list[Said]:
        invitation = Styled("heading", reverse_words.invitation(self.game))
        return [invitation, tr(reverse_words.HOW_TO_ANSWER)] if first_round else ["", invitation]

    def ask_move(self) -> Conversation[object]:
        yield ""
        if self.state.settings.aids:
            yield f"{numbers_left(self.game.possible)[0]}."
        options: list[Option[Any]] = [
            *map(option_for, reverse_words.ANSWERS),
            meaning(YES, Answer.CORRECT)._replace(is_shown=False),
        ]
        return (yield from choose(reverse_words.question(self.game), options + self.allowed(BACK)))

    def ending(self) -> list[Said]:
        return ["", *headed(*reverse_words.ending(self.game))]

    def offer_review(self) -> list[Said]:
        return [tr("Type {key} to see how.", key=REVIEW.typed)]

    def review(self) -> list[str]:
        return reverse_words.explanation(self.game)
