"""Cuts what a terminal sends into whole keys and codes, before Textual names them.

A code is several characters that start with Esc, and stand for one key, click or report. It can
arrive in pieces. Left to itself, Textual merges Esc with the next key, types out the codes that it
does not know, and raises on some.
"""

import re
import time
from collections.abc import Iterator

from textual import events
from textual.message import Message

from guess_tui.tui import internals
from guess_tui.tui.internals import ESC

ENTER = "\r"
ALT_ENTER = ESC + ENTER
AFTER_ESC_IN_A_CODE = ("[", "O")
PASTE_START = "\x1b[200~"
PASTE_END = "\x1b[201~"

# How long to wait for the rest
KEY_TIMEOUT_SECONDS = 0.1
PASTE_TIMEOUT_SECONDS = 2.0

LONGEST_CODE = 32  # a longer one is ignored
LONGEST_PASTE = 6000  # more than a field takes. The rest is dropped as it comes.

WHOLE_KEY = re.compile(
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
UNFINISHED_CODE = re.compile(
    r"""\x1b                                # Esc alone, or with the start of:
      ( \[M.{0,2}                           # a click, as old terminals send it
      | \[\[                                # a key of the Linux console
      | \[[0-?]{0,32}[ -/]?                 # most other codes
      | O[0-9]?                             # F1 to F4, or a key of the number pad
      )?
    """,
    re.VERBOSE | re.DOTALL,
)


class KeyReader:
    """A stand-in for Textual's parser, with the same arguments and the same two methods."""

    def __init__(self, debug: bool = False) -> None:
        self._unfinished = ""  # the start of a code or a paste, whose rest has not come yet
        self._last_fed_at = 0.0

    def feed(self, data: str) -> Iterator[Message]:
        """Yield the messages for every key, click and paste that this data completes."""
        if self._unfinished == ESC and not data.startswith(AFTER_ESC_IN_A_CODE):
            yield from self._stop_waiting()  # Alt and its key come together, so this was Esc itself
        text = self._unfinished + data
        position = 0
        while position < len(text) and not UNFINISHED_CODE.fullmatch(text, position):
            if text.startswith(PASTE_START, position):
                paste_end = text.find(PASTE_END, position)
                if paste_end == -1:
                    break
                yield events.Paste(text[position + len(PASTE_START) : paste_end])
                position = paste_end + len(PASTE_END)
            elif whole_key := WHOLE_KEY.match(text, position):
                yield from _messages_for(whole_key.group())
                position = whole_key.end()
        self._unfinished = _shortened(text[position:])
        self._last_fed_at = time.monotonic()

    def tick(self) -> Iterator[Message]:
        """Stop waiting if the rest is overdue. Only time tells Esc from the start of a code.

        Textual's driver calls this about ten times a second.
        """
        is_in_a_paste = self._unfinished.startswith(PASTE_START)
        timeout = PASTE_TIMEOUT_SECONDS if is_in_a_paste else KEY_TIMEOUT_SECONDS
        if self._unfinished and time.monotonic() - self._last_fed_at >= timeout:
            yield from self._stop_waiting()

    def _stop_waiting(self) -> Iterator[Message]:
        """Yield a lone Esc, or a paste as far as it came. Half a code is dropped."""
        text = self._unfinished
        self._unfinished = ""
        if text == ESC:
            yield from internals.messages_for(ESC)
        elif text.startswith(PASTE_START):
            yield events.Paste(text.removeprefix(PASTE_START))


def _messages_for(code: str) -> list[Message]:
    """Return the messages for one whole key or code. Alt-Enter counts as Enter."""
    if len(code) > LONGEST_CODE:
        return []
    return internals.messages_for(ENTER if code == ALT_ENTER else code)


def _shortened(unfinished: str) -> str:
    """Drop the middle of a huge paste, so that it cannot fill the memory."""
    if len(unfinished) <= 2 * LONGEST_PASTE:
        return unfinished
    may_start_the_end = unfinished[-len(PASTE_END) :]  # the end marker can arrive in two pieces
    return unfinished[:LONGEST_PASTE] + may_start_the_end
