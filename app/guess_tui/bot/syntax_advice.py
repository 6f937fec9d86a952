"""Advice for a line that Python cannot read. A repair is advised only if it is seen to work."""

import re
from collections.abc import Iterator
from itertools import permutations

from guess_tui.bot.faults import SPACES_PER_INDENT, Fault, Place, spell_out_if_invisible
from guess_tui.bot.limits import LONGEST_TEXT
from guess_tui.bot.syntax_fixes import FIXES, LINE_END
from guess_tui.engine.language import tr
from guess_tui.engine.text import join_words

SHELL_GREETING = r"Python \d+\.\d+.*\n+Type \""  # the first two lines of an interactive session
LONGEST_LINE_TO_REPAIR = 499  # characters. The patterns are slow on very long lines.
# Signs that a word processor or a phone types, each with a plain sign that can stand in for it.
PLAIN_SIGNS = str.maketrans("‘’“”×÷−–—（）：，≤≥≠", "''\"\"*/---():,<><")


def fault_for(error: SyntaxError, file_name: str, source: str) -> Fault:
    """Describe a syntax error, with the first advice that works."""
    if re.match(SHELL_GREETING, source):
        what = tr("{file} is a saved shell: it begins with Python's own greeting.", file=file_name)
        return Fault("syntax", what, tr("Put only your function in a new file, and save that."))
    lines = source.rstrip("\n").split("\n")
    line_number = min(error.lineno or 1, len(lines))
    bad_line = BadLine(lines, line_number)
    if isinstance(error, TabError):
        advice = tr("Begin every line with spaces only, four for each step.")
    else:
        advice = next(bad_line.advice(), "")
    what = tr("Python cannot read this line ({message}).", message=error.msg[:LONGEST_TEXT])
    return Fault("syntax", what, advice, Place.in_source(file_name, source, line_number))


class BadLine:
    """The line that has a syntax error. Its methods try repairs, and yield advice if one works."""

    def __init__(self, lines: list[str], number: int) -> None:
        self.number = number  # counted from 1
        self.lines_before = lines[: number - 1]
        self.text = lines[number - 1]
        self.lines_after = lines[number:]

    def advice(self) -> Iterator[str]:
        if len(self.text) > LONGEST_LINE_TO_REPAIR:
            return
        yield from self._try_without_invisible_characters()
        yield from self._try_plain_signs()
        yield from self._try_small_letters()
        yield from self._try_other_indentation()
        yield from self._try_common_fixes()

    def _works(self, repaired: str) -> bool:
        """Return whether Python gets past this line when it is replaced by `repaired`."""
        try:
            compile("\n".join([*self.lines_before, repaired, *self.lines_after]), "", "exec")
        except SyntaxError as error:
            last_repaired_line = self.number + repaired.count("\n")
            return (error.lineno or 0) > last_repaired_line
        return True

    def _try_without_invisible_characters(self) -> Iterator[str]:
        invisible = [sign for sign in self.text if not sign.isprintable() and sign != "\t"]
        if not invisible:
            return
        as_spaces = "".join(sign if sign.isprintable() else " " for sign in self.text)
        deleted = "".join(sign for sign in self.text if sign.isprintable())
        if self._works(as_spaces) or self._works(deleted):
            yield tr(
                "Character {place} of the line is an invisible one, shown above as {code}. Delete"
                " each of those, and type ordinary spaces where you need them.",
                place=self.text.index(invisible[0]) + 1,
                code=spell_out_if_invisible(invisible[0]),
            )

    def _try_plain_signs(self) -> Iterator[str]:
        unusual = [sign for sign in self.text if ord(sign) in PLAIN_SIGNS]
        if unusual and self._works(self.text.translate(PLAIN_SIGNS)):
            yield tr(
                "Python does not know {sign}. Use plain keys, such as ' * / -", sign=unusual[0]
            )

    def _try_small_letters(self) -> Iterator[str]:
        """Try the first word that has a capital in lower case, as for `Return low`."""
        repaired = re.sub(r"[A-Z]\w+", lambda word: word.group().lower(), self.text, count=1)
        if self._works(repaired):
            yield tr("Python's own words, such as def, if and return, have only small letters.")

    def _try_other_indentation(self) -> Iterator[str]:
        unindented = self.text.lstrip()
        widths = _indents_allowed_after(self.lines_before)
        working = [width for width in widths if self._works(" " * width + unindented)]
        if working == [0]:
            yield tr("Begin it at the left edge, with no spaces in front.")
        elif working:
            yield tr("Line it up: begin it with {spaces} spaces.", spaces=join_words(working, "or"))

    def _try_common_fixes(self) -> Iterator[str]:
        """Try each fix alone, and then each pair, since a line may have two mistakes."""
        matching = [fix for fix in FIXES if re.search(fix.pattern, self.text)]
        for fixes in (*permutations(matching, 1), *permutations(matching, 2)):
            repaired = self.text
            for fix in fixes:
                repaired = re.sub(fix.pattern, fix.replacement, repaired, count=1)
            if self._works(repaired):
                without_repeats = dict.fromkeys(tr(fix.advice) for fix in fixes)
                yield " ".join(without_repeats)


def _indents_allowed_after(lines: list[str]) -> list[int]:
    """Return each number of spaces with which the line after these might begin."""
    code_lines = [line.expandtabs(SPACES_PER_INDENT) for line in lines if _has_code(line)]
    if not code_lines:
        return [0]
    widths = [len(line) - len(line.lstrip()) for line in code_lines]
    opens_a_block = re.search(f":{LINE_END}", code_lines[-1])
    if opens_a_block:
        return [widths[-1] + SPACES_PER_INDENT]
    return sorted(set(widths))


def _has_code(line: str) -> bool:
    """Return False for a blank line or a comment."""
    text = line.strip()
    return bool(text) and not text.startswith("#")
