"""Advice on a line that Python cannot read. Each mend is tried, and advised only if it works."""

import re
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from guess_tui.bot.faults import FIRST_LINE, Fault, Place
from guess_tui.bot.runner import LONGEST_TEXT
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import join_words

END = r"\s*(#[^'\"]*)?$"  # of a line, with any comment
STEP = 4
PLAIN_SIGNS = str.maketrans("‘’“”×÷−–—（）：，≤≥≠", "''\"\"*/---():,<><")


class Mend(NamedTuple):
    wrong: str
    right: str
    advice: str


MENDS = [
    Mend(
        r">>> ?",
        "",
        translatable("Leave out the >>>. It belongs to Python's shell, and not in a file."),
    ),
    Mend(
        r"^```.*",
        "",
        translatable("Leave out this line. It belongs to a web page, and not in a file."),
    ),
    Mend(END, ":", translatable("Put a colon (:) at the end of the line.")),
    Mend(
        r"(def \w+\(\w+) +(?=\w)",
        r"\1, ",
        translatable("Put a comma between the names in brackets."),
    ),
    Mend(
        r"^(\w+ +)?guess *(\([\w, ]*\))? *[:{]?$",
        FIRST_LINE,
        translatable("Begin like this: def guess(low, high):"),
    ),
    Mend(r"^(?=\w+\(.*\):)", "def ", translatable("A function begins with def.")),
    Mend(r"(return .*):$", r"\1", translatable("Leave out the colon (:) at the end of the line.")),
    Mend(
        rf"\s*[;{{]{END}", ":", translatable("End the line with a colon (:) in place of that sign.")
    ),
    Mend(
        rf"\s+then:?{END}", ":", translatable("Leave out then, and end the line with a colon (:).")
    ),
    Mend(r"\belse *if\b", "elif", translatable("Write elif in place of else if.")),
    Mend(
        r"\belse\b(?= +[^:\s])", "elif", translatable("else takes no test. For a test, write elif.")
    ),
    Mend(
        r"\belif *:", "else:", translatable("elif needs a test. For all other cases, write else.")
    ),
    Mend(r"\breturn *=", "return ", translatable("Leave out the = after return.")),
    Mend(r"=>|=<", ">=", translatable("Write >= or <=, with the = last.")),
    Mend(r"<>|=!", "!=", translatable('Write != for "is not equal to".')),
    Mend(
        r"&&|\|\|",
        " and ",
        translatable("To join two tests, write the word 'and' or the word 'or'."),
    ),
    Mend(
        r"(\b(?:if|elif|while)\b.*[^=<>!])=(?!=)",
        r"\1==",
        translatable("To compare two things, write ==. One = gives a name its value."),
    ),
    Mend(r"(\w)(\+\+|--)$", r"\1 += 1", translatable("To count up or down, write += 1 or -= 1.")),
    Mend(r"\\+", "//", translatable("To divide, use the slash that leans the other way: //")),
    Mend(r"/ +/", "//", translatable("Write // with no space between the slashes.")),
    Mend(r"^(\s*)//", r"\1#", translatable("In Python, a comment begins with #.")),
    Mend(r"(?<=[\w)]) x (?=[\w(])", " * ", translatable("To multiply, write * in place of x.")),
    Mend(
        r"\b(\d+)(?=[a-z])",
        r"\1*",
        translatable("To multiply, put * between the number and the name."),
    ),
    Mend(
        r"\bprint +(.*)",
        r"print(\1)",
        translatable("Put brackets round what you print: print(low)"),
    ),
    Mend(
        r"^(\s*)(var|let|int|const) +", r"\1", translatable("Leave out the word before the name.")
    ),
    Mend(r"[\]}]", ")", translatable("Close a round bracket with a round one.")),
    Mend(rf"(?=:?{END})", ")", translatable("A bracket opens here, and needs one that closes it.")),
    Mend(rf"(?=:?{END})", "]", translatable("A bracket opens here, and needs one that closes it.")),
    Mend(
        r"[)\]](?!.*[)\]])", "", translatable("A bracket closes here, but none was opened for it.")
    ),
    Mend(
        r"""(['"])([^'"]*?)(?=\)?$)""",
        r"\1\2\1",
        translatable("Text needs a quotation mark at each end."),
    ),
    Mend(
        r"$",
        "\n" + " " * 99 + "pass",
        translatable(
            "A line that ends with a colon (:) needs a line of code under it, further in."
        ),
    ),
]


def fault_in(error: SyntaxError, name: str, source: str) -> Fault:
    if re.match(r"Python \d+\.\d+.*\n+Type \"", source):
        what = tr("{file} is a saved shell: it begins with Python's own greeting.", file=name)
        return Fault("syntax", what, tr("Put only your function in a new file, and save that."))
    lines = source.rstrip("\n").split("\n")
    number = min(error.lineno or 1, len(lines))
    what = tr("Python cannot read this line ({message}).", message=error.msg[:LONGEST_TEXT])
    if isinstance(error, TabError):
        advice = tr("Begin every line with spaces only, four for each step.")
    else:
        advice = next(_advice(lines, number), "") if len(lines[number - 1]) < 500 else ""
    return Fault("syntax", what, advice, Place.of(name, source, number))


def _advice(lines: list[str], number: int) -> Iterator[str]:
    before, line, after = lines[: number - 1], lines[number - 1], lines[number:]

    def works(mended: str) -> bool:
        """Whether Python then gets past this line."""
        try:
            compile("\n".join([*before, mended, *after]), "", "exec")
        except SyntaxError as error:
            return (error.lineno or 0) > number + mended.count("\n")
        return True

    unseen = [at for at, sign in enumerate(line) if not sign.isprintable() and sign != "\t"]
    if unseen and any(works(_all_seen(line, instead)) for instead in (" ", "")):
        yield tr(
            "Character {place} of the line is an invisible one, shown above as {code}. Delete each"
            " of those, and type ordinary spaces where you need them.",
            place=unseen[0] + 1,
            code=ascii(line[unseen[0]]).strip("'"),
        )
    odd = [sign for sign in line if ord(sign) in PLAIN_SIGNS]
    if odd and works(line.translate(PLAIN_SIGNS)):
        yield tr("Python does not know {sign}. Use plain keys, such as ' * / -", sign=odd[0])
    if works(re.sub(r"[A-Z]\w+", lambda word: word[0].lower(), line, count=1)):
        yield tr("Python's own words, such as def, if and return, have only small letters.")
    if fitting := [depth for depth in _depths(before) if works(" " * depth + line.lstrip())]:
        yield _line_it_up(fitting)
    mends = [mend for mend in MENDS if re.search(mend.wrong, line)]
    for some in (*permutations(mends, 1), *permutations(mends, 2)):
        mended = line
        for mend in some:
            mended = re.sub(mend.wrong, mend.right, mended, count=1)
        if works(mended):
            yield " ".join(dict.fromkeys(tr(mend.advice) for mend in some))


def _all_seen(line: str, instead: str) -> str:
    return "".join(sign if sign.isprintable() else instead for sign in line)


def _depths(lines: list[str]) -> list[int]:
    """How far in the line after these may stand."""
    code = [line.expandtabs(STEP) for line in lines if line.strip()[:1] not in ("", "#")]
    depths = [len(line) - len(line.lstrip()) for line in code] or [0]
    if code and re.search(f":{END}", code[-1]):
        return [depths[-1] + STEP]
    return sorted(set(depths))


def _line_it_up(depths: list[int]) -> str:
    if depths == [0]:
        return tr("Begin it at the left edge, with no spaces in front.")
    return tr("Line it up: begin it with {spaces} spaces.", spaces=join_words(depths, "or"))
