"""The reasons for which something that a player typed is not taken."""

from enum import Enum, auto

from guess_tui.engine.span import Span


class Problem(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    NOT_A_NUMBER = auto()
    NOT_WHOLE = auto()
    AMBIGUOUS = auto()
    OUT_OF_RANGE = auto()
    REPEATED = auto()
    NOT_A_RANGE = auto()
    RANGE_TOO_SMALL = auto()
    BLANK_SEED = auto()
    LONG_SEED = auto()
    UNREADABLE_SEED = auto()
    OVERTAKEN = auto()


class Refusal(ValueError):
    """Carries the facts only; `wording.refusals` makes the sentence."""

    def __init__(self, problem: Problem, typed: str = "", allowed: Span | None = None) -> None:
        super().__init__(problem, typed)
        self.problem = problem
        self.typed = typed
        self.allowed = allowed
