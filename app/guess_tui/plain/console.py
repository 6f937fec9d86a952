"""Line mode's input and output in a terminal or a pipe. It prints lines and runs conversations."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr
from guess_tui.engine.text import printable
from guess_tui.plain.conversation import ConsoleOrPage, Conversation, Output, Question, T

MAX_LINE_LENGTH = 2**24  # characters, so that no input can fill the memory


def say(*outputs: Output, file: TextIO | None = None) -> None:
    """Print each line, with control characters made harmless. Skip the web page's own output."""
    for output in outputs:
        lines = output.console if isinstance(output, ConsoleOrPage) else [output]
        for line in lines:
            print(printable(line), file=file)


def warn(*lines: str) -> None:
    """Print the lines on standard error, if there is one."""
    if sys.stderr:  # with file=None, print would use standard output
        say(*lines, file=sys.stderr)


def is_terminal(stream: TextIO | None) -> bool:
    """Return whether the stream is a real terminal.

    It asks the system, because in IDLE `stream.isatty()` is true although there is no terminal.
    """
    try:
        return stream is not None and os.isatty(stream.fileno())
    except (OSError, ValueError):
        return False


def is_screen(stream: TextIO | None) -> bool:
    """Return whether the stream is a terminal that can write over what it has shown."""
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


@contextmanager
def progress_reporter(in_place: bool) -> Iterator[Callable[[str], None]]:
    """Give a function that reports how far a long job is, on standard error.

    With `in_place`, each report replaces the one before, and the last is erased at the end.
    Without it, each report is a line of its own.
    """
    last_text = ""

    def overwrite(text: str) -> None:
        nonlocal last_text
        padded = text.ljust(len(last_text))  # the spaces cover the end of a longer report
        print(padded, end="\r", file=sys.stderr, flush=True)
        last_text = text

    try:
        yield overwrite if in_place else warn
    finally:
        if last_text:
            overwrite("")


def run_conversation(conversation: Conversation[T]) -> T:
    """Run a conversation to its end, and return its result.

    A conversation is a generator (see conversation.py). Each thing that it yields is printed, or
    if it is a Question, is asked. Raises EOFError when the input ends or the player quits.
    """
    answer = None
    while True:
        try:
            step = conversation.send(answer)  # runs it as far as its next `yield`
        except StopIteration as finished:
            result: T = finished.value  # what the generator returned
            return result
        if isinstance(step, Question):
            answer = _ask(step)
        else:
            answer = None
            say(step)


def _ask(question: Question) -> str:
    """Show a prompt such as "Play again? [y/n] ", and return the line that is typed."""
    prompt = f"{question.status} {question.text} ".lstrip()
    if question.answer_kind == "option":
        keys = [option.typed for option in question.shown_options if option.key]
        prompt += f"[{'/'.join(keys)}] "
    try:
        return input(prompt) if _enable_line_editing() else _read_line(prompt)
    except EOFError:
        print()  # ends the prompt's line
        raise


def _enable_line_editing() -> bool:
    """Let `input` use the arrow keys and history, and return whether that was possible.

    If it was not, `input` is best avoided: without readline it prompts on standard error.
    """
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        return False
    try:
        # The import itself turns editing on. It is here because Windows has no such module.
        import readline  # noqa: F401
    except ImportError:
        return False
    return True


def _read_line(prompt: str) -> str:
    """Do what `input` does, but always prompt on standard output, and refuse an endless line."""
    print(prompt, end="", flush=True)
    line = sys.stdin.readline(MAX_LINE_LENGTH) if sys.stdin else ""
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        print()  # a pipe does not echo the Enter that ends the prompt's line
    if len(line) == MAX_LINE_LENGTH:
        raise InputError(tr("A line of input is too long. Put each answer on a line of its own."))
    return line
