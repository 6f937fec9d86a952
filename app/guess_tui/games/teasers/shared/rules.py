"""What the teasers share: a host that gives the hardest answer, levels, and endless new puzzles."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import date
from functools import lru_cache, partial
from itertools import product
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
MOST_DRAWS = 20_000  # far more than any teaser needs, so that a faulty one fails and does not hang
parse_level = partial(parse_number, allowed=Span(LEVELS[0], LEVELS[-1]))

Draw = Callable[[str, Sequence[Any]], Any]  # picks from the choices, in its own way for each name


@dataclass(frozen=True)
class Teaser(MinimaxRules[P]):
    """Whatever else sets one puzzle apart from another is a field too, and is saved unasked."""

    span: Span
    # Where it came from, if it is neither a day's nor the player's own.
    level: int = field(default=0, kw_only=True)
    drawn_from: str = field(default="", kw_only=True)  # a seed

    ITEM: ClassVar[MenuOption]  # its name, and its key and words in the list
    OWN_FLAGS: ClassVar[tuple[Flag, ...]] = (RANGE,)  # for a puzzle of the player's own
    MOST_NUMBERS: ClassVar[int] = 100  # in a range of the player's own
    HAS_DAYS: ClassVar[bool] = False  # whether it has a puzzle of its own each day
    is_adversarial = True

    @classmethod
    @abstractmethod
    def levels(cls) -> list[Self]: ...

    @classmethod
    @abstractmethod
    def drawn(cls, draw: Draw, harder: bool) -> Self:
        """One at random: about as hard as level 2, or from there up to level 3.

        Seeds are promised to give the same puzzle for good, so this must never change.
        """

    @abstractmethod
    def words(self, game: Search) -> SearchWords: ...

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        """The puzzle that flags ask for, or that was saved. Raises InputError."""
        if level := setup.get("level"):
            return cls.at_level(parse_level(str(level)))
        return (
            cls.from_seed(parse_seed(seed))
            if (seed := setup.get("drawn_from"))
            else cls.custom(setup)
        )

    @classmethod
    def custom(cls, setup: Setup) -> Self:
        if (span := saved_range(setup)).size > cls.MOST_NUMBERS:
            raise InputError(
                tr(
                    "A range for {teaser} has 2 to {most} numbers, not {size}.",
                    teaser=cls.ITEM.id,
                    most=cls.MOST_NUMBERS,
                    size=format_count(span.size),
                )
            )
        return cls(span)

    def answer(self, possible: P, guess: int, seed: str) -> Answer:
        def hardship(answer: Answer) -> tuple[int, int]:
            return self.cost_with_answer(possible, guess, answer), possible.after(
                guess, answer
            ).size

        hardest = max(self.misses(guess, seed), key=hardship)
        return Answer.CORRECT if hardship(hardest)[0] == IMPOSSIBLE_ANSWER else hardest

    def misses(self, guess: int, seed: str) -> tuple[Answer, Answer]:
        """If both are just as hard, the host gives the first."""
        return Answer.TOO_LOW, Answer.TOO_HIGH

    @classmethod
    def at_level(cls, level: int) -> Self:
        return replace(cls.levels()[level - 1], level=level)

    @classmethod
    def from_seed(cls, seed: str) -> Self:
        return replace(cast(Self, _first_worth_setting(cls, seed)), drawn_from=seed)

    @classmethod
    def of_day(cls, day: date) -> Self:
        return cast(Self, _first_worth_setting(cls, f"day-{day}", day))

    @classmethod
    def drawn_on(cls, day: date, draw: Draw) -> Self:
        return cls.drawn(draw, harder=False)

    @classmethod
    def draws(cls, seed: str, harder: bool) -> Iterator[Self]:
        return (cls.drawn(draw, harder) for draw in cls.dice(seed))

    @classmethod
    def dice(cls, seed: str) -> Iterator[Draw]:
        for number in range(MOST_DRAWS):
            yield partial(_draw, f"{seeds.normalise(seed)}:{cls.ITEM.id}:{number}")
        raise LookupError(f"Halving wins every puzzle that {cls.__name__}.drawn gives.")

    def is_worth_setting(self) -> bool:
        """It is no level, and halving loses: by the answers or the board, rounding down or up."""
        ways = product((True, False), (0, 1))
        return self not in self.levels() and not any(self._halving_wins(*way) for way in ways)

    def _halving_wins(self, by_the_answers: bool, rounding: int) -> bool:
        possible, told, left = self.start, self.span, self.budget
        while not self.is_lost(possible) and self.worst_case_cost(possible) <= left:
            ends = told if by_the_answers and told.size else possible
            guess = (ends.low + ends.high + rounding) // 2
            answer = self.answer(possible, guess, "")
            if answer is Answer.CORRECT:
                return True
            possible, told = possible.after(guess, answer), told.after(guess, answer)
            left -= self.cost(guess, answer)
        return False

    def next_rules(self, won: bool, helped: bool, seed: str) -> Self:
        if not won or (self.level and helped):
            return self
        if self.level in LEVELS[:-1]:
            return self.at_level(self.level + 1)
        # Drawn from the last one, so that the ending can say what it is.
        return self.from_seed(str(seeds.choose(f"{seed}:{self.drawn_from}", range(10**6))))

    @property
    def mode(self) -> str:  # type: ignore[override]
        return mode_of(self.ITEM.id, self.level)

    @property
    def setup(self) -> Setup:
        own = {each.name: getattr(self, each.name) for each in fields(self) if each.name != "span"}
        no_day = {"day": None, "attempt": 1}
        return super().setup | {"name": self.ITEM.id} | no_day | own


@lru_cache(maxsize=32)  # a saved game's puzzle is drawn again whenever it is read
def _first_worth_setting(teaser: type[Teaser[Any]], seed: str, day: date | None = None) -> object:
    dice = teaser.dice(seed)
    puzzles = (teaser.drawn_on(day, draw) if day else teaser.drawn(draw, True) for draw in dice)
    return next(filter(teaser.is_worth_setting, puzzles))


def mode_of(name: str, level: int) -> str:
    """Each level is counted by itself, and all of a teaser's other puzzles together."""
    return f"{name}-{level}" if level else name


def short_seed(drawn: str) -> str:
    """Short enough to pass on to a friend."""
    return drawn[:6]


def _draw(seed: str, name: str, choices: Sequence[Any]) -> Any:
    return seeds.choose(f"{seed}:{name}", choices)
