"""Turns each way in which the program can end into an exit status, with no traceback."""

import errno
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr
from guess_tui.games.cards.list_files import ListError
from guess_tui.plain.console import warn
from guess_tui.store import files

# The exit statuses. docs/interface.md says when each is given.
SUCCESS = 0
FAILURE = 1
BAD_INPUT = 2  # bad arguments, or a file that cannot be used
INTERRUPTED = 130  # Ctrl-C: 128 plus the number of its signal

STDOUT_DESCRIPTOR = 1
# Windows may report a write to a closed pipe as an invalid argument.
CLOSED_PIPE_ERRORS = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def run(program: Callable[[], int | None]) -> int:
    """Call the program, and return its exit status. An expected error becomes a short message."""
    _escape_unsupported_characters()
    try:
        return _call_and_flush(program)
    except EOFError:  # the input ended, or the player quit
        return SUCCESS
    except KeyboardInterrupt:
        warn("")  # ends the line on which the terminal showed ^C
        return INTERRUPTED
    except ListError as error:  # a file with the numbers of a magic card cannot be used
        return fail(str(error), status=BAD_INPUT)
    except files.AlreadyExistsError as error:
        return fail(f"{error} {tr('Add --force to replace it.')}")
    except (InputError, files.WriteError) as error:
        return fail(str(error))
    except OSError as error:
        _discard_further_output()
        if error.errno in CLOSED_PIPE_ERRORS:
            return SUCCESS  # the reader, such as `head`, has seen enough
        return fail(tr("Reading or writing failed: {cause}.", cause=files.describe_error(error)))


def fail(message: str, status: int = FAILURE) -> int:
    """Print an error message, and return the status for the caller to exit with."""
    with suppress(OSError):  # standard error may be broken too
        warn(f"guess-tui: {message}")
    return status


def _escape_unsupported_characters() -> None:
    """Make input and output use a backslash escape for what their encoding lacks, and not crash."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _call_and_flush(program: Callable[[], int | None]) -> int:
    """Call the program, then flush its output, so that `run` can catch a failed write."""
    try:
        return program() or SUCCESS
    finally:
        if sys.stdout:
            sys.stdout.flush()


def _discard_further_output() -> None:
    """Send standard output nowhere, or Python's own flush at exit would fail and complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), STDOUT_DESCRIPTOR)
