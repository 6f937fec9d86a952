"""What all the teasers say alike."""

from typing import Any, Protocol, cast

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords, Unit, feedback
from guess_tui.engine.span import Answer
from guess_tui.engine.text import format_range, join_words, quoted
from guess_tui.engine.turn import Turn
from guess_tui.games.teasers.shared.rules import Teaser


class OwnWords(Protocol):
    """What each teaser says for itself, besides `rule`, `reminder` and `why`. mypy insists."""

    UNIT: Unit
    WHY_IT_WORKS: list[str]
    PICTURE: str


class TeaserWords(OwnWords, SearchWords):
    BETTER_GUESS = translatable("{best} would have left you better off.")
    SKILL = translatable("Skill: 100% for a useful guess that keeps the win, or else 0%.")
    INTRO = translatable(
        "I have no fixed number, so luck cannot help. You have just enough to win."
    )
    NO_WIN = translatable("No win is left from here, whatever you guess.")
    HELP = translatable(
        "You have exactly enough to be sure of a win, and luck cannot help: I have not fixed my"
        " number, and I give the answer that is hardest for you.\n\nHint, or a ? as your guess,"
        " gives a safe one. The game is then marked as helped. After a round, the review shows"
        " where a win slipped away."
    )
    rules: Teaser[Any]

    def __init__(self, game: Search) -> None:
        assert isinstance(game.rules, Teaser)
        title, level = tr(game.rules.ITEM.title), game.rules.level
        SearchWords.__init__(self, game, title, f"{title} {level}" if level else title)

    def heading(self) -> list[str]:
        level, seed = self.rules.level, self.rules.drawn_from
        which = tr("Level {level}", level=level) if level else tr("seed {seed}", seed=quoted(seed))
        return [self.title, *[which] * bool(level or seed), format_range(self.rules.span)]

    def size(self) -> list[str]:
        """What the puzzle has, for a player who has yet to see it."""
        return [plural("{count} number", "{count} numbers", self.rules.start.size)]

    def sides(self, guess: int) -> tuple[int, int]:
        """How many possible numbers are below the guess, and how many above."""
        numbers = self.game.possible.numbers
        return sum(number < guess for number in numbers), sum(number > guess for number in numbers)

    @property
    def unpaid(self) -> Turn[Any] | None:
        return self.game.turns[-1] if self.game.budget_left < 0 else None

    def paid(self, turn: Turn[Any]) -> list[str]:
        cost = self.rules.cost(turn.guess, turn.answer)
        return [self.UNIT.amount(cost)] if cost else []

    def remark(self, turn: Turn[Any]) -> str:
        if turn.answer is Answer.CORRECT:
            return super().remark(turn)
        if turn == self.unpaid:
            return tr("cannot pay")
        paid = " ".join(f"−{part}" for part in self.paid(turn)) or tr("free")
        return tr("{paid}, already ruled out", paid=paid) if turn.was_ruled_out else paid

    def turn_sentence(self, turn: Turn[Any]) -> str:
        if turn.answer is Answer.CORRECT:
            return super().turn_sentence(turn)
        said = [f"{feedback(turn)}."]
        if turn != self.unpaid:
            paid = self.paid(turn)
            said += [
                tr("That cost {paid}.", paid=join_words(paid)) if paid else tr("That was free.")
            ]
            said += [tr("It was already ruled out.")] * turn.was_ruled_out
        return " ".join(said)

    def closing_words(self) -> list[str]:
        game = self.game
        if game.won:
            is_open = bool(game.helped and self.rules.level)
            return [tr("Only a win with no hint counts as solved.")] * is_open
        if self.unpaid:
            left = self.rules.budget - game.budget_used
            unpaid = translatable("You could not pay {cost} with the {left} you had left.")
            return [tr(unpaid, cost=left - game.budget_left, left=left)]
        return [tr("Good try. The review shows where it went wrong.")]

    def about_next_round(self) -> str:
        rules = self.rules.next_rules(self.game.won, self.game.helped, self.game.seed)
        if rules is self.rules:
            return tr("You get the same puzzle again.")
        size = join_words(cast(TeaserWords, rules.words(Search(rules, ""))).size())
        if rules.level:
            return tr("Level {level} is next, with {size}.", level=rules.level, size=size)
        return tr("A new puzzle is next, with {size}.", size=size)
