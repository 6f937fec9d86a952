"""Reads and compiles a learner's file as Python would, or says why that cannot be done."""

import ast
import warnings
from difflib import get_close_matches
from importlib.util import decode_source
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from guess_tui.bot import syntax_advice
from guess_tui.bot.faults import Place, UnplayableError
from guess_tui.bot.syntax_tree import NodeT, find_all
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import format_count, tr
from guess_tui.store.files import describe_error

MAX_BYTES = 1_000_000
RICH_TEXT_START = rb"{\rtf"  # how a file begins that a word processor saved as .rtf
MIN_FILE_NAME_SIMILARITY = 0.55  # low enough that "mybot" finds "mybot.py.txt"


class Program(NamedTuple):
    """A learner's file that Python can read: its text, its syntax tree and its compiled code."""

    name: str  # as messages show it
    source: str
    tree: ast.Module
    code: CodeType

    def place(self, line: int) -> Place:
        return Place.in_source(self.name, self.source, line)

    @property
    def functions(self) -> dict[str, ast.FunctionDef]:
        """Every function, by name. Of two with one name the later counts, as it does for Python."""
        return {function.name: function for function in find_all(ast.FunctionDef, self.tree)}

    def nodes_at(self, node_type: type[NodeT], line: int) -> list[NodeT]:
        """Return the nodes of this type whose lines include this one, the innermost first."""
        innermost_first = reversed(find_all(node_type, self.tree))
        # vars() is for mypy, which knows that a few types of node have no line numbers.
        return [
            node
            for node in innermost_first
            if vars(node)["lineno"] <= line <= vars(node)["end_lineno"]
        ]

    def scope_at(self, line: int) -> ast.FunctionDef | ast.Module:
        """Return the innermost function that this line is in, or else the whole module."""
        functions = self.nodes_at(ast.FunctionDef, line)
        return functions[0] if functions else self.tree


def read(path: Path, name: str = "") -> Program:
    """Read and compile a file. Messages call it `name`, or else give its path."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)  # one more, to notice a file that is too large
    except FileNotFoundError:
        raise InputError(_explain_missing_file(path)) from None
    except OSError as error:
        why = describe_error(error)
        raise InputError(tr("{file} cannot be read: {cause}.", file=path, cause=why)) from None
    return parse(decode(content, str(path)), path, name)


def decode(content: bytes, name: str) -> str:
    """Turn the bytes of a Python file into text, or raise InputError."""
    if len(content) > MAX_BYTES:
        most = format_count(MAX_BYTES)
        raise InputError(
            tr("{file} is too large. A bot has at most {most} bytes.", file=name, most=most)
        )
    not_plain_text = InputError(
        tr("Python cannot read the text of {file}. Save it as plain text, in UTF-8.", file=name)
    )
    if b"\0" in content or content.startswith(RICH_TEXT_START):
        raise not_plain_text
    try:
        return decode_source(content)
    except (SyntaxError, UnicodeError, LookupError):
        raise not_plain_text from None


def parse(source: str, path: Path, name: str = "") -> Program:
    """Compile the source. A syntax error raises UnplayableError, with advice if there is any."""
    name = name or str(path)
    try:
        # Finding the advice compiles the source again, so that is inside both guards too.
        with warnings.catch_warnings(action="ignore"):
            try:
                tree = ast.parse(source)
                return Program(name, source, tree, compile(tree, path.absolute(), "exec"))
            except SyntaxError as error:
                raise UnplayableError(syntax_advice.fault_for(error, name, source)) from None
    except (RecursionError, MemoryError):
        raise InputError(
            tr(
                "{file} is too complicated for Python to read. Split its longest calculation into"
                " smaller ones.",
                file=name,
            )
        ) from None


def _explain_missing_file(path: Path) -> str:
    """Say that the file is not there, and name one beside it that may have been meant."""
    folder = path.absolute().parent
    neighbours = {file.name.lower(): file.name for file in folder.glob("*.py*")}
    close = get_close_matches(path.name.lower(), neighbours, n=1, cutoff=MIN_FILE_NAME_SIMILARITY)
    if path.suffix == ".py" and path.with_suffix("").is_file():
        advice = tr(
            "{bare} was saved without .py: rename it to {file}.", bare=path.stem, file=path.name
        )
    elif close:
        advice = tr("Did you mean {name}?", name=neighbours[close[0]])
    else:
        advice = tr("To start a new one, add --new.")
    missing = tr(
        "There is no file called {file} in the folder {folder}.", file=path.name, folder=folder
    )
    return f"{missing} {advice}"
