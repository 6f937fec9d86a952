"""A search: the player must find a secret number before their lives or coins run out.

Guess my number, the daily puzzle and every brain teaser are searches. Only their `Rules` differ.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Final, Literal, Self

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import GIVE_UP, Game, Setup, Summary
from guess_tui.engine.language import simplify_text, tr
from guess_tui.engine.parsing import parse_number
from guess_tui.engine.rules import Rules
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import PossibleNumbers, Turn

# Asking for help is a move too, so that it is saved with the game.
HINT: Final = "hint"
SOLUTION: Final = "solution"  # the only move that may follow a loss
Move = int | Literal["hint", "solution", "give up"]


@dataclass(frozen=True)
class Search(Game):
    """One search, given by its rules, its seed and its moves. The rest is calculated from those."""

    rules: Rules[Any]
    seed: str  # the text that picks the secret
    seeded: bool = False  # True if a person chose the seed, and False if it is random
    moves: tuple[Move, ...] = ()

    def parse_move(self, typed: str) -> Move:
        """Return the guess that was typed, or HINT. Raise InputError for anything else."""
        wants_hint = simplify_text(typed) in ("?", HINT, simplify_text(tr("hint")))
        return HINT if wants_hint else parse_number(typed, self.rules.span)

    def play(self, move: Move) -> Self:
        """Return the game after this move. Raise InputError if the move is not allowed."""
        if move == SOLUTION:
            is_news = not self.won and SOLUTION not in self.moves
            return self._with_move(move) if is_news else self
        if self.over:
            return self
        if move == HINT:
            return self if self.hint_is_showing else self._with_move(move)
        if move == GIVE_UP and self.can_give_up:
            return self._with_move(move)
        self._check_guess(move)
        return self._with_move(move)

    def _with_move(self, move: Move) -> Self:
        return replace(self, moves=(*self.moves, move))

    def _check_guess(self, guess: Move) -> None:
        """Raise InputError unless the guess is a number in the range that may be played now."""
        parse_number(str(guess), self.rules.span)
        if type(guess) is not int:  # a damaged file may hold "50" or 50.0
            raise InputError(f"{guess!r} is no guess.")
        if guess in self.guesses and not self.rules.allows_repeats:
            raise InputError(tr("You already tried {guess}. Choose another number.", guess=guess))

    def is_too_expensive(self, guess: int) -> bool:
        """Return whether the player cannot pay for this guess, but could pay for another.

        A round refuses such a guess. `play` accepts it and loses, as bots and saved games need.
        """
        if self.over or self._can_pay_for(guess):
            return False
        return any(self._can_pay_for(number) for number in self.possible.numbers)

    def _can_pay_for(self, guess: int) -> bool:
        must_be_right = self.possible.size == 1 and guess in self.possible
        if must_be_right:
            return self.rules.cost(guess, Answer.CORRECT) <= self.budget_left
        return self.rules.cost_of_a_miss(guess) <= self.budget_left

    def next_round(self, seed: str) -> "Search":
        rules = self.next_rules()
        # The seed decides between equally hard answers. Keeping it gives those of the solution.
        follows_the_solution = self.saw_solution and not self.won and rules.offers_solution
        return Search(rules, self.seed if follows_the_solution else seed)

    def next_rules(self) -> Rules[Any]:
        """Return the rules of the round that "Play again?" starts."""
        # Once the solution is known, no win counts as unaided, so a hint is no reason to repeat.
        only_had_hints = self.helped and not self.saw_solution
        return self.rules.next_rules(self.won, only_had_hints, self.seed)

    def solution(self) -> "Search":
        """Return the same puzzle, played to its end with a best guess on every turn."""
        game = replace(self, moves=())
        while not game.over:
            game = game.play(game.rules.best_guess(game.possible))
        return game

    @property
    def guesses(self) -> list[int]:
        return [move for move in self.moves if isinstance(move, int)]

    @cached_property
    def turns(self) -> tuple[Turn[Any], ...]:
        """Each guess so far, with the host's answer to it."""
        turns = []
        possible = self.rules.start
        for number, guess in enumerate(self.guesses, start=1):
            answer = self.rules.answer(possible, guess, self.seed)
            turn = Turn(number, possible, guess, answer)
            turns.append(turn)
            possible = turn.after
        return tuple(turns)

    @property
    def possible(self) -> PossibleNumbers:
        """The numbers that the secret can still be."""
        possible: PossibleNumbers = self.turns[-1].after if self.turns else self.rules.start
        return possible

    @property
    def secret(self) -> int:
        return self.rules.secret(self.possible, self.seed)

    @cached_property
    def budget_by_turn(self) -> list[int]:
        """The lives or coins that were left before each turn, followed by what is left now."""
        budgets = [self.rules.budget]
        for turn in self.turns:
            budgets.append(budgets[-1] - self.rules.cost(turn.guess, turn.answer))
        return budgets

    @property
    def budget_left(self) -> int:
        """The lives or coins that are left. It is negative after a guess that cost too much."""
        return self.budget_by_turn[-1]

    @property
    def budget_used(self) -> int:
        """The lives or coins that were spent. A last guess that cost too much was never paid."""
        if self.budget_left < 0:
            before_the_last_guess = self.budget_by_turn[-2]
            return self.rules.budget - before_the_last_guess
        return self.rules.budget - self.budget_left

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].answer is Answer.CORRECT

    @cached_property
    def over(self) -> bool:
        if self.won or GIVE_UP in self.moves or self.rules.is_lost(self.possible):
            return True
        # A right guess costs a life, but no coins. So a player with 0 coins is still in the game.
        cost_of_a_right_guess = self.rules.cost(self.possible.low, Answer.CORRECT)
        return self.budget_left < cost_of_a_right_guess

    @property
    def can_give_up(self) -> bool:
        """Whether the player has been told that no win is left. Any earlier would give it away."""
        if self.over:
            return False
        if self.rules.shows_win_chance:
            return self.best_chance == 0
        if self.rules.is_adversarial and HINT in self.moves:
            return self._at_the_last_hint.best_chance == 0
        return False

    @cached_property
    def _at_the_last_hint(self) -> Self:
        """The game as it stood when the latest hint was given."""
        last_hint = max(index for index, move in enumerate(self.moves) if move == HINT)
        return replace(self, moves=self.moves[: last_hint + 1])

    @property
    def helped(self) -> bool:
        """Whether the player took a hint, or saw the solution and then played on."""
        played_on_after_solution = SOLUTION in self.moves[:-1]
        return HINT in self.moves or played_on_after_solution

    def had_useful_hint(self) -> bool:
        """Return whether a hint came while the game could still be won."""
        if HINT not in self.moves:
            return False
        before_first_hint = replace(self, moves=self.moves[: self.moves.index(HINT)])
        return before_first_hint.best_chance > 0

    @property
    def saw_solution(self) -> bool:
        return SOLUTION in self.moves

    @property
    def hint_is_showing(self) -> bool:
        """Whether the latest move asked for a hint."""
        return bool(self.moves) and self.moves[-1] == HINT

    @cached_property
    def best_chance(self) -> float:
        """The chance that perfect play wins from here."""
        return 0.0 if self.over else self.rules.best_chance(self.possible, self.budget_left)

    def budget_before(self, turn: Turn[Any]) -> int:
        return self.budget_by_turn[turn.number - 1]

    def was_already_lost(self, turn: Turn[Any]) -> bool:
        """Return whether no guess on this turn could have led to a win."""
        if not self.rules.is_adversarial:
            return False  # if the secret is fixed, a lucky guess can always win
        return self.rules.best_chance(turn.before, self.budget_before(turn)) == 0

    def skill_of(self, turn: Turn[Any]) -> float | None:
        """Rate a turn's guess from 0 to 1. Return None if no other guess was better or worse."""
        if self.was_already_lost(turn):
            return None
        budget_left = self.budget_before(turn)
        skill = self.rules.skill(turn.before, budget_left, turn.guess)
        if skill == 1 and self.rules.all_guesses_are_equal(turn.before, budget_left):
            return None
        return skill

    @cached_property
    def skill(self) -> float | None:
        """The mean skill of the guesses that have one, or None if none has."""
        skills = [skill for skill in map(self.skill_of, self.turns) if skill is not None]
        return sum(skills) / len(skills) if skills else None

    def ruled_out_by(self, turn: Turn[Any]) -> Turn[Any] | None:
        """Return the earlier turn whose answer had already ruled out this turn's guess, if any."""
        if not turn.was_ruled_out:
            return None
        for earlier in self.turns[: turn.number - 1]:
            if turn.guess not in earlier.after:
                return earlier
        return None

    @property
    def mode(self) -> str:
        return self.rules.mode

    @property
    def setup(self) -> Setup:
        return self.rules.setup | {"seed": self.seed, "seeded": self.seeded}

    @cached_property
    def summary(self) -> Summary:
        return super().summary._replace(
            guesses=len(self.turns),
            skill=self.skill or 0.0,
            best_chance=self.rules.chance_at_start,
            unaided=not (self.helped or self.seeded),
        )
