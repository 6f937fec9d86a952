"""Plays the app through Textual's Pilot, and reads the screen as a player would."""

import asyncio
import re
from contextlib import asynccontextmanager, nullcontext
from unittest.mock import patch

from textual import events

from guess_tui.games.request import Request
from guess_tui.tui.app import GuessApp
from tests.helpers import state_with

SHOWN_KEYS = "guess_tui.tui.ordered_input.described_keys"
NAMED_KEYS = {
    "⏎": "enter",
    "⎋": "escape",
    "⌫": "backspace",
    "⇥": "tab",
    "←": "left",
    "→": "right",
    "↑": "up",
    "↓": "down",
    "¹": "f1",
    "²": "f2",
    "³": "f3",
    "⁴": "f4",
    "◐": "ctrl+t",
    " ": "space",
}


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    async def type(self, keys):
        """Send all the keys at once. Pilot.press would wait after each, and hide any race."""
        for key in keys:
            character = key if key == " " or key not in NAMED_KEYS else None
            self.app.post_message(events.Key(NAMED_KEYS.get(key, key), character))
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def settle(self):
        done = asyncio.Event()
        self.app.call_later(done.set)
        async with asyncio.timeout(20):
            while self.app.is_running and not done.is_set():
                await asyncio.sleep(0.002)
        await self.app.workers.wait_for_complete()
        await self.pilot.pause()
        await self.pilot.pause()

    async def click(self, text, within=""):
        """Click the last place where the text shows, in a line that also holds `within`."""
        found = [(y, line) for y, line in enumerate(self.lines) if text in line and within in line]
        assert found, f"{text!r} is not on this screen:\n{self.text}"
        y, line = found[-1]
        await self.click_at(line.index(text), y)

    async def click_at(self, x, y):
        await self.pilot.click(offset=(x, y))
        await self.settle()
        self.app._first_click = None  # as if the player had paused before the next click

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def sees(self, *phrases):
        right_panel = (re.split("[│╮╯]│", line)[-1].replace("│", " ") for line in self.lines)
        flowing = " ".join([*self.text.split(), *" ".join(right_panel).split()])
        for phrase in phrases:
            assert phrase in flowing, f"{phrase!r} is not on this screen:\n{self.text}"

    def does_not_see(self, *phrases):
        flowing = " ".join(self.text.split())
        for phrase in phrases:
            assert phrase not in flowing, f"{phrase!r} is on this screen:\n{self.text}"


@asynccontextmanager
async def playing(keys="", *, state=None, size=(80, 24), by_english_keys=False, **request):
    app = GuessApp(state or state_with(37), Request(**request))
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        with patch(SHOWN_KEYS, return_value=()) if by_english_keys else nullcontext():
            await player.type(keys)
        yield player
