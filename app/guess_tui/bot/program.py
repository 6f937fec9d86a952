"""The learner's file: the starter, and reading it as Python does."""

import ast
import warnings
from difflib import get_close_matches
from importlib.util import decode_source
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from guess_tui.bot import faults
from guess_tui.bot.faults import Fault
from guess_tui.engine.reading import Refusal
from guess_tui.store.files import cause

MOST_BYTES = 1_000_000
STARTER = """\
# The game calls this function for each guess.
# The secret can still be any number from low to high.
# Return the number that you want to guess.


def guess(low, high):
    return low  # This works, but it plays badly. Can you do better?
"""


class Unusable(Exception):
    """No game can be played with this file. The arguments are the lines that say why."""

    def __init__(self, fault: Fault, name: str, source: str) -> None:
        super().__init__(*faults.told(fault, name, source))


class Program(NamedTuple):
    name: str
    source: str
    code: CodeType
    names: set[str]  # of its variables and parameters
    functions: dict[str, int]  # with their lines


def read(path: Path) -> Program:
    name, source = str(path), ""
    try:
        source = _text_of(path)
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            code = compile(tree, path.absolute(), "exec")
    except SyntaxError as error:
        raise Unusable(faults.in_syntax(error, source), name, source) from None
    except (RecursionError, MemoryError):
        raise Refusal(f"{name} is too tangled for Python to read.") from None
    nodes = list(ast.walk(tree))
    names = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    names |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    functions = {n.name: n.lineno for n in nodes if isinstance(n, ast.FunctionDef)}
    return Program(name, source, code, names, functions)


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise Refusal(_not_found(path)) from None
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {cause(error)}.") from None
    if len(content) > MOST_BYTES:
        raise Refusal(f"{path} is too large. A bot has at most {MOST_BYTES:,} bytes.")
    try:
        if b"\0" not in content and not content.startswith(rb"{\rtf"):
            return decode_source(content)
    except (SyntaxError, UnicodeError, LookupError):
        pass
    raise Refusal(f"Python cannot read the text of {path}. Save it as plain text, in UTF-8.")


def _not_found(path: Path) -> str:
    folder = path.absolute().parent
    names = {each.name.lower(): each.name for each in folder.glob("*.py*")}
    close = get_close_matches(path.name.lower(), names, n=1, cutoff=0.55)
    advice = f"Did you mean {names[close[0]]}?" if close else "To start a new one, add --new."
    return f"There is no file called {path.name} in the folder {folder}. {advice}"
