"""The keys that work now, along the bottom. Textual's Footer leaks memory with every screen."""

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
    def draw(self, width: int) -> None:
        left, right = (
            [_hint(key) for key in keys if key.show] for keys in described_keys(self.screen)
        )

        def spare() -> int:
            return width - sum(hint.cell_length for hint in left + right)

        # Whatever is dropped for lack of room is still in the help, and can be clicked there.
        if spare() < 0:
            right.pop()
        while spare() < 0 and left:
            left.pop()
        self.show(Content.assemble(*left, " " * spare(), *right))


def _hint(binding: Binding) -> Content:
    name = (f" {binding.key_display} ", "bold $accent")
    return link(Content.assemble(name, f"{binding.description} "), binding.action)
