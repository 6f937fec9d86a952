"""Mends the ways in which Textual alone would misread the terminal, or leave it in a mess."""

import asyncio
import io
import os
import signal
import sys
import threading
import time
from contextlib import suppress

from textual.app import App

from guess_tui.tui import internals
from guess_tui.tui.key_reader import KeyReader

HUNG_UP = 129
WATCH_INTERVAL = 2.0  # seconds

# A program that starts us with this signal ignored will not stop with us, and would hang.
CAN_SUSPEND = hasattr(signal, "SIGTSTP") and signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN


def prepare() -> None:
    """Call this before the app is made."""
    # Textual draws on standard error. In another encoding its lines would come out as \u2501.
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="replace")
    for stale in ("COLUMNS", "LINES"):  # they would win over the real size
        os.environ.pop(stale, None)
    if os.environ.get("NO_COLOR") == "":  # empty means not set, but not to Textual
        del os.environ["NO_COLOR"]
    internals.read_input_with(KeyReader)
    if sys.platform != "win32":
        threading.Thread(target=_watch_for_hang_up, daemon=True).start()


def handle_signals(app: App[None]) -> None:
    """Call this once the driver is made, since it sets handlers of its own."""

    def leave(number: int) -> None:
        _exit_if_terminal_is_gone()
        app.exit(return_code=128 + number)

    if sys.platform != "win32":
        loop = asyncio.get_running_loop()
        # By default these leave the alternate screen and mouse reporting on.
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            loop.add_signal_handler(number, leave, number)
        loop.add_signal_handler(signal.SIGTSTP, suspend, app)
        loop.add_signal_handler(signal.SIGCONT, lambda: app.is_running and app.refresh())


def suspend(app: App[None]) -> None:
    """Stop the whole job, as a terminal does. Textual stops one process, and `make` waits on."""
    if sys.platform != "win32" and CAN_SUSPEND:
        import termios

        with app.suspend():
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)  # with no shell to return to, the system ignores this
            with suppress(termios.error):
                termios.tcdrain(0)  # after `bg`, this stops the job again until `fg`
            signal.signal(signal.SIGTSTP, handler)


def _watch_for_hang_up() -> None:
    # A terminal can vanish with no SIGHUP, and Textual then spins for ever. This is a thread,
    # not a timer, because the app itself may be stuck on a write to the dead terminal.
    while True:
        time.sleep(WATCH_INTERVAL)
        _exit_if_terminal_is_gone()


def _exit_if_terminal_is_gone() -> None:
    if not os.isatty(0):
        os._exit(HUNG_UP)  # there is nothing left to restore, and every move is already saved
