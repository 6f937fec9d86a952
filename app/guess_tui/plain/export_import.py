"""The commands `stats --export` and `stats --import`, which move saved games between devices."""

import os
import sys

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr
from guess_tui.engine.text import printable
from guess_tui.plain import exits
from guess_tui.plain.console import is_screen, progress_reporter, say, warn
from guess_tui.session.backup import replace_backup
from guess_tui.session.export_file import MAX_BYTES
from guess_tui.session.moving import Export, Import
from guess_tui.session.state import State
from guess_tui.store import files

# Seconds between two reports of an import's progress. They are rarer when each takes a new line.
PROGRESS_SECONDS_IN_PLACE = 0.2
PROGRESS_SECONDS_IN_LINES = 2.0


def export_games(state: State, path: str, overwrite: bool) -> int:
    """Write every saved game to a file, and return the exit status.

    If the file exists and `overwrite` is false, writing raises an error for exits.run to report.
    """
    target = files.parse_file_path(path)
    export = Export(state.saver)
    notes_on_the_old_file = []
    if overwrite:
        notes_on_the_old_file = replace_backup(target, export.content)
    else:
        files.write_all({target: export.content})
    say(*export.report(path), *notes_on_the_old_file)
    return exits.SUCCESS


def import_games(state: State, path: str) -> int:
    """Add the games of an exported file to the saved ones, and return the exit status."""
    try:
        importer = Import(path, _read_file(path))
    except InputError as error:
        return exits.fail(str(error), status=exits.BAD_INPUT)
    in_place = is_screen(sys.stderr)
    seconds = PROGRESS_SECONDS_IN_PLACE if in_place else PROGRESS_SECONDS_IN_LINES
    with progress_reporter(in_place) as show_progress:
        for message in importer.steps(seconds):  # each step checks some more games
            show_progress(message)
    report = importer.finish(state.saver)
    if importer.left_out:  # some of the file's games could not be added
        warn(*report)
        return exits.FAILURE
    say(*report)
    return exits.SUCCESS


def _read_file(path: str) -> bytes:
    """Read a file to import. One byte over the limit is enough for Import to refuse it."""
    try:
        # Path would drop a final slash, and its expanduser raises an error for an unknown user.
        with open(os.path.expanduser(path), "rb") as file:  # noqa: PTH111, PTH123
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        message = tr(
            "Nothing was added from {name}: {cause}.",
            name=printable(path),
            cause=files.describe_error(error),
        )
        raise InputError(message) from error
