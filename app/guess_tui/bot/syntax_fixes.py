"""Common syntax errors, each with an edit that repairs it. syntax_advice.py tries the edits."""

from typing import NamedTuple

from guess_tui.bot.faults import FIRST_LINE
from guess_tui.engine.language import translatable

LINE_END = r"\s*(#[^'\"]*)?$"  # matches the spaces and the comment that may end a line
INDENTED_PASS = "\n" + " " * 99 + "pass"  # a new line, further in than any that comes before it


class Fix(NamedTuple):
    """An edit to one line, as the arguments of re.sub, and the advice to give if it works."""

    pattern: str
    replacement: str
    advice: str


# The first that works is advised. Its replacement need not be what the learner meant: it only has
# to show that Python can read the line once this mistake is gone.
FIXES = [
    Fix(
        r">>> ?",
        "",
        translatable("Remove the >>>. It is part of Python's shell, and not part of the code."),
    ),
    Fix(
        r"^```.*",
        "",
        translatable("Remove this line. It marks code on a web page, and is not Python."),
    ),
    Fix(LINE_END, ":", translatable("Put a colon (:) at the end of the line.")),
    Fix(
        r"(def \w+\(\w+) +(?=\w)",
        r"\1, ",
        translatable("Put a comma between the names in brackets."),
    ),
    Fix(
        r"^(\w+ +)?guess *(\([\w, ]*\))? *[:{]?$",
        FIRST_LINE,
        translatable("Begin like this: def guess(low, high):"),
    ),
    Fix(r"^(?=\w+\(.*\):)", "def ", translatable("A function begins with def.")),
    Fix(r"(return .*):$", r"\1", translatable("Remove the colon (:) at the end of the line.")),
    Fix(
        rf"\s*[;{{]{LINE_END}",
        ":",
        translatable("Change the last sign on the line to a colon (:)."),
    ),
    Fix(
        rf"\s+then:?{LINE_END}",
        ":",
        translatable("Remove the word 'then', and end the line with a colon (:)."),
    ),
    Fix(r"\belse *if\b", "elif", translatable("Write elif in place of else if.")),
    Fix(
        r"\belse\b(?= +[^:\s])",
        "elif",
        translatable("else cannot have a condition. For a condition, write elif."),
    ),
    Fix(
        r"\belif *:",
        "else:",
        translatable("elif needs a condition. For all other cases, write else."),
    ),
    Fix(r"\breturn *=", "return ", translatable("Remove the = after return.")),
    Fix(r"=>|=<", ">=", translatable("Write >= or <=, with the = last.")),
    Fix(r"<>|=!", "!=", translatable('Write != for "is not equal to".')),
    Fix(
        r"&&|\|\|",
        " and ",
        translatable("To join two conditions, write the word 'and' or the word 'or'."),
    ),
    Fix(
        r"(\b(?:if|elif|while)\b.*[^=<>!])=(?!=)",
        r"\1==",
        translatable("To compare two things, write ==. One = gives a name its value."),
    ),
    Fix(r"(\w)(\+\+|--)$", r"\1 += 1", translatable("To count up or down, write += 1 or -= 1.")),
    Fix(r"\\+", "//", translatable("To divide, use the slash that leans the other way: //")),
    Fix(r"/ +/", "//", translatable("Write // with no space between the slashes.")),
    Fix(r"^(\s*)//", r"\1#", translatable("In Python, a comment begins with #.")),
    Fix(r"(?<=[\w)]) x (?=[\w(])", " * ", translatable("To multiply, write * in place of x.")),
    Fix(
        r"\b(\d+)(?=[a-z])",
        r"\1*",
        translatable("To multiply, put * between the number and the name."),
    ),
    Fix(
        r"\bprint +(.*)",
        r"print(\1)",
        translatable("Put brackets around what you print: print(low)"),
    ),
    Fix(r"^(\s*)(var|let|int|const) +", r"\1", translatable("Remove the word before the name.")),
    Fix(r"[\]}]", ")", translatable("Close a round bracket with a round one.")),
    Fix(
        rf"(?=:?{LINE_END})",
        ")",
        translatable("A bracket opens here, and needs one that closes it."),
    ),
    Fix(
        rf"(?=:?{LINE_END})",
        "]",
        translatable("A bracket opens here, and needs one that closes it."),
    ),
    Fix(
        r"[)\]](?!.*[)\]])", "", translatable("A bracket closes here, but none was opened for it.")
    ),
    Fix(
        r"""(['"])([^'"]*?)(?=\)?$)""",
        r"\1\2\1",
        translatable("Text needs a quotation mark at each end."),
    ),
    Fix(
        r"$",
        INDENTED_PASS,
        translatable(
            "A line that ends with a colon (:) needs a line of code under it. Begin that line"
            " with four more spaces."
        ),
    ),
]
