"""The choices that are remembered from one start to the next."""

from guess_tui.engine.errors import InputError
from guess_tui.engine.parsing import parse_lives, parse_range
from guess_tui.engine.span import USUAL_RANGE, Span
from guess_tui.store.protocol import Store


class Settings:
    def __init__(self, store: Store, no_aids: bool = False) -> None:
        self._store = store
        saved = store.settings()
        self.aids = not no_aids and saved.get("aids") != "off"
        self.theme = "light" if saved.get("theme") == "light" else "dark"
        self.custom_range, self._custom_lives = _read_custom(str(saved.get("custom")))

    def toggle_aids(self) -> None:
        self.aids = not self.aids
        self._store.remember("aids", "on" if self.aids else "off")

    def toggle_theme(self) -> None:
        self.theme = "light" if self.theme == "dark" else "dark"
        self._store.remember("theme", self.theme)

    def custom_lives(self, span: Span) -> int | None:
        """The lives of the last custom level. They would not suit another range."""
        return self._custom_lives if span == self.custom_range else None

    def remember_custom(self, span: Span, lives: int) -> None:
        self.custom_range, self._custom_lives = span, lives
        self._store.remember("custom", f"{span.low}-{span.high} {lives}")


def _read_custom(saved: str) -> tuple[Span, int | None]:
    span, _, lives = saved.partition(" ")
    try:
        return parse_range(span), parse_lives(lives)
    except InputError:
        return USUAL_RANGE, None
