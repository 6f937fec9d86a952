"""A fault is something wrong with a learner's bot: what happened, where, and what to try.

A bot is a file with a function called `guess`, which plays a number-guessing game.

What happened is always told. Advice is given only if the code or the traceback confirms its cause.
"""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from guess_tui.bot.limits import LONGEST_TEXT
from guess_tui.engine.language import tr

FIRST_LINE = "def guess(low, high):"  # of the simplest bot
SPACES_PER_INDENT = 4
MIN_SIMILARITY = 0.75  # from 0 to 1, for one name to count as a misspelling of another
SHORTEST_NAME_WITH_A_TYPO = 3  # `n1` and `n2` are more likely two names than one misspelt


class Place(NamedTuple):
    """A line of the learner's code."""

    file: str
    line: int  # counted from 1
    quote: str  # the line's text, without its indentation

    @classmethod
    def in_source(cls, file: str, source: str, line: int) -> "Place":
        """Quote this line of the source, made safe to print. A line that is not there is ""."""
        lines = source.split("\n")
        text = lines[line - 1] if 1 <= line <= len(lines) else ""
        quote = text.strip(" \t").expandtabs(SPACES_PER_INDENT)
        return cls(file, line, "".join(map(spell_out_if_invisible, quote[:LONGEST_TEXT])))


class Fault(NamedTuple):
    """One thing that went wrong, in sentences for the learner."""

    kind: str  # a report tells faults of the same kind and place only once
    what_happened: str
    advice: str = ""
    place: Place | None = None

    @property
    def headline(self) -> str:
        """What happened, after the file and line if those are known."""
        if not self.place:
            return self.what_happened
        return tr(
            "{file}, line {line}: {what}",
            file=self.place.file,
            line=self.place.line,
            what=self.what_happened,
        )


class UnplayableError(Exception):
    """The learner's file has a fault that keeps it from playing any game."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.headline)
        self.fault = fault


def spell_out_if_invisible(character: str) -> str:
    """Write an invisible character as its escape code, such as \\xa0 for a no-break space."""
    return character if character.isprintable() else ascii(character).strip("'")


def did_you_mean(name: str, known_names: Iterable[str]) -> str:
    """Suggest the known name that `name` may be a misspelling of. Return "" if none is close."""
    candidates = similar_names(name, known_names)
    return tr("Did you mean {name}?", name=candidates[0]) if candidates else ""


def similar_names(name: str, known_names: Iterable[str]) -> list[str]:
    """Return the known names that `name` may be a misspelling of, the likeliest first."""
    others = [known for known in sorted(known_names) if known != name and not known.startswith("_")]
    by_lower_case = {known.lower(): known for known in others}
    typed = name.lower()
    similar = get_close_matches(typed, by_lower_case, cutoff=MIN_SIMILARITY)
    # In a short name such as `low`, one typo already falls below MIN_SIMILARITY.
    swaps = [known for known in by_lower_case if _has_two_letters_swapped(typed, known)]
    wrong_letters = [known for known in by_lower_case if _has_one_wrong_letter(typed, known)]
    without_repeats = dict.fromkeys([*swaps, *similar, *wrong_letters])
    return [by_lower_case[known] for known in without_repeats]


def _has_two_letters_swapped(typed: str, known: str) -> bool:
    """Return whether swapping two neighbouring letters turns `typed` into `known`."""
    return any(
        typed[:index] + typed[index + 1] + typed[index] + typed[index + 2 :] == known
        for index in range(len(typed) - 1)
    )


def _has_one_wrong_letter(typed: str, known: str) -> bool:
    """Return whether they differ in one letter only. The first must match: `row` is not `low`."""
    if len(typed) != len(known) or len(known) < SHORTEST_NAME_WITH_A_TYPO or typed[0] != known[0]:
        return False
    return sum(first != second for first, second in zip(typed, known, strict=True)) == 1
