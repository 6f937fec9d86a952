"""Line mode for every search: a game in which the player guesses the program's number.

A function that returns a Conversation is a generator. In it, `yield line` says a line, and
`answer = yield from ask(...)` asks a question. conversation.py explains this.

Skill rates each guess from 0 to 1, and luck is whether its answer left fewer numbers than could be
expected. A DayGame is one try at a puzzle of the day. "Unseen" text is printed in a terminal, but
on the web page it is only for screen readers.
"""

from guess_tui.engine import review_words, skill_words
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.review import TurnReview, review
from guess_tui.engine.search import SOLUTION, Move, Search
from guess_tui.engine.search_words import SearchWords, feedback
from guess_tui.engine.text import format_chance
from guess_tui.games import catalogue, day_words, solution_words
from guess_tui.games.days import DayGame
from guess_tui.plain.conversation import (
    HELP,
    NO,
    QUIT,
    YES,
    ConsoleOrPage,
    Conversation,
    Option,
    Output,
    Question,
    StyledText,
    ask,
    choose,
)
from guess_tui.plain.talk import REVIEW, InfoOption, Talk, with_heading
from guess_tui.session.round import Action

HINT = Option(None, "?", label=translatable("Hint"))
# The aids are the lines that say which numbers are left, and the chance of winning.
HIDE_AIDS = Option(None, word=translatable("hide"), label=translatable("Hide possible numbers"))
SHOW_AIDS = Option(None, word=translatable("show"), label=translatable("Show possible numbers"))
AIDS = Option(None, word=translatable("aids"))  # does either, and is named only in the manual
NEW_ROUND = Option(None, word=translatable("new"), label=translatable("Give up"))
SHOW_SOLUTION = Option(None, word=translatable("solution"), label=solution_words.SHOW_SOLUTION)
SKILL = Option(None, "s", translatable("skill"), translatable("Skill and luck"))
WHY = Option(None, "w", translatable("why"), translatable("Why it works"))


class SearchTalk(Talk[Search]):
    """The lines and questions of Guess my number, the brain teasers and the puzzles of the day."""

    @property
    def words(self) -> SearchWords:
        """The sentences that describe this game as it stands now."""
        return catalogue.words_for(self.game)

    # During a round

    def opening(self, is_first_round: bool) -> list[Output]:
        heading = ", ".join(day_words.heading(self.game))
        lines: list[Output] = ["", StyledText("heading", f"{heading}."), self.words.rule()]
        if is_first_round and not self.game.over:
            lines += self._instructions()
        return [*lines, *self.recap()]

    def _instructions(self) -> list[str]:
        what_to_type = tr(
            "Type a number to guess it. Type ? for a hint, {help} to read more, or {quit} to quit.",
            help=HELP.typed,
            quit=QUIT.typed,
        )
        lines = [tr(self.words.INTRO), StyledText("unseen", what_to_type), self._solution_offer()]
        return [line for line in lines if line]

    def ask_move(self) -> Conversation[Move | Action]:
        """Ask until the player makes a move (a guess or a hint), or gives up with Action.AGAIN."""
        words = self.words
        what_to_type = tr(
            "Type a number to guess it, or ? for a hint. Before each guess, I can list the numbers"
            " that are still possible. Type {hide} to hide that list, or {show} to show it.",
            hide=HIDE_AIDS.typed,
            show=SHOW_AIDS.typed,
        )
        while True:
            yield ""
            yield from self._what_is_left()
            options = [HINT, HIDE_AIDS if self.state.settings.shows_possible_numbers else SHOW_AIDS]
            # During a game, a new round is allowed only once the player knows that no win is left.
            can_give_up = self.current.allows(Action.AGAIN)
            if can_give_up:
                offer = tr("Type {new} to give up and start again.", new=NEW_ROUND.typed)
                yield f"{words.no_win_is_left()} {offer}"
                options.append(NEW_ROUND)
            can_see_solution = self.state.offers_solution(self.game)
            if can_see_solution:
                options.append(SHOW_SOLUTION)

            question = Question(
                tr("Your guess:"), options, answer_kind="number", status=f"{words.meters_text()}."
            )
            answer = yield from ask(question, help_text=f"{words.rule()} {what_to_type}")
            if can_give_up and NEW_ROUND.matches(answer):
                yield from self._verdict()
                return Action.AGAIN
            if can_see_solution and SHOW_SOLUTION.matches(answer):
                yield from self._reveal_solution()
            elif any(option.matches(answer) for option in (AIDS, HIDE_AIDS, SHOW_AIDS)):
                yield self._switch_aids(answer)
            else:
                return self.game.parse_move(answer)

    def _switch_aids(self, answer: str) -> str:
        """Hide or show the aids, as the answer asks, and say how they now stand."""
        settings = self.state.settings
        option_in_force = SHOW_AIDS if settings.shows_possible_numbers else HIDE_AIDS
        if not option_in_force.matches(answer):
            settings.toggle_aids()
        if settings.shows_possible_numbers:
            return tr("I will tell you which numbers are still possible.")
        return tr("I will not tell you which numbers are still possible.")

    def _what_is_left(self) -> list[str]:
        """Return the lines that come before each guess: the numbers that are left, and the odds.

        With the aids off, it has only what the game cannot be played without, such as prices.
        `words` gives several wordings of each, and line mode has room for the first and longest.
        """
        words = self.words
        if not self.state.settings.shows_possible_numbers:
            wordings = words.fixed_facts()
            return [f"{wordings[0]}."] if wordings else []
        possible = words.describe_possible()[0]
        if not words.describe_chance():  # this game shows no chance, or a win is certain
            return [f"{possible}."]
        chance = format_chance(self.game.best_chance)
        odds = tr("With the best guesses, your chance to win is {chance}.", chance=chance)
        return [f"{possible}.", odds]

    def move_result(self) -> list[str]:
        """Return the reply to the latest guess, or the hint if the player asked for one."""
        if not self.game.hint_is_showing:
            return [self.words.turn_sentence(self.game.turns[-1])]
        if self.game.can_give_up:
            return []  # the hint is that no win is left, and ask_move is about to say so
        return [self.words.hint()]

    def recap(self) -> list[str]:
        """Return the answer to each guess so far, for a game that was begun earlier."""
        return [self.words.turn_sentence(turn) for turn in self.game.turns]

    # The solution

    def _solution_offer(self) -> str:
        """Return the sentence that says how to see the solution, or "" if it is not on offer."""
        if self.game.won or not self.state.offers_solution(self.game):
            return ""
        return tr("Type {word} to show the solution.", word=SHOW_SOLUTION.typed)

    def _reveal_solution(self) -> Conversation[None]:
        """Warn the player. If they go on, save that they saw the solution, and say its guesses."""
        if warning := solution_words.warning(self.game):
            yield warning
            is_sure = yield from choose(tr(solution_words.QUESTION), [YES, NO])
            if not is_sure:
                return
        self.current.play(SOLUTION)
        solved_game = self.game.solution()
        words = catalogue.words_for(solved_game)
        for step in review(solved_game):
            yield f"{review_words.solution_step(words, step)} {feedback(step.turn)}."

    # After a round

    def ending(self) -> list[Output]:
        words = self.words
        result = with_heading(*words.ending(), *words.closing_words())
        day_summary = self._day_summary()
        offers = [self._solution_offer()]
        if words.WHY_IT_WORKS:
            offers.append(StyledText("unseen", tr("Type {key} for why it works.", key=WHY.typed)))
        return ["", *result, *day_summary, *(offer for offer in offers if offer)]

    def _day_summary(self) -> list[Output]:
        """If this game finished a puzzle of the day, return its result and what to play next."""
        game = self.game
        if not (isinstance(game, DayGame) and game.ends_the_day):
            return []
        lines: list[Output] = [*day_words.spoken_result(game)]
        next_series = catalogue.next_series(game)  # another kind of puzzle that comes each day
        if next_series:
            lines.append(tr("The next puzzle is today's {title}.", title=tr(next_series.title)))
            command = tr(
                "To play it: guess-tui {command} --date today", command=next_series.command_line
            )
            request = next_series.request._replace(date=self.state.today())
            lines.append(ConsoleOrPage(console=[command], page=[request]))
        return lines

    def review_offer(self) -> list[Output]:
        offer = tr(
            "Type {review} for a review of your guesses, or {skill} for skill and luck.",
            review=REVIEW.typed,
            skill=SKILL.typed,
        )
        lines: list[Output] = [StyledText("unseen", offer)]
        if next_round := day_words.about_next_round(self.game):
            lines.append(next_round)  # here, so that it comes just before "Play again?"
        return lines

    def review(self) -> list[str]:
        """Return a line about each guess, what its grade means, and the verdict on the game."""
        turns = self.state.review(self.game)
        lines = [review_words.turn_sentence(turn) for turn in turns]
        return [*lines, *review_words.grade_meanings(turns), *self._verdict()]

    def _verdict(self) -> list[str]:
        """Return how well the game was played and, after a loss, why it was lost."""
        words = self.words
        turns = self.state.review(self.game)
        return [review_words.verdict(words, turns), *review_words.why_it_was_lost(words, turns)]

    def skill_and_luck(self) -> list[str]:
        """Return the skill and luck of each guess, what they mean, and the whole game's skill."""
        turns = self.state.review(self.game)
        lines = []
        for turn in turns:
            lines += [skill_words.row_in_sentences(turn), *self._sums(turn)]
        return [*lines, *skill_words.summary(self.words, turns)]

    def full_review(self) -> list[str]:
        """Return the review together with skill and luck, saying each thing once."""
        words = self.words
        turns = self.state.review(self.game)
        lines = [review_words.verdict(words, turns)]
        for turn in turns:
            sentences = [review_words.turn_sentence(turn), *skill_words.skill_and_luck(turn)]
            lines += [" ".join(sentences), *self._sums(turn)]
        return [*lines, *review_words.grade_meanings(turns), *skill_words.summary(words, turns)]

    def _sums(self, turn: TurnReview) -> list[str]:
        """Add up the lives or coins that a turn's guess needed, if it got the worst answer.

        That matters only in an adversarial game, where the program always gives that answer.
        """
        if not self.game.rules.is_adversarial or turn.was_already_lost:
            return []
        return review_words.sums(self.words, turn)

    def _why_it_works(self) -> list[str]:
        return [tr(paragraph) for paragraph in self.words.WHY_IT_WORKS]

    def info_options(self) -> list[InfoOption]:
        """Return what the player can ask to read now. Each value is the method that gives it."""
        options: list[InfoOption] = [SKILL.with_value(self.skill_and_luck)]
        if self.words.WHY_IT_WORKS:
            options.append(WHY.with_value(self._why_it_works))
        if self.state.offers_solution(self.game):
            options.append(SHOW_SOLUTION.with_value(self._reveal_solution))
        return options
