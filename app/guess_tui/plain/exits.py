"""Turns each way in which a program can end into an exit status, with no traceback."""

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

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def run(program: Callable[[], int | None]) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # what its encoding lacks is spelt out
    try:
        try:
            return program() or 0
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except EOFError:
        return 0
    except KeyboardInterrupt:
        warn("")
        return 130
    except ListError as error:
        return fail(str(error), status=2)
    except files.AlreadyThere as error:
        return fail(f"{error} {tr('Add --force to replace it.')}")
    except (InputError, files.WriteError) as error:
        return fail(str(error))
    except OSError as error:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if error.errno in CLOSED_PIPE:
            return 0  # whoever was reading has seen enough
        return fail(tr("Input or output failed: {cause}.", cause=files.cause(error)))


def fail(message: str, status: int = 1) -> int:
    with suppress(OSError):
        warn(f"guess-tui: {message}")
    return status
