"""Says lines and asks questions."""

import sys
from collections.abc import Callable, Mapping
from typing import TextIO, TypeVar

from guess_tui.core.refusal import Refusal
from guess_tui.state import State
from guess_tui.wording import refusals
from guess_tui.wording.text import PLAY_AGAIN, in_ascii, quoted

T = TypeVar("T")

YES_OR_NO = {"y": "yes", "n": "no"}
BACK = {"b": "back"}
OFFER_BACK = "Type b to take your last answer back."


def say(*lines: str, file: TextIO | None = None) -> None:
    for line in lines:
        print(in_ascii(line), file=file)


def warn(*lines: str) -> None:
    if sys.stderr:  # with none, print would fall back on standard output
        say(*lines, file=sys.stderr)


def pass_on_notices(state: State) -> None:
    warn(*state.store.take_notices())


def ask(question: str) -> str:
    """One line of input. Raises EOFError when there is no more, or the player quits."""
    # Not input(), which on a terminal writes its prompt to standard error.
    print(question, end=" ", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not line or not sys.stdin.isatty():
        print()  # no Enter was echoed
    answer = line.removeprefix("\ufeff").strip()
    if not line or answer.lower() in ("q", "quit"):
        raise EOFError
    return answer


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
