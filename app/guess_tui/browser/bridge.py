"""What the game asks of the web page. The site's host.js and bridge.js do the work."""

from collections.abc import Awaitable, Iterable
from typing import Protocol


class Input(Protocol):
    text: str
    time: float  # seconds, by the page's clock, to when the player acted
    is_held: bool  # it comes from a key that is kept down


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class ChosenFile(Protocol):
    name: str
    content: Buffer | None  # None if the browser could not read it


class Host(Protocol):
    """What every page has."""

    def save_file(self, name: str, text: str) -> None:
        """Ask the browser to download it. The page never learns whether it did."""

    def choose_file(self, most_bytes: int) -> Awaitable[ChosenFile | None]:
        """Ask for a file, and read no more than this of it. None if none is chosen."""

    def link(self) -> str:
        """What follows the question mark in the address."""

    def language(self) -> str:
        """The link's, or else the player's choice, or else the browser's."""

    def address(self, link: str) -> str:
        """The site's whole address, with this after its question mark."""

    def go_to(self, link: str) -> None:
        """Leave for that address, in this tab."""

    def bookmark(self) -> str:
        """A text that belongs to this tab, and outlives a reload. At first it is empty."""

    def note_place(self, depth: int, bookmark: str, link: str) -> None:
        """Say how many screens lie over home. The browser's Back sends an Esc for each."""

    def is_in_a_frame(self) -> bool:
        """Return whether the game is inside another page, which may block downloads and pop-ups."""

    def is_on_home_screen(self) -> bool:
        """An iPhone's or iPad's, where the site has storage of its own, apart from Safari's."""

    def stored_items(self, name: str, as_start: bool) -> str | None:
        """The item of this name, or all that start so, as JSON. None if storage is refused."""

    def store_item(self, name: str, text: str) -> bool:
        """False if storage is full."""

    def remove_item(self, name: str) -> None: ...


class Bridge(Host, Protocol):
    """What the page with the terminal adds."""

    def write(self, text: str) -> None:
        """Send text and escape codes to the terminal."""

    def size(self) -> Iterable[int]:
        """The terminal's columns and rows."""

    def next_input(self) -> Awaitable[Input]:
        """Wait for one whole key, click or paste, or for a change of size, which gives no text."""

    def next_news(self) -> Awaitable[None]:
        """Wait until another tab has stored something, or the device turns out to have keys."""

    def has_keys(self) -> bool:
        """False on a device that only has a touch screen."""

    def make_room_for_digits(self, wanted: bool) -> None:
        """Use a grid in which the game draws large digits, if the window is large enough."""

    def uncover(self) -> None:
        """Take the loading screen away, and send the keys that were typed behind it."""

    def report_crash(self, details: str) -> None:
        """Cover the game with a plain message, and put the details in the browser's console."""

    def set_language(self, code: str) -> None:
        """The player has chosen it, so it takes the place of the link's."""

    def set_background(self, colour: str) -> None:
        """Colour the slivers of the window that no whole cell fills."""

    def show_keyboard(self, wanted: bool) -> None:
        """Bring up a touch screen's keyboard, or put it away."""

    def share(self, text: str) -> Awaitable[str]:
        """Offer it in the share sheet: "shared", "cancelled", still "open", or "" with none."""

    def copy(self, text: str) -> Awaitable[bool]:
        """False if the browser keeps its clipboard closed."""

    def open_page(self, html: str) -> bool:
        """Show the page in a new tab. False if the browser blocks that."""
