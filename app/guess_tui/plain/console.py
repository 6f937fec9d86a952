"""Says lines and asks questions."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Generic, NamedTuple, TextIO, TypeVar

from guess_tui.engine.reading import Refusal
from guess_tui.engine.text import printable, quoted
from guess_tui.games.entry import Item

T = TypeVar("T")

PIECE, MOST_PIECES = 2**16, 2**10  # a line is read in pieces, so that it cannot fill the memory


class Option(NamedTuple, Generic[T]):
    """One way to answer a question: by its key, or by its word."""

    value: T
    key: str
    word: str
    shown: bool = True  # in the question itself


def yes_or_no(yes: T, no: T) -> list[Option[T]]:
    return [Option(yes, "y", "yes"), Option(no, "n", "no")]


class EndlessLine(Exception):
    pass


def say(*lines: str, file: TextIO | None = None) -> None:
    encoding = getattr(file or sys.stdout, "encoding", None) or "utf-8"
    for line in lines:
        print(printable(line).encode(encoding, "backslashreplace").decode(encoding), file=file)


def warn(*lines: str) -> None:
    if sys.stderr:  # with none, print would fall back on standard output
        say(*lines, file=sys.stderr)


def is_terminal(stream: TextIO | None) -> bool:
    """Asks the system, since IDLE's streams only say that they are."""
    try:
        return stream is not None and os.isatty(stream.fileno())
    except (OSError, ValueError):
        return False


def is_screen(stream: TextIO | None) -> bool:
    """A terminal that can write over what it has shown."""
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


@contextmanager
def progress(in_place: bool) -> Iterator[Callable[[str], None]]:
    """Tells how far a job is, on standard error: line by line, or in one place that is wiped."""
    shown = ""

    def rewrite(text: str) -> None:
        nonlocal shown
        print(text.ljust(len(shown)), end="\r", file=sys.stderr, flush=True)
        shown = text

    try:
        yield rewrite if in_place else warn
    finally:
        if shown:
            rewrite("")


def ask(question: str, help: str) -> str:
    """One line of input. Raises EOFError when there is no more, or the player quits."""
    while True:
        try:
            line = input(f"{question} ") if _can_edit() else _read_line(f"{question} ")
        except EOFError:
            print()
            raise
        answer = line.removeprefix("\ufeff").strip()
        if answer.lower() in ("q", "quit"):
            raise EOFError
        if answer.lower() != "help":
            return answer
        say(help, "Type q to quit.")


def _can_edit() -> bool:
    """With readline, input() edits lines. Without, it would prompt on standard error."""
    if is_terminal(sys.stdin) and is_terminal(sys.stdout):
        with suppress(ImportError):
            import readline

            return bool(readline)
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


def ask_for(question: str, help: str, read: Callable[[str], T]) -> T:
    """Ask until `read` takes the answer."""
    while True:
        try:
            return read(ask(question, help))
        except Refusal as refusal:
            say(str(refusal))


def choose(question: str, options: Sequence[Option[T]], again: Sequence[str] = ()) -> T:
    """Ask until one of the options is given. A ? brings the lines of `again`, or else help."""
    wanted = f"Type {', '.join(f'{option.key} for {option.word}' for option in options)}."
    help = f"{wanted} Type ? to have it shown again." if again else wanted
    while True:
        typed = ask(
            f"{question} [{'/'.join(option.key for option in options if option.shown)}]", help
        )
        for option in options:
            if typed.lower() in (option.key, option.word):
                return option.value
        if typed == "?":
            say(*(again or [help]))
        else:
            say(f"{quoted(typed)} is not an answer. {wanted}" if typed else wanted)


def choose_item(question: str, items: Sequence[Item]) -> str:
    menu = [f"{item.key}: {item.title}. {item.about}" for item in items]
    say(*menu)
    return choose(question, [Option(item.id, item.key, item.id) for item in items], again=menu)
