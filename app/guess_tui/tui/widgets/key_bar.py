"""The bar along the bottom, which names the keys that work now.

Each key has a hint, made of its name and its description: "F1 Help". A click on a hint does what
the key does. Textual's Footer is not used, because it leaks memory with every screen.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, cast

from textual import actions
from textual.binding import Binding
from textual.dom import DOMNode

from guess_tui.engine.language import shortcut_key, tr
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.field import Field
from guess_tui.tui.widgets.rows import Piece, Row, row_width, space

if TYPE_CHECKING:
    from guess_tui.tui.page import Page

Hints = dict[Binding, Row]  # an empty row hides its key

MAIN_ANSWERS = 3  # a screen's first buttons, such as Lower, Correct and Higher: the most used


def described_keys(page: "Page") -> tuple[list[Binding], list[Binding]]:
    """Return the page's keys and the app's, translated: one for each action that works now."""
    return _working_keys(page, owner=page), _working_keys(page, owner=page.app)


def _working_keys(page: "Page", owner: DOMNode) -> list[Binding]:
    """Return the first key of each described action that `owner` binds, and allows just now."""
    is_typing = isinstance(page.focused, Field)
    key_by_action: dict[str, Binding] = {}
    for binding in Binding.make_bindings(owner.BINDINGS):
        goes_into_the_field = is_typing and _is_character(binding)
        if not binding.description or goes_into_the_field:
            continue
        _namespace, action, parameters = actions.parse(binding.action)
        if owner.check_action(action, parameters):
            key_by_action.setdefault(binding.action, _translated(page, binding))
    return list(key_by_action.values())


def _translated(page: "Page", binding: Binding) -> Binding:
    """Return the binding as the page describes it, in the player's language."""
    described = page.describe(binding)
    key_name = described.key_display or ""
    if key_name.isalpha() and len(key_name) == 1:  # each language has its own letters
        key_name = shortcut_key(binding.description, key_name)
    return replace(described, description=tr(described.description), key_display=tr(key_name))


def _is_character(binding: Binding) -> bool:
    """Return whether the key types a character, as "q" does and "f1" does not."""
    return len(binding.key) == 1


class BarContents(NamedTuple):
    """All that the bar's picture depends on, apart from its size."""

    page_keys: Sequence[Binding] = ()
    app_keys: Sequence[Binding] = ()
    button_actions: Collection[str] = ()  # the actions that a button on the screen has too
    has_keys: bool = True  # false on a touch screen


class KeyBar(Canvas):
    """The page's keys at the left, and the app's at the right.

    A key's name never stands without its description. A narrow bar leaves out names and whole
    hints, but never Back or Help, and the help lists every key.
    """

    ALLOWS_DOUBLE_CLICK = False

    def __init__(self) -> None:
        super().__init__(self._picture)
        self._contents = BarContents()

    def draw(self, button_actions: set[str], has_keys: bool) -> None:
        page_keys, app_keys = described_keys(cast("Page", self.screen))
        contents = BarContents(
            page_keys=[key for key in page_keys if key.show],
            app_keys=[key for key in app_keys if key.show],
            button_actions=button_actions,
            has_keys=has_keys,
        )
        if contents != self._contents:
            self._contents = contents
            self.paint()

    def _picture(self, width: int, height: int) -> list[Row]:
        """Lay out the fullest hints that fit, or else the shortest."""
        for hints in self._ever_shorter_hints():
            rows = self._lay_out(hints, width, height)
            if len(rows) <= height:
                break
        return rows

    def _lay_out(self, hints: Hints, width: int, height: int) -> list[Row]:
        """Wrap the page's hints into rows, and end the last row with the app's hints."""
        rows: list[list[Piece]] = [[]]
        for key in self._contents.page_keys:
            if _overflows([*rows[-1], *hints[key]], width):
                rows.append([])
            rows[-1] += hints[key]
        app_hints = [piece for key in self._contents.app_keys for piece in hints[key]]
        has_spare_row = len(rows) < height
        if has_spare_row or _overflows([*rows[-1], *app_hints], width):
            rows.append([])
        gap = width - row_width([*rows[-1], *app_hints])
        rows[-1] += [space(gap), *app_hints]
        return list(rows)

    def _ever_shorter_hints(self) -> Iterator[Hints]:
        """Yield the full hints, then shorter and shorter ones."""
        contents = self._contents
        hints = {key: self._full_hint(key) for key in (*contents.page_keys, *contents.app_keys)}
        yield hints
        for key, shorter_hint in self._ways_to_save_room():
            if hints[key]:
                hints[key] = shorter_hint
                yield hints

    def _full_hint(self, key: Binding) -> Row:
        if self._contents.has_keys:
            return _name_and_description(key)
        if self._has_button(key):
            return []  # a finger can use the button
        return _description_only(key, padding=" ")

    def _has_button(self, key: Binding) -> bool:
        return key in self._contents.page_keys and key.action in self._contents.button_actions

    def _ways_to_save_room(self) -> Iterator[tuple[Binding, Row]]:
        """Yield keys, each with a shorter hint or an empty one. What is least missed goes first."""
        contents = self._contents
        keys = [*contents.page_keys, *contents.app_keys]
        with_button = [key for key in keys if self._has_button(key)]
        without_button = [key for key in keys if not self._has_button(key)]
        for key in keys:
            if key.action == "app.quit":
                yield key, []
        for key in reversed(with_button[MAIN_ANSWERS:]):
            yield key, []
        for key in keys:
            if key.action == "app.back":  # Esc is easy to guess
                yield key, _description_only(key)
        for key in without_button:
            if key in contents.page_keys:
                yield key, _description_only(key)
        for key in reversed(with_button[:MAIN_ANSWERS]):
            yield key, []
        for key in contents.app_keys:  # the name of F1 goes last, since the help names all keys
            yield key, _description_only(key)
        for key in reversed(contents.page_keys):
            yield key, []


def _overflows(row: Row, width: int) -> bool:
    """Return whether the row is wider than `width`, not counting the spaces at its end."""
    text = "".join(text for text, *_ in row)
    return len(text.rstrip()) > width


def _name_and_description(key: Binding) -> Row:
    name = (f" {key.key_display}", "bold $accent", key.action)
    description = (f" {key.description} ", "", key.action)
    return [name, description]


def _description_only(key: Binding, padding: str = "") -> Row:
    """Return the description on a background, so that it looks like a small button."""
    return [space(1), (padding + key.description + padding, "on $panel", key.action)]
