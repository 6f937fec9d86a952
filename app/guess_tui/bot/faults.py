"""A fault is something wrong with a learner's bot: what happened, where, and what to try.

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


class Place(NamedTuple):
    """A line of the learner's code."""

    file: str
    line: int  # counted from 1
    quote: str  # the line's text, without its indentation

    @classmethod
    def in_source(cls, file: str, source: str, line: int) -> "Place":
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
    others = [known for known in sorted(known_names) if known != name and not known.startswith("_")]
    by_lower_case = {known.lower(): known for known in others}
    close = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=MIN_SIMILARITY)
    return tr("Did you mean {name}?", name=by_lower_case[close[0]]) if close else ""
