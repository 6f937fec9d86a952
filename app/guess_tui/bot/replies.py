"""What a runner tells the judge after it has run a learner's file, or called its `guess`.

A runner executes the learner's code, and the judge plays the game with the guesses that it returns.
Replies may cross from one process to another, so they hold only plain data.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

HUGE = 10**15  # stands for any number that is this far from 0 or further, and for NaN

ReplyKind = Literal[
    "ready",  # the file ran, and its `guess` can play
    "no guess",  # the file ran, but left no function called `guess`
    "unknown parameter",  # `guess` has a parameter that the game has no value for
    "number",  # `guess` returned a number
    "not a number",  # `guess` returned something else
    "error",  # the code raised an exception
    "input",  # the code waited for someone to type
    "memory",  # the code ran out of memory
    "slow",  # the code ran out of time
    "gone",  # the process that ran the code ended without a reply
]


class Call(NamedTuple):
    """One call on the stack, in the learner's own code."""

    file: str
    line: int
    function: str
    arguments: Sequence[str] = ()  # each is a number written out, or else "..."


class Variable(NamedTuple):
    """What the advice needs to know about one of the learner's variables."""

    type_name: str
    shown: str  # a number itself, the length of a list, or else "..."


class Crash(NamedTuple):
    """An exception that the learner's code raised."""

    type_name: str
    message: str
    missing_name: str  # the variable, attribute or module that Python could not find, if any
    attributes: list[str]  # after an AttributeError: those that the object does have
    own_module_file: str  # the learner's module that lacks the name, or that has a syntax error
    is_syntax_error: bool
    recursion_limit: int  # how deep calls were allowed to go


class Reply(NamedTuple):
    """The outcome of one request to a runner."""

    kind: ReplyKind
    calls: Sequence[Call] = ()  # the stack where it happened, with the innermost call first
    variables: Mapping[str, Variable] = {}  # those that the innermost call could see
    printed: str = ""
    was_stopped: bool = False  # the runner cannot go on, so the next game needs a new one

    # Each of these belongs to the kind of reply that is named beside it.
    wanted_facts: Sequence[str] = ()  # "ready": the parameters of `guess` that the game fills in
    parameter: str = ""  # "unknown parameter"
    number: float = 0  # "number"
    type_name: str = ""  # "not a number"
    crash: Crash | None = None  # "error"
    is_memory_limited: bool = False  # "memory": whether our limit was in force

    @property
    def is_whole_number(self) -> bool:
        return self.kind == "number" and self.number == int(self.number)
