"""Cuts what a terminal sends into whole keys and codes, before Textual names them.

Left to itself, Textual merges Esc with the next key, types out the codes that it does not know,
and raises on some.
"""

import re
import time
from collections.abc import Iterator

from textual import events
from textual.message import Message

from guess_tui.tui import internals

ESC, ALT_ENTER = "\x1b", "\x1b\r"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
KEY_PATIENCE, PASTE_PATIENCE = 0.1, 2.0  # seconds to wait for the rest
LONGEST_CODE = 32
LONGEST_PASTE = 6000  # more than a field takes. The rest is dropped as it comes.

WHOLE = re.compile(
    r"""\x1b\[M...                          # a click, as old terminals send it
      | \x1b\[\[[A-E]                       # F1 to F5 on the Linux console
      | \x1b\[[0-?]*[ -/]*[@-~]?            # most keys, the mouse and reports; or a broken one
      | \x1bO[0-9]*[@-~]                    # F1 to F4, and the number pad
      | \x1b[]P_][ -~]*(?:\x07|\x1b\\)      # a report in words
      | \x1b[\rbf\x7f]                      # Alt-Enter, and the keys that edit by the word
      | .                                   # any other character, and Esc itself
    """,
    re.VERBOSE | re.DOTALL,
)
UNFINISHED = re.compile(r"\x1b(\[(M.{0,2}|\[|[0-?]{0,32}[ -/]?)|O[0-9]?)?", re.DOTALL)


class KeyReader:
    """It has the two methods that Textual's drivers ask of a parser."""

    def __init__(self, debug: bool = False) -> None:
        self._waiting = ""
        self._since = 0.0

    def feed(self, data: str) -> Iterator[Message]:
        if self._waiting == ESC and not data.startswith(("[", "O")):
            yield from self._flush()  # Alt and its key come together, so this was Esc itself
        text, at = self._waiting + data, 0
        while at < len(text) and not UNFINISHED.fullmatch(text, at):
            if text.startswith(PASTE_START, at):
                if (end := text.find(PASTE_END, at)) < 0:
                    break
                yield events.Paste(text[at + len(PASTE_START) : end])
                at = end + len(PASTE_END)
            elif code := WHOLE.match(text, at):
                at = code.end()
                if len(code[0]) <= LONGEST_CODE:
                    yield from internals.messages_for("\r" if code[0] == ALT_ENTER else code[0])
        self._waiting, self._since = text[at:], time.monotonic()
        if len(self._waiting) > 2 * LONGEST_PASTE:  # its last few may be the start of its end
            self._waiting = self._waiting[:LONGEST_PASTE] + self._waiting[-len(PASTE_END) :]

    def tick(self) -> Iterator[Message]:
        """Call this about ten times a second: only time tells Esc from the start of a code."""
        patience = PASTE_PATIENCE if self._waiting.startswith(PASTE_START) else KEY_PATIENCE
        if self._waiting and time.monotonic() - self._since >= patience:
            yield from self._flush()

    def _flush(self) -> Iterator[Message]:
        text, self._waiting = self._waiting, ""
        if text == ESC:
            yield from internals.messages_for(ESC)
        elif text.startswith(PASTE_START):
            yield events.Paste(text.removeprefix(PASTE_START))
