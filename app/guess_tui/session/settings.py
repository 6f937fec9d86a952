"""The choices that are remembered from one start to the next."""

from typing import NamedTuple

from guess_tui.engine.errors import InputError
from guess_tui.engine.parsing import parse_lives, parse_range
from guess_tui.engine.span import USUAL_RANGE, Span
from guess_tui.store.protocol import Store


class _CustomLevel(NamedTuple):
    """The range and the lives that the player last chose for a level of their own."""

    span: Span
    lives: int | None  # None if they have not made one


class Settings:
    """One player's settings. Each change is saved at once. A damaged value gives the default."""

    def __init__(self, store: Store, no_aids: bool = False) -> None:
        """Read the saved settings. `no_aids` starts with the aids off, and does not save that."""
        self._store = store
        saved = store.settings()
        # "Aids" is the name of this setting in the store and on the command line.
        self.shows_possible_numbers = not no_aids and saved.get("aids") != "off"
        self.theme = "light" if saved.get("theme") == "light" else "dark"
        self._custom = _parse_custom_level(str(saved.get("custom")))

    def toggle_aids(self) -> None:
        self.shows_possible_numbers = not self.shows_possible_numbers
        self._store.save_setting("aids", "on" if self.shows_possible_numbers else "off")

    def toggle_theme(self) -> None:
        self.theme = "light" if self.theme == "dark" else "dark"
        self._store.save_setting("theme", self.theme)

    @property
    def custom_range(self) -> Span:
        """The range of the last custom level, or the usual range if there was none."""
        return self._custom.span

    def custom_lives(self, span: Span) -> int | None:
        """Return the lives of the last custom level, or None if it had another range."""
        return self._custom.lives if span == self._custom.span else None

    def remember_custom(self, span: Span, lives: int) -> None:
        """Save a custom level, to offer its range and lives next time."""
        self._custom = _CustomLevel(span, lives)
        self._store.save_setting("custom", f"{span.low}-{span.high} {lives}")


def _parse_custom_level(saved: str) -> _CustomLevel:
    """Read a setting such as "1-1000 10". Any other text gives the usual range, and no lives."""
    range_text, _, lives_text = saved.partition(" ")
    try:
        return _CustomLevel(parse_range(range_text), parse_lives(lives_text))
    except InputError:
        return _CustomLevel(USUAL_RANGE, lives=None)
