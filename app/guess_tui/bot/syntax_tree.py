"""Finds things in the syntax tree of a learner's file, as the `ast` module parses it."""

import ast
from collections.abc import Iterator
from typing import TypeVar

NodeT = TypeVar("NodeT", bound=ast.AST)


def find_all(node_type: type[NodeT], *trees: ast.AST) -> list[NodeT]:
    """Return every node of this type in the trees, with outer nodes before those inside them."""
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, node_type)]


def nodes_in_scope(scope: ast.AST) -> Iterator[ast.AST]:
    """Yield the nodes in a function or module, but not those inside its functions and classes."""
    waiting = list(ast.iter_child_nodes(scope))
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            waiting += ast.iter_child_nodes(node)


def names_in(*trees: ast.AST) -> set[str]:
    """Return the names of all variables and functions that the trees read or assign."""
    return {name.id for name in find_all(ast.Name, *trees)}


def names_called_in(*trees: ast.AST) -> set[str]:
    """Return the names that are called directly: `max` for max(a, b), but none for a.pop()."""
    calls = find_all(ast.Call, *trees)
    return {call.func.id for call in calls if isinstance(call.func, ast.Name)}


def assigned_in(scope: ast.AST) -> dict[str, int]:
    """Return the variables that this scope assigns, each with the number of a line that does."""
    names = (node for node in nodes_in_scope(scope) if isinstance(node, ast.Name))
    return {name.id: name.lineno for name in names if isinstance(name.ctx, ast.Store)}


def parameters_of(function: ast.FunctionDef) -> list[str]:
    return [parameter.arg for parameter in find_all(ast.arg, function.args)]
