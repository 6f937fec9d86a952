"""Reviews a finished search: how good each guess was, and how much of the result was luck.

A search is a game in which the player guesses the program's number, and a turn is one guess with
its answer. Skill rates the choice of a guess, from 0 for a useless one to 1 for a best one. Luck is
how much more (or less) the answer narrowed the range than could be expected, in bits: one bit is
one halving. The budget is the lives or coins that guesses are paid with.
"""

from enum import Enum, auto
from typing import Any, NamedTuple

from guess_tui.engine.rules import UNWINNABLE, Rules
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import PossibleNumbers, Turn

WEAK_BELOW = 0.7  # a guess with less skill than this is graded as weak
# Luck is named from this many bits, either way. A miss between two equal sides stays below it.
NOTABLE_LUCK = 0.25


class Grade(Enum):
    """The verdict on one guess."""

    BEST = auto()  # no guess was better
    GOOD = auto()  # nearly as good as the best, and it lost no chance of winning
    LUCKY = auto()  # not the best, but it found the number
    RISKY = auto()  # nearly as good as the best, but it made a win less likely
    WEAK = auto()  # far worse than the best
    LOST_THE_WIN = auto()  # a win was certain before it, and impossible after it
    ALREADY_LOST = auto()  # no guess could win any more
    NO_GRADE = auto()  # every possible guess was equally good


class TurnReview(NamedTuple):
    """What the review found about one turn."""

    turn: Turn[Any]
    budget_left: int  # the lives or coins that the player had before the guess
    skill: float | None  # from 0 to 1, or None if no other guess was better or worse
    best: int | None = None  # the best guess. None if there is no skill, or if it is hidden.
    luck: float | None = None  # None in a game that has no luck
    best_chance: float = 0.0  # the chance of winning with the best guess, if there is a skill
    chance_lost: float = 0.0  # how much less likely to win this guess was than the best one
    safe_guesses: list[int] = []  # if the guess lost a certain win: those that would have kept it
    is_best_hidden: bool = False
    was_already_lost: bool = False

    @property
    def grade(self) -> Grade:
        if self.was_already_lost:
            return Grade.ALREADY_LOST
        if self.skill is None:
            return Grade.NO_GRADE
        if self.skill == 1:
            return Grade.BEST
        if self.turn.answer is Answer.CORRECT:
            return Grade.LUCKY
        if self.chance_lost == 1:
            return Grade.LOST_THE_WIN
        if self.skill < WEAK_BELOW:
            return Grade.WEAK
        if self.chance_lost > 0:
            return Grade.RISKY
        return Grade.GOOD

    @property
    def chance_kept(self) -> float:
        """The chance of winning with the guess that was played, and perfect play after it."""
        return self.best_chance - self.chance_lost

    @property
    def was_lucky(self) -> bool:
        """Whether the guess found the number among others, or left unusually few of them."""
        if self.luck is not None and self.turn.answer is Answer.CORRECT:
            return bool(self.turn.before.size > 1)
        return self._luck_of_a_miss >= NOTABLE_LUCK

    @property
    def was_unlucky(self) -> bool:
        return self._luck_of_a_miss <= -NOTABLE_LUCK

    @property
    def _luck_of_a_miss(self) -> float:
        """The luck of a wrong guess, or 0 where luck made no difference."""
        # A miss on the last life loses, however many numbers it leaves.
        if self.luck is None or self.turn.answer is Answer.CORRECT or self.budget_left == 1:
            return 0.0
        return self.luck


def review(game: Search, hide_best_guesses: bool = False) -> list[TurnReview]:
    """Review each turn of the game.

    `hide_best_guesses` is for a puzzle that the player may try again: the review then names no
    good guess that the player did not find alone.
    """
    reviews = [_review_turn(game, turn) for turn in game.turns]
    if hide_best_guesses:
        return [_without_best_guess(each) for each in reviews]
    return reviews


def turning_point(reviews: list[TurnReview]) -> TurnReview:
    """Return the turn that lost the most chance of winning. If none lost any, the first turn."""
    return max(reviews, key=lambda each: each.chance_lost)


def _review_turn(game: Search, turn: Turn[Any]) -> TurnReview:
    """Rate one guess, and compare its chance of winning with that of the best guess."""
    rules = game.rules
    budget_left = game.budget_before(turn)
    skill = game.skill_of(turn)
    if game.was_already_lost(turn):
        return TurnReview(turn, budget_left, skill=None, was_already_lost=True)
    if skill is None:
        return TurnReview(turn, budget_left, skill=None, luck=rules.luck(turn))
    possible = turn.before
    best_chance = rules.best_chance(possible, budget_left)
    chance_lost = best_chance - rules.win_chance(possible, budget_left, turn.guess)
    lost_a_certain_win = chance_lost == 1
    return TurnReview(
        turn,
        budget_left,
        skill,
        best=turn.guess if skill == 1 else rules.best_guess(possible),
        luck=rules.luck(turn),
        best_chance=best_chance,
        chance_lost=chance_lost,
        safe_guesses=_safe_guesses(rules, possible, budget_left) if lost_a_certain_win else [],
    )


def _safe_guesses(rules: Rules[Any], possible: PossibleNumbers, budget_left: int) -> list[int]:
    """Return the guesses after which a win is still certain."""
    guesses = range(possible.low, possible.high + 1)
    return [guess for guess in guesses if rules.win_chance(possible, budget_left, guess) == 1]


def _without_best_guess(reviewed: TurnReview) -> TurnReview:
    """Return the review with no good guess named, except one that the player made."""
    player_found_it = reviewed.skill == 1
    best = reviewed.best if player_found_it else None
    return reviewed._replace(best=best, safe_guesses=[], is_best_hidden=True)


class WorstCase(NamedTuple):
    """What a guess costs if it gets the answer that is worst for the player."""

    guess: int
    answer: Answer
    cost: int  # of the guess itself
    remaining: PossibleNumbers | None  # what is left to search, or None if the guess must be right
    total: int | None  # the cost up to the end of the game, or None if that answer loses at once


def worst_case_of(rules: Rules[Any], turn: Turn[Any], guess: int) -> WorstCase:
    """Return the worst case if `guess` had been played on this turn."""
    # Each total is the cost of the guess, plus the most that perfect play can need after it.
    totals = {answer: rules.cost_with_answer(turn.before, guess, answer) for answer in Answer}
    highest_total = max(totals.values())
    worst_answers = [answer for answer, total in totals.items() if total == highest_total]
    # If two answers are equally bad, show the one that the player really got.
    really_happened = guess == turn.guess and turn.answer in worst_answers
    answer = turn.answer if really_happened else worst_answers[0]
    return WorstCase(
        guess,
        answer,
        cost=rules.cost(guess, answer),
        remaining=None if answer is Answer.CORRECT else turn.before.after(guess, answer),
        total=None if highest_total >= UNWINNABLE else highest_total,
    )
