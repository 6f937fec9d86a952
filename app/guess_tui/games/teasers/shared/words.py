"""The base class for a teaser's sentences, with those that are the same in every teaser.

The budget is the lives or coins that guesses are paid with. A turn is one guess and its answer.
"""

from typing import Any, Protocol, cast

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords, Unit, feedback
from guess_tui.engine.span import Answer
from guess_tui.engine.text import format_range, join_words, quoted
from guess_tui.engine.turn import PossibleNumbers, Turn
from guess_tui.games.teasers.shared.rules import Teaser

MAX_NUMBERS_LISTED = 4  # the review gives more than this as a range


class RequiredWords(Protocol):
    """The constants that each teaser must define. As a Protocol, it lets mypy name a missing one.

    A teaser must also define the methods `rule`, `reminder` and `hint_reason`.
    """

    UNIT: Unit  # what guesses are paid with: LIVES or COINS
    WHY_IT_WORKS: list[str]  # paragraphs that explain the winning plan, after the game
    PICTURE: str  # a drawing in text that goes with those paragraphs


class TeaserWords(RequiredWords, SearchWords):
    """The sentences about one game of a teaser. Each teaser has a subclass."""

    BETTER_GUESS = translatable("A better guess was {best}.")
    SKILL = translatable("Skill: a best guess gets 100%, and any other guess gets 0%.")
    INTRO = translatable("I can change my number, but it must fit my answers. You need a plan.")
    HELP = translatable(
        "I can change my number during the game, to make it hard for you. The new number must"
        " fit my answers. With the right plan, you still win every time.\n\n"
        "Choose Hint, or type ?, and I tell you a good guess. A win after a hint does not mark a"
        " level as solved. After a loss, choose Review to see which guess lost the game."
    )
    rules: Teaser[Any]

    def __init__(self, game: Search) -> None:
        assert isinstance(game.rules, Teaser)
        title = tr(game.rules.MENU_OPTION.title)
        short_name = f"{title} {game.rules.level}" if game.rules.level else title
        SearchWords.__init__(self, game, title, short_name)

    def heading(self) -> list[str]:
        """Return the parts of the screen's title: the teaser, its level or code, and its range."""
        parts = [self.title]
        if self.rules.level:
            parts.append(tr("Level {level}", level=self.rules.level))
        elif self.rules.drawn_from:
            parts.append(tr("game code {seed}", seed=quoted(self.rules.drawn_from)))
        parts.append(format_range(self.rules.span))
        return parts

    def describe_size(self) -> list[str]:
        """Return what the puzzle starts with, such as ["21 numbers", "2 eggs"]."""
        return [plural("{count} number", "{count} numbers", self.rules.start.size)]

    def describe_remaining(self, remaining: PossibleNumbers) -> str:
        """Name the numbers that a guess leaves, for the review: "1, 2, 3 and 4", or "5 to 10"."""
        if remaining.size <= MAX_NUMBERS_LISTED:
            return join_words(remaining.numbers)
        return super().describe_remaining(remaining)

    def count_each_side(self, guess: int) -> tuple[int, int]:
        """Return how many possible numbers are below the guess, and how many are above it."""
        numbers = self.game.possible.numbers
        below = [number for number in numbers if number < guess]
        above = [number for number in numbers if number > guess]
        return len(below), len(above)

    @property
    def unpaid_turn(self) -> Turn[Any] | None:
        """The last turn, if it cost more than the player had left."""
        return self.game.turns[-1] if self.game.budget_left < 0 else None

    def payments(self, turn: Turn[Any]) -> list[str]:
        """Return what a turn cost, such as ["1 life", "1 egg"]. It is empty for a free turn."""
        cost = self.rules.cost(turn.guess, turn.answer)
        return [self.UNIT.amount(cost)] if cost else []

    def remark(self, turn: Turn[Any]) -> str:
        """Return the few words beside a turn in the log. For a wrong guess, they give its cost."""
        if turn.answer is Answer.CORRECT:
            return super().remark(turn)
        if turn == self.unpaid_turn:
            return tr("could not pay")
        paid = " ".join(f"−{payment}" for payment in self.payments(turn)) or tr("free")
        if turn.was_ruled_out:  # it was below or above every number that was still possible
            return tr("{paid}, not one of the numbers left", paid=paid)
        return paid

    def turn_sentence(self, turn: Turn[Any]) -> str:
        """Say a turn's answer and its cost in full sentences, for line mode."""
        if turn.answer is Answer.CORRECT:
            return super().turn_sentence(turn)
        answer = f"{feedback(turn)}."
        if turn == self.unpaid_turn:
            return answer  # the closing words give its cost
        sentences = [answer]
        if payments := self.payments(turn):
            sentences.append(tr("That cost {paid}.", paid=join_words(payments)))
        else:
            sentences.append(tr("That was free."))
        if turn.was_ruled_out:
            sentences.append(tr("{guess} was not one of the numbers left.", guess=turn.guess))
        return " ".join(sentences)

    def closing_words(self) -> list[str]:
        """Return the sentences that follow "You won" or "You lost"."""
        game = self.game
        if game.won:
            if game.helped and self.rules.level:
                return [tr("A win with help does not mark the level as solved.")]
            return []
        if turn := self.unpaid_turn:
            cost = self.UNIT.amount(self.rules.cost(turn.guess, turn.answer))
            left = self.rules.budget - game.budget_used  # the unpaid guess is not counted as used
            message = translatable("You needed {cost} for your last guess, but you had {left}.")
            return [tr(message, cost=cost, left=left)]
        return [tr("The review shows which guess lost the game.")]

    def about_next_round(self) -> str:
        """Say which puzzle "Play again?" would start, and how big it is."""
        next_rules = cast(Teaser[Any], self.game.next_rules())
        if next_rules is self.rules and self.game.saw_solution:
            return tr("The same puzzle is next. A win will count as won with help.")
        if next_rules is self.rules:
            return tr("The same puzzle is next.")
        # A game that is never played, made only to ask its words for the puzzle's size.
        next_words = cast(TeaserWords, next_rules.words(Search(next_rules, seed="")))
        size = join_words(next_words.describe_size())
        if next_rules.level:
            return tr("Level {level} is next, with {size}.", level=next_rules.level, size=size)
        return tr("A new puzzle is next, with {size}.", size=size)
