"""Connects Textual to the page's terminal, with no threads and no files."""

import asyncio
from typing import Any, cast

from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from guess_tui.browser.bridge import Bridge, Input
from guess_tui.tui.internals import ESC, app_of
from guess_tui.tui.key_reader import KeyReader

TERMINAL_SET_UP = (
    "\x1b[?1049h"  # use the alternate screen
    "\x1b[?25l"  # hide the cursor
    "\x1b[?7l"  # do not wrap lines
    "\x1b[?1003h"  # report every mouse event
    "\x1b[?1006h"  # in the modern code
    "\x1b[?2004h"  # mark the start and the end of a paste
)


class HeldKey(events.Key):
    """A key that the keyboard repeats by itself, because it is held down."""


class BrowserDriver(Driver):
    """Textual's input and output, through the bridge to the page's JavaScript."""

    @property
    def bridge(self) -> Bridge:
        return cast(Bridge, cast(Any, app_of(self)).bridge)

    def write(self, data: str) -> None:
        self.bridge.write(data)

    def start_application_mode(self) -> None:
        self.write(TERMINAL_SET_UP)
        self._send_size()
        self._input_task = asyncio.create_task(self._read_input())

    def disable_input(self) -> None:
        self._input_task.cancel()

    def stop_application_mode(self) -> None:
        """Do nothing: the terminal is the game's alone, so there is nothing to restore."""

    async def _read_input(self) -> None:
        """Pass the page's keys, clicks and resizes on to the app, until it ends."""
        reader = KeyReader()
        while True:
            page_input = await self.bridge.next_input()
            text = page_input.text
            if not text:  # this is how the page reports a resize
                self._send_size()
            elif text == ESC:  # codes come whole here, so there is no more of this one to wait for
                self._send(events.Key("escape", text), page_input)
            else:
                for message in reader.feed(text):
                    self._send(message, page_input)

    def _send(self, message: Message, page_input: Input) -> None:
        """Send the message, with what only the page knows: when it came, or that it is held."""
        if isinstance(message, events.MouseDown):
            message.time = page_input.time  # or a slow device would see a double tap as two
        elif isinstance(message, events.Key) and page_input.is_held:
            message = HeldKey(message.key, message.character)
        self.process_message(message)

    def _send_size(self) -> None:
        size = Size(*self.bridge.size())
        self.send_message(events.Resize(size, size))
