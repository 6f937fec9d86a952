"""Mends the ways in which Textual alone would misread the terminal, or leave it in a mess."""

import asyncio
import codecs
import io
import os
import re
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable
from functools import partial

from textual._xterm_parser import XTermParser
from textual.app import App
from textual.message import Message

HUNG_UP = 129
WATCH_INTERVAL = 2.0  # seconds

ESC = "\x1b"
# After Esc, these continue a code from the terminal or a word-editing key. All else is a new key.
NEW_KEY = r"[^\[\]OP_bf\x7f]"
PLAINLY_ESC = "[27u"  # after Esc, this says "that was the Esc key itself"


class EscapeKeeper(XTermParser):
    """Textual would merge Esc with a key that follows it closely, or turn it into a `^`."""

    _esc_is_waiting = False

    def feed(self, data: str) -> Iterable[Message]:
        if self._esc_is_waiting and re.match(NEW_KEY, data):
            data = PLAINLY_ESC + data
        self._esc_is_waiting = data.endswith(ESC)
        return super().feed(re.sub(f"{ESC}(?={NEW_KEY})", ESC + PLAINLY_ESC, data))

    def tick(self) -> Iterable[Message]:
        for message in super().tick():
            self._esc_is_waiting = False
            yield message


def prepare() -> None:
    """Call this before the app runs."""
    # Textual draws on standard error. In another encoding its lines would come out as \u2501.
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="replace")
    if sys.platform != "win32":
        _mend_the_driver()
        threading.Thread(target=_watch_for_hang_up, daemon=True).start()


def exit_on_signals(app: App[None]) -> None:
    """By default these signals leave the alternate screen and mouse reporting on."""

    def leave(number: int) -> None:
        _exit_if_terminal_is_gone()
        app.exit(return_code=128 + number)

    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, leave, number)


def _mend_the_driver() -> None:
    """Textual has no setting for either of these, so they reach into its driver."""
    from textual.drivers import linux_driver

    def lenient_decoder(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
        # One byte that is not UTF-8 would end the app.
        return partial(codecs.getincrementaldecoder(encoding), errors="replace")

    vars(linux_driver).update(XTermParser=EscapeKeeper, getincrementaldecoder=lenient_decoder)


def _watch_for_hang_up() -> None:
    # A terminal can vanish with no SIGHUP, and Textual then spins for ever. This is a thread,
    # not a timer, because the app itself may be stuck on a write to the dead terminal.
    while True:
        time.sleep(WATCH_INTERVAL)
        _exit_if_terminal_is_gone()


def _exit_if_terminal_is_gone() -> None:
    if not os.isatty(0):
        os._exit(HUNG_UP)  # there is nothing left to restore, and every move is already saved
