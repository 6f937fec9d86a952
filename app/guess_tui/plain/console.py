"""Says lines, and runs a conversation, in a terminal or a pipe."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr
from guess_tui.engine.text import printable
from guess_tui.plain.conversation import Conversation, Either, Question, Said, T

LONGEST_LINE = 2**24  # so that no input can fill the memory


def say(*said: Said, file: TextIO | None = None) -> None:
    for each in said:
        for line in each.console if isinstance(each, Either) else [each]:
            print(printable(line), file=file)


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


def converse(conversation: Conversation[T]) -> T:
    """Raises EOFError when there is no more input, or the player quits."""
    answer = None
    while True:
        try:
            step = conversation.send(answer)
        except StopIteration as end:
            result: T = end.value
            return result
        if isinstance(step, Question):
            answer = _ask(step)
        else:
            answer = None
            say(step)


def _ask(question: Question) -> str:
    prompt = f"{question.standing} {question.text} ".lstrip()
    if question.takes == "option":
        prompt += f"[{'/'.join(option.typed for option in question.shown if option.key)}] "
    try:
        return input(prompt) if _can_edit() else _read_line(prompt)
    except EOFError:
        print()
        raise


def _can_edit() -> bool:
    """With readline, input() edits lines. Without, it would prompt on standard error."""
    if is_terminal(sys.stdin) and is_terminal(sys.stdout):
        with suppress(ImportError):
            import readline

            return bool(readline)
    return False


def _read_line(prompt: str) -> str:
    print(prompt, end="", flush=True)
    line = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        print()  # no Enter was echoed
    if len(line) == LONGEST_LINE:
        raise InputError(tr("A line of input does not end. Give one answer a line."))
    return line
