"""Connects Textual to the page's terminal, with no threads and no files."""

import asyncio
from typing import Any, cast

from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from guess_tui.browser.bridge import Bridge, Input
from guess_tui.tui.key_reader import ESC, KeyReader

# The alternate screen, no cursor, no wrapping, every mouse event in the modern code, marked pastes.
SET_UP = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1003h\x1b[?1006h\x1b[?2004h"


class HeldKey(events.Key):
    """One that the keyboard repeats by itself."""


class BrowserDriver(Driver):
    @property
    def bridge(self) -> Bridge:
        return cast(Bridge, cast(Any, self._app).bridge)

    def write(self, data: str) -> None:
        self.bridge.write(data)

    def start_application_mode(self) -> None:
        self.write(SET_UP)
        self._send_size()
        self._reading = asyncio.create_task(self._read())

    def disable_input(self) -> None:
        self._reading.cancel()

    def stop_application_mode(self) -> None:
        """The terminal is the game's alone, so there is nothing to restore."""

    async def _read(self) -> None:
        keys = KeyReader()
        while True:
            given = await self.bridge.next_input()
            text = given.text
            if not text:
                self._send_size()
            elif text == ESC:  # codes come whole here, so there is no more of this one to wait for
                self._send(events.Key("escape", text), given)
            else:
                for message in keys.feed(text):
                    self._send(message, given)

    def _send(self, message: Message, given: Input) -> None:
        if isinstance(message, events.MouseDown):
            message.time = given.time  # or a slow device would part a double tap
        elif isinstance(message, events.Key) and given.is_held:
            message = HeldKey(message.key, message.character)
        self.process_message(message)

    def _send_size(self) -> None:
        size = Size(*self.bridge.size())
        self.send_message(events.Resize(size, size))
