"""Fixes the ways in which Textual alone would misread the terminal, or leave it in a mess."""

import asyncio
import io
import os
import shutil
import signal
import sys
import threading
import time
from contextlib import suppress

from textual.app import App
from textual.geometry import Size

from guess_tui.tui import internals
from guess_tui.tui.key_reader import KeyReader

# By custom, a program that a signal ends has an exit status of 128 plus the signal's number.
SIGNAL_STATUS_BASE = 128
HUNG_UP_STATUS = SIGNAL_STATUS_BASE + 1  # SIGHUP
HANG_UP_CHECK_SECONDS = 2.0
STANDARD_INPUT = 0  # its file descriptor
OWN_PROCESS_GROUP = 0

# A program that starts us with this signal ignored will not stop with us, and would hang.
CAN_SUSPEND = hasattr(signal, "SIGTSTP") and signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN


def prepare() -> None:
    """Set up the streams, the environment and the key reader. Call it before making the app."""
    # Textual draws on standard error. In another encoding its lines would come out as \u2501.
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="replace")
    for size_variable in ("COLUMNS", "LINES"):  # they would win over the real size
        os.environ.pop(size_variable, None)
    if os.environ.get("NO_COLOR") == "":  # empty means not set, but not to Textual
        del os.environ["NO_COLOR"]
    internals.read_input_with(KeyReader)
    if sys.platform != "win32":
        threading.Thread(target=_watch_for_hang_up, daemon=True).start()


def present_size() -> Size:
    columns, rows = shutil.get_terminal_size()
    return Size(columns, rows)


def handle_signals(app: App[None]) -> None:
    """Make signals end, suspend and resume the app tidily.

    Call this after Textual has made its driver, which sets handlers of its own.
    """

    def exit_app(signal_number: int) -> None:
        _exit_if_terminal_is_gone()
        app.exit(return_code=SIGNAL_STATUS_BASE + signal_number)

    def repaint() -> None:
        if app.is_running:
            app.refresh()

    if sys.platform != "win32":
        loop = asyncio.get_running_loop()
        # By default these leave the alternate screen and mouse reporting on.
        for signal_number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            loop.add_signal_handler(signal_number, exit_app, signal_number)
        loop.add_signal_handler(signal.SIGTSTP, suspend, app)
        loop.add_signal_handler(signal.SIGCONT, repaint)


def suspend(app: App[None]) -> None:
    """Stop the whole job, as Ctrl-Z does in a terminal, and return when it is resumed.

    Textual's own way stops only this process, so a `make` that started it would go on waiting.
    """
    if sys.platform != "win32" and CAN_SUSPEND:
        import termios  # here, because Windows has no such module

        with app.suspend():
            our_handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            # With no shell to return to, the system ignores this.
            os.killpg(OWN_PROCESS_GROUP, signal.SIGTSTP)
            with suppress(termios.error):
                termios.tcdrain(STANDARD_INPUT)  # after `bg`, this stops the job again until `fg`
            signal.signal(signal.SIGTSTP, our_handler)


def _watch_for_hang_up() -> None:
    """End the program if the terminal vanishes with no SIGHUP, where Textual would spin for ever.

    It is a thread, not a timer, because the app may be stuck on a write to the dead terminal.
    """
    while True:
        time.sleep(HANG_UP_CHECK_SECONDS)
        _exit_if_terminal_is_gone()


def _exit_if_terminal_is_gone() -> None:
    if not os.isatty(STANDARD_INPUT):
        os._exit(HUNG_UP_STATUS)  # there is nothing left to restore, and every move is saved
