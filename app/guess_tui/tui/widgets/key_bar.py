"""The keys that work now, along the bottom. Textual's Footer leaks memory with every screen."""

from collections.abc import Iterator
from typing import Any

from textual import actions
from textual.binding import Binding
from textual.content import Content
from textual.dom import DOMNode
from textual.screen import Screen

from guess_tui.tui.widgets.clickable import Clickable, link
from guess_tui.tui.widgets.field import Field


def described_keys(screen: Screen[Any]) -> tuple[list[Binding], list[Binding]]:
    """The screen's own keys and the app's: one for each action that is possible now."""
    typing = isinstance(screen.focused, Field)
    return _working(screen, typing), _working(screen.app, typing)


def _working(node: DOMNode, typing: bool) -> list[Binding]:
    found: dict[str, Binding] = {}
    for binding in Binding.make_bindings(node.BINDINGS):
        if binding.description and not (typing and len(binding.key) == 1):
            _, name, parameters = actions.parse(binding.action)
            if node.check_action(name, parameters):
                found.setdefault(binding.action, binding)
    return list(found.values())


class KeyBar(Clickable):
    _drawn: object = None

    def draw(self, width: int) -> None:
        left, right = ([key for key in keys if key.show] for keys in described_keys(self.screen))
        if (left, right, width) == self._drawn:
            return
        self._drawn = (left, right, width)
        hints = {key: _hint(key, key.description) for key in (*left, *right)}
        for key, shorter in _savings(left, right):
            if sum(hint.cell_length for hint in hints.values()) > width:
                hints[key] = shorter
        spare = " " * (width - sum(hint.cell_length for hint in hints.values()))
        self.show(Content.assemble(*(hints[k] for k in left), spare, *(hints[k] for k in right)))


def _savings(own: list[Binding], general: list[Binding]) -> Iterator[tuple[Binding, Content]]:
    """Ways to make room, the least missed first. What is dropped can be clicked in the help.

    A screen's answers, which are its letters and its first key, are never dropped.
    """
    extras = [key for key in own[1:] if len(key.key_display or "") > 1]
    yield from ((key, Content()) for key in general if key.action == "app.quit")
    yield from ((key, _hint(key)) for key in reversed(general) if key.action != "app.quit")
    yield from ((key, _hint(key)) for key in reversed(extras))
    yield from ((key, Content()) for key in reversed(extras))
    yield from ((key, _hint(key)) for key in reversed(own) if key not in extras)


def _hint(binding: Binding, description: str = "") -> Content:
    name = (f" {binding.key_display} ", "bold $accent")
    return link(Content.assemble(name, description and f"{description} "), binding.action)
