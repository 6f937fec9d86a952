"""The choices that are remembered from one start to the next."""

from guess_tui.store.games import Store


class Settings:
    def __init__(self, store: Store, no_aids: bool = False) -> None:
        self._store = store
        saved = store.settings()
        self.aids = not no_aids and saved.get("aids") != "off"
        self.theme = "light" if saved.get("theme") == "light" else "dark"

    def toggle_aids(self) -> None:
        self.aids = not self.aids
        self._store.remember("aids", "on" if self.aids else "off")

    def toggle_theme(self) -> None:
        self.theme = "light" if self.theme == "dark" else "dark"
        self._store.remember("theme", self.theme)
