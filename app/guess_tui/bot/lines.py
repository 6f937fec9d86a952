"""The lines of text in the report on a learner's bot.

Each has a role, by which a terminal or the lesson's web page chooses its style.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from guess_tui.bot.faults import Fault

Role = Literal[
    "",  # ordinary text
    "title",
    "good",  # the bot did as well as any can
    "fair",  # the bot could do better, or has code that never runs
    "bad",  # what went wrong
    "code",  # a line of the learner's file
    "turn",  # one guess and its answer
    "print",  # something that the bot printed
    "sum",  # the arithmetic that shows why a guess lost the game
    "aside",  # a less important remark
]


class Line(NamedTuple):
    """One line of a report. With no text, it is a blank line."""

    text: str = ""
    role: Role = ""


def describe_fault(fault: Fault, role: Role = "bad") -> Iterator[Line]:
    """Yield what happened, the line of code where it did, and the advice."""
    yield Line(fault.headline, role)
    if fault.place and fault.place.quote:
        yield Line(f"    {fault.place.quote}", "code")
    if fault.advice:
        yield Line(fault.advice)
