"""Mends the ways in which Textual alone would misread the terminal, or leave it in a mess."""

import asyncio
import codecs
import io
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable
from functools import partial

from textual.app import App
from textual.events import Key

HUNG_UP = 129
WATCH_INTERVAL = 2.0  # seconds
SEQUENCE_STARTS = "[]OP_"  # after Esc, these begin a code from the terminal, not a key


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
    from textual._xterm_parser import XTermParser
    from textual.drivers import linux_driver

    class Parser(XTermParser):
        def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[Key]:
            # Esc and the next key, when they come together, would be read as one key with Alt.
            if alt and sequence not in SEQUENCE_STARTS:
                yield Key("escape", None)
            yield from super()._sequence_to_key_events(sequence)

    def lenient_decoder(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
        # One byte that is not UTF-8 would end the app.
        return partial(codecs.getincrementaldecoder(encoding), errors="replace")

    vars(linux_driver).update(XTermParser=Parser, getincrementaldecoder=lenient_decoder)


def _watch_for_hang_up() -> None:
    # A terminal can vanish with no SIGHUP, and Textual then spins for ever. This is a thread,
    # not a timer, because the app itself may be stuck on a write to the dead terminal.
    while True:
        time.sleep(WATCH_INTERVAL)
        _exit_if_terminal_is_gone()


def _exit_if_terminal_is_gone() -> None:
    if not os.isatty(0):
        os._exit(HUNG_UP)  # there is nothing left to restore, and every move is already saved
