"""A search: find the secret before the lives run out. Every guessing game is one of these."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from operator import sub
from typing import Any, Final, Literal, Self

from guess_tui.engine.game import GIVE_UP, Game, Setup, Summary
from guess_tui.engine.language import folded, tr
from guess_tui.engine.reading import Refusal, read_number
from guess_tui.engine.rules import Rules
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import Possible, Turn

HINT: Final = "hint"
SOLUTION: Final = "solution"  # it was shown. This is the one move that may follow a loss.
Move = int | Literal["hint", "solution", "give up"]


@dataclass(frozen=True)
class Search(Game):
    """The rules, the seed and the moves. All else follows from those."""

    rules: Rules[Any]
    seed: str
    seeded: bool = False  # the seed was chosen by someone, not drawn at random
    moves: tuple[Move, ...] = ()

    def read(self, typed: str) -> Move:
        """The move that the player means."""
        wants_hint = folded(typed) in ("?", HINT, folded(tr("hint")))
        return HINT if wants_hint else read_number(typed, self.rules.span)

    def play(self, move: Move) -> Self:
        if move == SOLUTION and not (self.won or SOLUTION in self.moves):
            return replace(self, moves=(*self.moves, move))
        if self.over or move == SOLUTION or (move == HINT and self.hint_is_showing):
            return self
        if not (move == HINT or (move == GIVE_UP and self.can_give_up)):
            read_number(str(move), self.rules.span)
            if type(move) is not int:  # only a damaged file holds such a move
                raise Refusal(f"{move!r} is no guess.")
        if move in self.guesses and not self.rules.allows_repeats:
            raise Refusal(tr("You already tried {guess}. Pick another number.", guess=move))
        return replace(self, moves=(*self.moves, move))

    def again(self, seed: str) -> "Search":
        return Search(self.rules.next(self), seed)

    def solution(self) -> "Search":
        """The same puzzle, played safely from its start."""
        game = replace(self, moves=())
        while not game.over:
            game = game.play(game.rules.best_guess(game.possible))
        return game

    @property
    def guesses(self) -> list[int]:
        return [move for move in self.moves if isinstance(move, int)]

    @cached_property
    def turns(self) -> tuple[Turn[Any], ...]:
        turns = []
        possible = self.rules.start
        for number, guess in enumerate(self.guesses, start=1):
            turn = Turn(number, possible, guess, self.rules.answer(possible, guess, self.seed))
            turns.append(turn)
            possible = turn.after
        return tuple(turns)

    @property
    def possible(self) -> Possible:
        possible: Possible = self.turns[-1].after if self.turns else self.rules.start
        return possible

    @property
    def secret(self) -> int:
        return self.rules.secret(self.possible, self.seed)

    @cached_property
    def purses(self) -> list[int]:
        """The lives, or coins, that were left before each turn, and after the last."""
        costs = (self.rules.cost(turn.guess, turn.answer) for turn in self.turns)
        return list(accumulate(costs, sub, initial=self.rules.budget))

    @property
    def left(self) -> int:
        return self.purses[-1]

    @property
    def used(self) -> int:
        """A last guess that could not be paid for is left out."""
        return self.rules.budget - self.purses[-2 if self.left < 0 else -1]

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].answer is Answer.CORRECT

    @cached_property
    def over(self) -> bool:
        """It is lost when even the right guess would cost too much."""
        spent = self.left < self.rules.cost(self.possible.low, Answer.CORRECT)
        return self.won or spent or self.rules.is_lost(self.possible) or GIVE_UP in self.moves

    @property
    def can_give_up(self) -> bool:
        """Only once the player has been told that no win is left."""
        if self.over or not (self.rules.has_odds or (HINT in self.moves and self.rules.dodges)):
            return False
        told = self if self.rules.has_odds else self._at_the_last_hint
        return told.best_chance == 0

    @cached_property
    def _at_the_last_hint(self) -> Self:
        return replace(self, moves=self.moves[: len(self.moves) - self.moves[::-1].index(HINT)])

    @property
    def helped(self) -> bool:
        return HINT in self.moves or SOLUTION in self.moves[:-1]

    @property
    def hint_is_showing(self) -> bool:
        return self.moves[-1:] == (HINT,)

    @cached_property
    def best_chance(self) -> float:
        """The chance that best play wins from here."""
        return 0.0 if self.over else self.rules.best_chance(self.possible, self.left)

    @cached_property
    def skills(self) -> list[float]:
        """One for each turn, as far as a win was still possible. After that, no guess has any."""
        rules = self.rules
        return [
            rules.skill(turn.before, left, turn.guess)
            for turn, left in zip(self.turns, self.purses, strict=False)
            if not rules.dodges or rules.best_chance(turn.before, left)
        ]

    def ruled_out_by(self, turn: Turn[Any]) -> Turn[Any] | None:
        """The earlier turn whose answer had already excluded this turn's guess, if any."""
        earlier = self.turns[: turn.number - 1] if turn.wasted else ()
        return next((other for other in earlier if turn.guess not in other.after), None)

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
            skill=sum(self.skills) / len(self.skills) if self.skills else 0.0,
            best_chance=self.rules.chance_at_start,
            unaided=not (self.helped or self.seeded),
        )
