"""Says lines and asks questions."""

import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib import import_module
from typing import TextIO, TypeVar

from guess_tui.core.refusal import Refusal
from guess_tui.state import State
from guess_tui.wording import refusals
from guess_tui.wording.text import PLAY_AGAIN, in_ascii, quoted

T = TypeVar("T")

PIECE, MOST_PIECES = 2**16, 2**10  # a line is read in pieces, so that it cannot fill the memory
YES_OR_NO = {"y": "yes", "n": "no"}
BACK = {"b": "back"}
OFFER_BACK = "Type b to take your last answer back."


class EndlessLine(Exception):
    pass


def say(*lines: str, file: TextIO | None = None) -> None:
    for line in lines:
        print(in_ascii(line), file=file)


def warn(*lines: str) -> None:
    if sys.stderr:  # with none, print would fall back on standard output
        say(*lines, file=sys.stderr)


def pass_on_notices(state: State) -> None:
    warn(*state.store.take_notices())


def is_terminal(stream: TextIO | None) -> bool:
    """Asks the system, since IDLE's streams only say that they are."""
    try:
        return stream is not None and os.isatty(stream.fileno())
    except (OSError, ValueError):
        return False


def ask(question: str) -> str:
    """One line of input. Raises EOFError when there is no more, or the player quits."""
    try:
        line = input(f"{question} ") if _can_edit() else _read_line(f"{question} ")
    except EOFError:
        print()
        raise
    answer = line.removeprefix("\ufeff").strip()
    if answer.lower() in ("q", "quit"):
        raise EOFError
    return answer


def _can_edit() -> bool:
    """With readline, input() edits lines. Without, it would prompt on standard error."""
    if is_terminal(sys.stdin) and is_terminal(sys.stdout):
        with suppress(ImportError):
            return bool(import_module("readline"))
    return False


def _read_line(prompt: str) -> str:
    print(prompt, end="", flush=True)
    line = piece = sys.stdin.readline(PIECE) if sys.stdin else ""
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        print()  # no Enter was echoed
    for _ in range(MOST_PIECES):
        if len(piece) < PIECE or piece.endswith("\n"):
            return line
        piece = sys.stdin.readline(PIECE)
        line += piece.strip()[:1]  # enough of the rest to have the entry refused
    raise EndlessLine


def ask_for(question: str, read: Callable[[str], T]) -> T:
    """Ask until `read` takes the answer."""
    while True:
        try:
            return read(ask(question))
        except Refusal as refusal:
            say(refusals.explain(refusal))


def choose(question: str, options: Mapping[str, str]) -> str:
    """Ask until one option is named, by its key or its word, and return the word."""
    while True:
        typed = ask(f"{question} [{'/'.join(options)}]")
        for key, word in options.items():
            if typed.lower() in (key, word):
                return word
        wanted = ", ".join(f"{key} for {word}" for key, word in options.items())
        say((f"{quoted(typed)} is not an answer. " if typed else "") + f"Type {wanted}.")


def play_again(review: list[str], offer: str = "", can_go_back: bool = False) -> str:
    """Returns "yes", "no" or "back". Prints the review as often as it is asked for."""
    options = YES_OR_NO | ({"r": "review"} if review else {}) | (BACK if can_go_back else {})
    if offer:
        say(offer)
    while (choice := choose(PLAY_AGAIN, options)) == "review":
        say("", *review, "")
    return choice
