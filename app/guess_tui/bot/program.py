"""The learner's file: reading it as Python does, and finding things in it."""

import ast
import warnings
from collections.abc import Iterator
from difflib import get_close_matches
from importlib.util import decode_source
from pathlib import Path
from types import CodeType
from typing import NamedTuple, TypeVar

from guess_tui.bot import syntax
from guess_tui.bot.faults import Place, Unusable
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import format_count, tr
from guess_tui.store.files import cause

N = TypeVar("N", bound=ast.AST)

MOST_BYTES = 1_000_000


class Program(NamedTuple):
    name: str
    source: str
    tree: ast.Module
    code: CodeType

    def place(self, line: int) -> Place:
        return Place.of(self.name, self.source, line)

    @property
    def functions(self) -> dict[str, ast.FunctionDef]:
        """By name. Of two with one name, the later counts, as it does for Python."""
        return {each.name: each for each in every(ast.FunctionDef, self.tree)}

    def around(self, kind: type[N], line: int) -> list[N]:
        """The pieces of this kind that take in this line, the innermost first."""
        pieces = every(kind, self.tree)
        return [it for it in pieces if vars(it)["lineno"] <= line <= vars(it)["end_lineno"]][::-1]

    def scope(self, line: int) -> ast.FunctionDef | ast.Module:
        return next(iter(self.around(ast.FunctionDef, line)), self.tree)


def every(kind: type[N], *trees: ast.AST) -> list[N]:
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """All that is in it, but for the insides of the functions and classes that it defines."""
    waiting = list(ast.iter_child_nodes(scope))
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            waiting += ast.iter_child_nodes(node)


def names_in(*trees: ast.AST) -> set[str]:
    return {name.id for name in every(ast.Name, *trees)}


def given_values(scope: ast.AST) -> dict[str, int]:
    """The variables that are given a value here, each with a line that does it."""
    names = (node for node in own_nodes(scope) if isinstance(node, ast.Name))
    return {name.id: name.lineno for name in names if isinstance(name.ctx, ast.Store)}


def called_in(*trees: ast.AST) -> set[str]:
    return {call.func.id for call in every(ast.Call, *trees) if isinstance(call.func, ast.Name)}


# Reading


def read(path: Path, name: str = "") -> Program:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise InputError(_not_found(path)) from None
    except OSError as error:
        why = cause(error)
        raise InputError(tr("{file} cannot be read: {cause}.", file=path, cause=why)) from None
    return parse(text_of(content, str(path)), path, name)


def text_of(content: bytes, name: str) -> str:
    if len(content) > MOST_BYTES:
        most = format_count(MOST_BYTES)
        raise InputError(
            tr("{file} is too large. A bot has at most {most} bytes.", file=name, most=most)
        )
    try:
        if b"\0" not in content and not content.startswith(rb"{\rtf"):
            return decode_source(content)
    except (SyntaxError, UnicodeError, LookupError):
        pass
    raise InputError(
        tr("Python cannot read the text of {file}. Save it as plain text, in UTF-8.", file=name)
    )


def parse(source: str, path: Path, name: str = "") -> Program:
    name = name or str(path)
    try:
        with warnings.catch_warnings(action="ignore"):
            try:
                tree = ast.parse(source)
                return Program(name, source, tree, compile(tree, path.absolute(), "exec"))
            except SyntaxError as error:
                raise Unusable(syntax.fault_in(error, name, source)) from None
    except (RecursionError, MemoryError):
        raise InputError(tr("{file} is too tangled for Python to read.", file=name)) from None


def _not_found(path: Path) -> str:
    folder = path.absolute().parent
    names = {each.name.lower(): each.name for each in folder.glob("*.py*")}
    close = get_close_matches(path.name.lower(), names, n=1, cutoff=0.55)
    if path.suffix == ".py" and path.with_suffix("").is_file():
        advice = tr(
            "{bare} was saved without .py: rename it to {file}.", bare=path.stem, file=path.name
        )
    elif close:
        advice = tr("Did you mean {name}?", name=names[close[0]])
    else:
        advice = tr("To start a new one, add --new.")
    missing = tr(
        "There is no file called {file} in the folder {folder}.", file=path.name, folder=folder
    )
    return f"{missing} {advice}"
