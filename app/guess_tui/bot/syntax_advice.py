"""Advice for a line that Python cannot read. A repair is advised only if it is seen to work."""

import re
from collections.abc import Iterator
from itertools import permutations
from keyword import kwlist

from guess_tui.bot.faults import (
    SPACES_PER_INDENT,
    Fault,
    Place,
    similar_names,
    spell_out_if_invisible,
)
from guess_tui.bot.limits import LONGEST_TEXT
from guess_tui.bot.syntax_fixes import FIXES, LINE_END
from guess_tui.engine.language import tr
from guess_tui.engine.text import join_words

SHELL_GREETING = r"Python \d+\.\d+.*\n+Type \""  # the first two lines of an interactive session
LONGEST_LINE_TO_REPAIR = 499  # characters. The patterns are slow on very long lines.
# Signs that a word processor, a phone or another keyboard types, each with a plain stand-in.
PLAIN_SIGNS = str.maketrans("×÷−–—（）：，≤≥≠", "*/---():,<><")
OTHER_QUOTATION_MARKS = "[`´‘’‚‛“”„‟«»‹›′″＇＂「」『』]"


def fault_for(error: SyntaxError, file_name: str, source: str) -> Fault:
    """Describe a syntax error, with the first advice that works."""
    if re.match(SHELL_GREETING, source):
        what = tr(
            "{file} is a saved shell, which is the window where Python shows its answers.",
            file=file_name,
        )
        return Fault("syntax", what, tr("Put only your function in a new file, and save that."))
    lines = source.rstrip("\n").split("\n")
    line_number = min(error.lineno or 1, len(lines))  # Python may blame a blank line at the end
    mixed_indentation = _advise_on_mixed_indentation(error, lines, line_number)
    advice = mixed_indentation or next(BadLine(lines, line_number).advice(), "")
    what = tr("Python cannot read this line ({message}).", message=error.msg[:LONGEST_TEXT])
    return Fault("syntax", what, advice, Place.in_source(file_name, source, line_number))


def _advise_on_mixed_indentation(error: SyntaxError, lines: list[str], line_number: int) -> str:
    """Say so if Python refused this line's indentation, and the code has both tabs and spaces."""
    if not isinstance(error, IndentationError):  # which includes TabError
        return ""
    remedy = tr("Python needs the same in every line. Replace each tab with four spaces.")
    own_signs = set(_indent_of(lines[line_number - 1]))
    if own_signs == {" ", "\t"}:
        return tr("This line begins with both tabs and spaces.") + " " + remedy
    for other_number in range(line_number - 1, 0, -1):
        other_line = lines[other_number - 1]
        other_signs = set(_indent_of(other_line)) if _has_code(other_line) else set()
        if " " in own_signs and "\t" in other_signs:
            mix = tr("This line begins with spaces, but line {line} has tabs.", line=other_number)
            return f"{mix} {remedy}"
        if "\t" in own_signs and " " in other_signs:
            mix = tr("This line begins with tabs, but line {line} has spaces.", line=other_number)
            return f"{mix} {remedy}"
    return ""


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
        yield from self._try_plain_quotation_marks()
        yield from self._try_plain_signs()
        yield from self._try_small_letters()
        yield from self._try_other_indentation()
        yield from self._try_keywords()
        yield from self._try_common_fixes()

    def _works(self, repaired: str) -> bool:
        """Return whether Python gets past this line when it is replaced by `repaired`."""
        try:
            compile("\n".join([*self.lines_before, repaired, *self.lines_after]), "", "exec")
        except SyntaxError as error:
            # An error further down is another mistake, and does not count against this repair.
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

    def _try_plain_quotation_marks(self) -> Iterator[str]:
        mark = re.search(OTHER_QUOTATION_MARKS, self.text)
        # Either plain mark may be the right one, since the text's other end may be plain already.
        repairs = [re.sub(OTHER_QUOTATION_MARKS, plain, self.text) for plain in ("'", '"')]
        # A keyboard that types such marks may have typed other signs too, so those are replaced.
        if mark and any(self._works(repair.translate(PLAIN_SIGNS)) for repair in repairs):
            yield tr(
                "Python does not know {sign}. Put text between plain quotation marks: ' or \"",
                sign=mark.group(),
            )

    def _try_keywords(self) -> Iterator[str]:
        """Try a keyword in place of each word that looks like one, as for `retrun low`."""
        for word in re.finditer(r"\b[A-Za-z]+\b", self.text):
            if word.group() in kwlist:
                continue
            for keyword in similar_names(word.group(), kwlist):
                if self._works(self.text[: word.start()] + keyword + self.text[word.end() :]):
                    yield tr(
                        "Python does not know {word} here. Did you mean {keyword}?",
                        word=word.group(),
                        keyword=keyword,
                    )

    def _try_plain_signs(self) -> Iterator[str]:
        unusual = [sign for sign in self.text if ord(sign) in PLAIN_SIGNS]
        if unusual and self._works(self.text.translate(PLAIN_SIGNS)):
            yield tr(
                "Python does not know {sign}. Use the plain signs on your keyboard, such as * / -"
                " >=",
                sign=unusual[0],
            )

    def _try_small_letters(self) -> Iterator[str]:
        """Try the first word that has a capital in lower case, as for `Return low`."""
        repaired = re.sub(r"[A-Z]\w+", lambda word: word.group().lower(), self.text, count=1)
        if self._works(repaired):
            yield tr("Python's own words, such as def, if and return, have only small letters.")

    def _try_other_indentation(self) -> Iterator[str]:
        """Try each indent that could follow the lines before, in spaces or tabs as those have."""
        code_before = [line for line in self.lines_before if _has_code(line)]
        uses_tabs = any("\t" in _indent_of(line) for line in code_before)
        sign = "\t" if uses_tabs else " "
        widths = _indents_allowed_after(code_before, step=1 if uses_tabs else SPACES_PER_INDENT)
        working = [width for width in widths if self._works(sign * width + self.text.lstrip())]
        if not working:
            return
        choices = join_words(working, "or")
        if working == [0]:
            yield tr("Begin it at the left edge, with no spaces in front.")
        elif uses_tabs:
            yield tr("Begin this line with this many tabs: {tabs}.", tabs=choices)
        else:
            yield tr("Begin this line with {spaces} spaces.", spaces=choices)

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


def _indents_allowed_after(code_lines: list[str], step: int) -> list[int]:
    """Return each width of indent that the next line might have. A new block is `step` wider."""
    if not code_lines:
        return [0]
    widths = [len(_indent_of(line)) for line in code_lines]
    opens_a_block = re.search(f":{LINE_END}", code_lines[-1])
    if opens_a_block:
        return [widths[-1] + step]
    return sorted(set(widths))


def _indent_of(line: str) -> str:
    """Return the spaces and tabs with which the line begins."""
    return line.removesuffix(line.lstrip(" \t"))


def _has_code(line: str) -> bool:
    """Return False for a blank line or a comment."""
    text = line.strip()
    return bool(text) and not text.startswith("#")
