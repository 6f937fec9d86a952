"""Every use of Textual's private parts. tests/terminal/ shows whether a new Textual keeps them."""

import codecs
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from textual import constants, events, messages
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive

WANTED = (events.Key, events.MouseEvent, messages.TerminalSupportsSynchronizedOutput)
ASK_FOR_KITTY_KEYS = "\x1b[>1u"

# An Input's own size lays the whole screen out again at every key, though a field's is fixed.
SIZE_WITHOUT_LAYOUT = reactive(Size(0, 0))

# The game needs nothing from the kitty keyboard protocol, and Textual misreads parts of it.
vars(constants)["DISABLE_KITTY_KEY"] = True


def messages_for(code: str) -> list[Message]:
    """What one whole key or code means. Textual has no public way to ask."""
    if code == "\x1b":
        return [events.Key("escape", code)]
    try:
        return [message for message in XTermParser().feed(code) if isinstance(message, WANTED)]
    except (ValueError, ArithmeticError):
        return []


def read_input_with(reader: type) -> None:
    """The drivers have no setting for their parser, nor for bytes that are not UTF-8."""
    if sys.platform == "win32":
        from textual.drivers import win32
        from textual.drivers.windows_driver import WindowsDriver

        write = WindowsDriver.write  # this driver ignores the setting above
        WindowsDriver.write = lambda self, data: write(self, data.replace(ASK_FOR_KITTY_KEYS, ""))
        vars(win32).update(XTermParser=reader)
    else:
        from textual.drivers import linux_driver

        lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
        vars(linux_driver).update(XTermParser=reader, getincrementaldecoder=lambda _: lenient)


def drop_tooltips_and_toasts(app: App[Any]) -> None:
    """They are two idle widgets on every screen, which slow the start."""
    app._disable_tooltips = app._disable_notifications = True


def on_crash(app: App[Any], report: Callable[[], None]) -> None:
    """For the site. Textual's own report needs Pygments, and prints where no one looks."""
    vars(app)["_fatal_error"] = report
