"""Everything that the full screen and the plain page ask of the web page around them.

Each of the two is handed one JavaScript object, and reaches the page only through that. The classes
here only describe those objects. The code is in assets/site/modules/, and each class says where.
The lesson needs no such object: its JavaScript calls the functions in lesson/page.py.

A link is the part of an address after the question mark, such as "play=guess&difficulty=hard".
"""

from collections.abc import Awaitable, Iterable
from typing import Protocol


class Input(Protocol):
    """One key, click or paste from the terminal in the page."""

    text: str  # as a terminal would send it, with escape codes
    time: float  # when the player acted, in seconds by the page's clock
    is_held: bool  # it is a repeat, from a key that is kept down


class Buffer(Protocol):
    """JavaScript's bytes, as Pyodide hands them over."""

    def to_bytes(self) -> bytes: ...


class ChosenFile(Protocol):
    """The file that the player picked in the browser's dialog."""

    name: str
    content: Buffer | None  # None if the browser could not read it


class Host(Protocol):
    """What both front ends can ask for: files, the address and storage. host.js provides it."""

    def save_file(self, name: str, text: str) -> None:
        """Ask the browser to download the text as a file. The page never learns whether it did."""

    def choose_file(self, most_bytes: int) -> Awaitable[ChosenFile | None]:
        """Let the player pick a file, and read at most so many bytes. Gives None if they cancel."""

    def link(self) -> str:
        """Return what follows the question mark in the tab's address."""

    def language(self) -> str:
        """Return the language's code: the link's, or else the player's, or else the browser's."""

    def address(self, link: str) -> str:
        """Return the site's whole address, with this link after its question mark."""

    def go_to(self, link: str) -> None:
        """Leave this page, and open the link in the same tab."""

    def follow_link(self, link_id: str) -> None:
        """Act as a click on one of the links in index.html's header, such as "to_teachers"."""

    def bookmark(self) -> str:
        """Return the bookmark that `note_place` was last given before a reload, or else ""."""

    def note_place(self, depth: int, bookmark: str, link: str) -> None:
        """Record where the player is in the tab's history, so that Back and reload work.

        `depth` is how many screens are open above home, and Back closes one at a time. `bookmark`
        is the game to reopen after a reload (see bookmark.py). `link` goes in the address bar.
        """

    def is_in_a_frame(self) -> bool:
        """Return whether the game is inside another page, which may block downloads and pop-ups."""

    def is_on_home_screen(self) -> bool:
        """Return whether the site was opened from an iPhone's or iPad's home screen.

        There it has storage of its own, apart from Safari's.
        """

    def stored_items(self, name: str, is_prefix: bool, /) -> str | None:
        """Read one item of local storage or, with `is_prefix`, all whose names start with `name`.

        Return a JSON object of their texts by name, or None if the browser refuses storage.
        """

    def store_item(self, name: str, text: str) -> bool:
        """Write one item of local storage. Return False if storage is full."""

    def remove_item(self, name: str) -> None: ...


class Bridge(Host, Protocol):
    """What the full screen can also ask for: a terminal, and sharing. bridge.js provides it."""

    def write(self, text: str) -> None:
        """Send text and escape codes to the terminal."""

    def size(self) -> Iterable[int]:
        """Return the terminal's number of columns, and then of rows."""

    def next_input(self) -> Awaitable[Input]:
        """Wait for one whole key, click or paste, or for a change of size, which gives no text."""

    def next_news(self) -> Awaitable[None]:
        """Wait until another tab may have stored something, or a keyboard is first noticed."""

    def has_keys(self) -> bool:
        """Return whether the device has a keyboard, and not only a touch screen."""

    def make_room_for_digits(self, wanted: bool) -> None:
        """Use a grid in which the game draws large digits, if the window is large enough."""

    def uncover(self) -> None:
        """Take the loading screen away, and send the keys that were typed behind it."""

    def report_crash(self, details: str) -> None:
        """Cover the game with a plain message, and put the details in the browser's console."""

    def set_language(self, code: str) -> None:
        """Switch the page to the language that the player chose, even if the link named another."""

    def set_background(self, colour: str) -> None:
        """Colour the thin edges of the window that the terminal's cells do not fill."""

    def show_keyboard(self, wanted: bool) -> None:
        """Bring up a touch screen's keyboard, or put it away."""

    def share(self, text: str) -> Awaitable[str]:
        """Offer the text in the device's share sheet.

        Gives "shared", "cancelled", "open" if the sheet is still showing, or "" if there is none.
        """

    def copy(self, text: str) -> Awaitable[bool]:
        """Put the text on the clipboard. Gives False if the browser does not allow that."""

    def open_page(self, html: str) -> bool:
        """Show the page in a new tab. Return False if the browser blocks that."""


class Document(Host, Protocol):
    """What the plain page can also ask for: a log and an answer field. plain.js provides it."""

    def show(self, turn: str) -> None:
        """Add to the log, and perhaps ask a question. `turn` is JSON, from plain_page/turns.py."""

    def next_answer(self) -> Awaitable[str]:
        """Wait for the player to send the field or press a button, and give the answer's text."""
