"""The keys that work now, along the bottom. Textual's Footer leaks memory with every screen."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, cast

from textual import actions
from textual.binding import Binding
from textual.dom import DOMNode

from guess_tui.engine.language import shortcut_key, tr
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.field import Field
from guess_tui.tui.widgets.rows import Piece, Row, length, space

if TYPE_CHECKING:
    from guess_tui.tui.page import Page


def described_keys(page: "Page") -> tuple[list[Binding], list[Binding]]:
    """The screen's own keys and the app's: one for each action that is possible now."""
    typing = isinstance(page.focused, Field)
    return _working(page, page, typing), _working(page, page.app, typing)


def _working(page: "Page", node: DOMNode, typing: bool) -> list[Binding]:
    found: dict[str, Binding] = {}
    for binding in Binding.make_bindings(node.BINDINGS):
        if binding.description and not (typing and len(binding.key) == 1):
            _, name, parameters = actions.parse(binding.action)
            if node.check_action(name, parameters):
                named = page.describe(binding)
                shown = named.key_display or ""
                if shown.isalpha() and len(shown) == 1:
                    shown = shortcut_key(binding.description, shown)
                named = replace(named, description=tr(named.description), key_display=tr(shown))
                found.setdefault(binding.action, named)
    return list(found.values())


class Offer(NamedTuple):
    """All that the bar's picture depends on, but for its size."""

    own: Sequence[Binding] = ()
    general: Sequence[Binding] = ()
    on_buttons: Collection[str] = ()  # the actions that a button has too
    has_keys: bool = True


class KeyBar(Canvas):
    """Every action keeps its words, so that a finger can do whatever a key can."""

    REPEATS = False

    def __init__(self) -> None:
        super().__init__(self._picture)
        self._offer = Offer()

    def draw(self, on_buttons: set[str], has_keys: bool) -> None:
        described = described_keys(cast("Page", self.screen))
        own, general = ([key for key in keys if key.show] for keys in described)
        if (offer := Offer(own, general, on_buttons, has_keys)) != self._offer:
            self._offer = offer
            self.paint()

    def _picture(self, width: int, height: int) -> list[Row]:
        for hints in self._ever_shorter():
            rows: list[list[Piece]] = [[]]
            for key in self._offer.own:
                if _is_wider([*rows[-1], *hints[key]], width):
                    rows.append([])
                rows[-1] += hints[key]
            last = [piece for key in self._offer.general for piece in hints[key]]
            if len(rows) < height or _is_wider([*rows[-1], *last], width):
                rows.append([])
            rows[-1] += [space(width - length([*rows[-1], *last])), *last]
            if len(rows) <= height:
                break
        return list(rows)

    def _ever_shorter(self) -> Iterator[dict[Binding, Row]]:
        """What is least missed goes first: Quit, words that a button has too, then keys' names."""
        own, general, on_buttons, has_keys = self._offer
        keys = [*own, *general]
        doubled = [key for key in own if key.action in on_buttons]
        if has_keys:
            hints: dict[Binding, Row] = {
                key: [*_name(key), (f" {key.description} ", "", key.action)] for key in keys
            }
        else:
            hints = {key: [] if key in doubled else _words(key, " ") for key in keys}
        yield hints
        hints |= {key: [] for key in keys if key.action == "app.quit"}
        yield hints
        others = sorted((key for key in keys if key not in doubled), key=lambda k: len(k.key) == 1)
        for key in filter(hints.get, [*doubled[::-1], *others]):
            hints[key] = _name(key) if key in doubled else _words(key)
            yield hints


def _is_wider(row: Row, width: int) -> bool:
    return len("".join(piece[0] for piece in row).rstrip()) > width


def _name(key: Binding) -> Row:
    return [(f" {key.key_display}", "bold $accent", key.action)]


def _words(key: Binding, padding: str = "") -> Row:
    return [space(1), (padding + key.description + padding, "on $panel", key.action)]
