"""Every use of Textual's private parts. tests/terminal/ shows whether a new Textual keeps them."""

import codecs
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from textual import constants, events, messages
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive

ESC = "\x1b"
WANTED_MESSAGES = (events.Key, events.MouseEvent, messages.TerminalSupportsSynchronizedOutput)
ASK_FOR_KITTY_KEYS = "\x1b[>1u"

# An Input's own size lays the whole screen out again at every key, though a field's is fixed.
SIZE_WITHOUT_LAYOUT = reactive(Size(0, 0))

# The game needs nothing from the kitty keyboard protocol, and Textual misreads parts of it.
vars(constants)["DISABLE_KITTY_KEY"] = True


def messages_for(code: str) -> list[Message]:
    """Return Textual's messages for one whole character or escape code: none if it is unknown."""
    if code == ESC:  # Textual's parser would wait for the rest of a code
        return [events.Key("escape", code)]
    try:
        parsed = XTermParser().feed(code)
        return [message for message in parsed if isinstance(message, WANTED_MESSAGES)]
    except (ValueError, ArithmeticError):  # a malformed code
        return []


def read_input_with(parser_class: type) -> None:
    """Patch Textual's terminal driver to use this parser, since it has no setting for that.

    On Windows it also stops asking for kitty keys. Elsewhere it also accepts bytes that are not
    UTF-8. Each driver is imported in its own branch, because it loads only on its own platform.
    """
    if sys.platform == "win32":
        from textual.drivers import win32
        from textual.drivers.windows_driver import WindowsDriver

        write = WindowsDriver.write  # this driver ignores DISABLE_KITTY_KEY
        WindowsDriver.write = lambda self, data: write(self, data.replace(ASK_FOR_KITTY_KEYS, ""))
        vars(win32).update(XTermParser=parser_class)
    else:
        from textual.drivers import linux_driver

        lenient_decoder = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
        vars(linux_driver).update(
            XTermParser=parser_class, getincrementaldecoder=lambda encoding: lenient_decoder
        )


def app_of(driver: Driver) -> App[Any]:
    return driver._app


def drop_tooltips_and_toasts(app: App[Any]) -> None:
    """Leave out two unused widgets that Textual adds to every screen. They slow the start."""
    app._disable_tooltips = True
    app._disable_notifications = True


def on_crash(app: App[Any], report: Callable[[], None]) -> None:
    """Call `report` in place of Textual's own report of a crash.

    This is for the site, where Textual's would need Pygments, and print where no one looks.
    """
    vars(app)["_fatal_error"] = report
