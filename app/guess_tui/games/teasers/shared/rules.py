"""The base class of every teaser: how its host answers, and where its puzzles come from.

A teaser is a kind of puzzle, such as Eggs. A puzzle is one instance of it, such as 1 to 21 with two
eggs. A puzzle is one of three fixed levels, or is generated from a seed (any text) or from a date,
or is a custom one that the player describes with flags.

The host is the program, which answers the guesses. The budget is the player's lives or coins.
Halving is the usual plan of always guessing the middle number. A setup is the dictionary of values
that a puzzle is saved with.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import date
from functools import lru_cache, partial
from typing import Any, ClassVar, Self, cast

from guess_tui.engine import seeds
from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Setup
from guess_tui.engine.language import format_count, tr
from guess_tui.engine.parsing import parse_number, parse_seed, saved_range
from guess_tui.engine.rules import IMPOSSIBLE_ANSWER
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.solver import MinimaxRules
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.turn import P
from guess_tui.games.entry import MenuOption
from guess_tui.games.request import RANGE, Flag

LEVELS = (1, 2, 3)
NO_LEVEL = 0  # the level of a generated or custom puzzle
MAX_CANDIDATES = 20_000  # far more than any teaser needs, but a faulty one must fail, not hang
SHORT_SEED_LENGTH = 6

# pick("high", range(9, 25)) returns one of the choices, as a seed decides. The name keeps one
# puzzle's picks independent of each other, so each value needs a name of its own.
Picker = Callable[[str, Sequence[Any]], Any]


@dataclass(frozen=True)
class Teaser(MinimaxRules[P]):
    """The rules of one puzzle. `P` is its way of tracking the numbers that are still possible.

    A subclass adds a field for anything else in which its puzzles differ, such as `eggs`. Every
    field is saved with the game under its own name, so a released field cannot be renamed.
    """

    span: Span
    level: int = field(default=NO_LEVEL, kw_only=True)
    drawn_from: str = field(default="", kw_only=True)  # the seed that generated it, if one did

    # Its line in the list of teasers. The id is the teaser's name.
    MENU_OPTION: ClassVar[MenuOption]
    CUSTOM_FLAGS: ClassVar[tuple[Flag, ...]] = (RANGE,)  # the flags that describe a custom puzzle
    MAX_CUSTOM_SIZE: ClassVar[int] = 100  # how many numbers a custom range may have
    HAS_DAILY_PUZZLE: ClassVar[bool] = False
    is_adversarial = True  # the host fixes no secret, and gives the hardest answer that fits

    # What every teaser must define

    @classmethod
    @abstractmethod
    def levels(cls) -> list[Self]:
        """Return the three fixed puzzles, from easy to hard."""

    @classmethod
    @abstractmethod
    def generate(cls, pick: Picker, harder: bool) -> Self:
        """Return a random puzzle about as hard as level 2, or if `harder`, from there to level 3.

        A seed must give the same puzzle in every release, so a released one must never change.
        """

    @abstractmethod
    def words(self, game: Search) -> SearchWords:
        """Return the sentences about a game that is played by these rules."""

    # Playing

    def answer(self, possible: P, guess: int, seed: str) -> Answer:
        """Return the answer that costs the player most in all, or else that leaves most numbers.

        The host says "correct" only when neither "too low" nor "too high" can be true.
        """

        def difficulty(answer: Answer) -> tuple[int, int]:
            total_cost = self.cost_with_answer(possible, guess, answer)
            numbers_left = possible.after(guess, answer).size
            return total_cost, numbers_left

        hardest = max(self.tie_break_order(guess, seed), key=difficulty)
        if self.cost_with_answer(possible, guess, hardest) == IMPOSSIBLE_ANSWER:
            return Answer.CORRECT
        return hardest

    def tie_break_order(self, guess: int, seed: str) -> tuple[Answer, Answer]:
        """Return "too low" and "too high". If they are equally hard, the host gives the first."""
        return Answer.TOO_LOW, Answer.TOO_HIGH

    def next_rules(self, won: bool, helped: bool, seed: str) -> Self:
        """Return the puzzle for "Play again?": the same one, the next level, or a generated one.

        A level that was won with hints (`helped`) comes again, since it is not yet solved.
        """
        is_level = self.level != NO_LEVEL
        must_repeat = not won or (is_level and helped)
        if must_repeat:
            return self
        if is_level and self.level < max(LEVELS):
            return self.at_level(self.level + 1)
        # The new seed follows from this game's, so that the ending can describe the next puzzle.
        next_seed = seeds.choose(f"{seed}:{self.drawn_from}", range(10**SHORT_SEED_LENGTH))
        return self.from_seed(str(next_seed))

    # Making a puzzle

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        """Return the puzzle that flags or a saved game describe, or raise InputError."""
        if level := setup.get("level"):
            return cls.at_level(parse_level(str(level)))
        if seed := setup.get("drawn_from"):
            return cls.from_seed(parse_seed(seed))
        return cls.custom(setup)

    @classmethod
    def at_level(cls, level: int) -> Self:
        return replace(cls.levels()[level - 1], level=level)

    @classmethod
    def custom(cls, setup: Setup) -> Self:
        """Return a puzzle on the player's own range. Raise InputError if the range is too wide."""
        span = saved_range(setup)
        if span.size > cls.MAX_CUSTOM_SIZE:
            raise InputError(
                tr(
                    "A range for {teaser} has 2 to {most} numbers, not {size}.",
                    teaser=cls.MENU_OPTION.id,
                    most=cls.MAX_CUSTOM_SIZE,
                    size=format_count(span.size),
                )
            )
        return cls(span)

    @classmethod
    def from_seed(cls, seed: str) -> Self:
        """Return the puzzle that this seed always generates."""
        puzzle = cast(Self, _puzzle_for_seed(cls, seed))
        return replace(puzzle, drawn_from=seed)

    @classmethod
    def for_day(cls, day: date) -> Self:
        """Return this teaser's own puzzle for a date."""
        return cast(Self, _puzzle_for_day(cls, day))

    @classmethod
    def generate_for_day(cls, day: date, pick: Picker) -> Self:
        """Return a random puzzle for a date. A teaser overrides this to vary it by the day."""
        return cls.generate(pick, harder=False)

    @classmethod
    def candidates(cls, seed: str, harder: bool) -> Iterator[Self]:
        """Yield the random puzzles that a seed leads to, always in the same order."""
        for pick in cls.pickers(seed):
            yield cls.generate(pick, harder)

    @classmethod
    def pickers(cls, seed: str) -> Iterator[Picker]:
        """Yield a different picker for each candidate. Raise LookupError when they run out."""
        for number in range(MAX_CANDIDATES):
            yield partial(_pick, f"{seeds.normalise(seed)}:{cls.MENU_OPTION.id}:{number}")
        raise LookupError(f"Halving wins every puzzle that {cls.__name__}.generate gives.")

    def is_interesting(self) -> bool:
        """Return whether a generated puzzle may be used: it is no level, and halving loses it."""
        if self in self.levels():
            return False
        return not any(
            self._halving_wins(ignores_the_board, rounds_up)
            for ignores_the_board in (True, False)
            for rounds_up in (False, True)
        )

    def _halving_wins(self, ignores_the_board: bool, rounds_up: bool) -> bool:
        """Play the puzzle by always guessing the middle, and return whether that wins.

        The board shows the numbers that are really possible. A player who ignores it halves the
        range that the answers would leave in the plain game. The two differ in Gaps and Fibber.
        """
        possible = self.start
        plain_range = self.span
        budget_left = self.budget
        while not self.is_lost(possible) and self.worst_case_cost(possible) <= budget_left:
            # A lie can leave the plain range empty, and then only the board is of any use.
            halved = plain_range if ignores_the_board and plain_range.size else possible
            rounding = 1 if rounds_up else 0
            guess = (halved.low + halved.high + rounding) // 2
            answer = self.answer(possible, guess, seed="")
            if answer is Answer.CORRECT:
                return True
            possible = possible.after(guess, answer)
            plain_range = plain_range.after(guess, answer)
            budget_left -= self.cost(guess, answer)
        return False

    # Saving

    @property
    def mode(self) -> str:  # type: ignore[override]
        return mode_of(self.MENU_OPTION.id, self.level)

    @property
    def setup(self) -> Setup:
        """The values that are saved: the ends of the range, the teaser's name, and its fields."""
        setup = super().setup
        setup["name"] = self.MENU_OPTION.id
        # Every saved teaser has these two. A puzzle of the day overwrites them.
        setup["day"] = None
        setup["attempt"] = 1
        for each_field in fields(self):
            if each_field.name != "span":
                setup[each_field.name] = getattr(self, each_field.name)
        return setup


def first_interesting(candidates: Iterable[Teaser[Any]]) -> Teaser[Any]:
    """Return the first of these generated puzzles for which `is_interesting` holds.

    The candidates come from `Teaser.pickers`, which raises LookupError before they run out.
    """
    return next(puzzle for puzzle in candidates if puzzle.is_interesting())


# These two are cached, because a saved game's puzzle is generated again whenever it is read.


@lru_cache(maxsize=32)
def _puzzle_for_seed(teaser: type[Teaser[Any]], seed: str) -> Teaser[Any]:
    """Return the first interesting puzzle among those that the seed leads to."""
    return first_interesting(teaser.candidates(seed, harder=True))


@lru_cache(maxsize=32)
def _puzzle_for_day(teaser: type[Teaser[Any]], day: date) -> Teaser[Any]:
    """Return the first interesting puzzle among those that the date leads to."""
    candidates = (teaser.generate_for_day(day, pick) for pick in teaser.pickers(f"day-{day}"))
    return first_interesting(candidates)


def _pick(seed: str, name: str, choices: Sequence[Any]) -> Any:
    """Return the choice that the seed picks for the value with this name."""
    return seeds.choose(f"{seed}:{name}", choices)


def parse_level(typed: str) -> int:
    """Return the level that was typed. Raise InputError if there is no such level."""
    return parse_number(typed, Span(min(LEVELS), max(LEVELS)))


def mode_of(name: str, level: int) -> str:
    """Return the name under which a teaser's games are saved and counted.

    Each level has its own, such as "eggs-2". The teaser's other puzzles share one, such as "eggs".
    """
    return name if level == NO_LEVEL else f"{name}-{level}"


def short_seed(seed: str) -> str:
    """Cut a long random seed down to one that is easy to pass on to a friend."""
    return seed[:SHORT_SEED_LENGTH]
