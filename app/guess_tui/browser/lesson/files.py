"""Reads a file that a learner opens in the lesson: either saved work, or one bot's Python code.

Saved work holds the code and results of every step. A bot is a function called `guess`.
"""

import re
from pathlib import Path

from guess_tui.bot import program
from guess_tui.bot.faults import UnplayableError
from guess_tui.bot.file_advice import has_a_guess
from guess_tui.browser.lesson import work_file
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr

PYTHON_FILE_NAME = re.compile(r"\.pyw?(\.txt)?$", re.IGNORECASE)  # Notepad may add the .txt


def read(name: str, content: bytes) -> dict[str, object]:
    """Return the file's "work" or its "code". Raise InputError if it has neither."""
    if work_file.is_work_file(content):
        return {"work": work_file.read(content, name)}
    if not content.strip():
        raise InputError(tr("{file} is empty. Choose another file.", file=name))
    if PYTHON_FILE_NAME.search(name) or _is_a_bot(content, name):
        return {"code": program.decode(content, name)}
    raise InputError(
        tr(
            "This lesson cannot open {file}. Choose a file from Save my work, or a Python file"
            " whose name ends in .py.",
            file=name,
        )
    )


def _is_a_bot(content: bytes, name: str) -> bool:
    """Return whether the content is Python code with a `guess`, whatever the file is called."""
    try:
        return has_a_guess(program.parse(program.decode(content, name), Path("bot.py")))
    except (InputError, UnplayableError):
        return False
