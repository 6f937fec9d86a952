"""What the game asks of the web page. assets/site/modules/bridge.js does the work."""

from collections.abc import Awaitable, Iterable
from typing import Protocol


class Bridge(Protocol):
    def write(self, text: str) -> None:
        """Send text and escape codes to the terminal."""

    def size(self) -> Iterable[int]:
        """The terminal's columns and rows."""

    def next_input(self) -> Awaitable[str]:
        """Wait for one whole key, click or paste, or for a change of size, which gives no text."""

    def uncover(self) -> None:
        """Take the loading screen away, and send the keys that were typed behind it."""

    def report_crash(self, details: str) -> None:
        """Cover the game with a plain message, and put the details in the browser's console."""

    def set_background(self, colour: str) -> None:
        """Colour the slivers of the window that no whole cell fills."""

    def show_keyboard(self, wanted: bool) -> None:
        """Bring up a touch screen's keyboard, or put it away."""

    def copy(self, text: str) -> Awaitable[bool]:
        """False if the browser keeps its clipboard closed."""

    def open_page(self, html: str) -> bool:
        """Show the page in a new tab. False if the browser blocks that."""

    def link(self) -> str:
        """What follows the question mark in the address."""

    def drop_link(self) -> None:
        """Take that out of the address."""

    def bookmark(self) -> str:
        """A text that belongs to this tab, and outlives a reload. At first it is empty."""

    def set_bookmark(self, bookmark: str) -> None: ...

    def stored_items(self) -> str | None:
        """The texts that all tabs share, by name, as JSON. None if storage is refused."""

    def store_item(self, name: str, text: str) -> bool:
        """False if storage is full."""

    def remove_item(self, name: str) -> None: ...
