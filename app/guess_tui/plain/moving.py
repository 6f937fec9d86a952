"""`stats --export` and `stats --import`."""

import os
import sys

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import printable
from guess_tui.plain.console import is_screen, progress, say, warn
from guess_tui.plain.exits import fail
from guess_tui.session.backup import replace_backup
from guess_tui.session.copy_file import MOST_BYTES
from guess_tui.session.moving import Export, Import
from guess_tui.session.state import State
from guess_tui.store import files

SECONDS_A_REWRITE, SECONDS_A_LINE = 0.2, 2.0  # of progress, on a terminal and elsewhere


def export_games(state: State, path: str, overwrite: bool) -> int:
    target = files.file_named(path)
    export = Export(state.saver)
    about_the_old_file = []
    if overwrite:
        about_the_old_file = replace_backup(target, export.content)
    else:
        files.write_all({target: export.content})
    say(*export.report(path), *about_the_old_file)
    return 0


def import_games(state: State, path: str) -> int:
    try:
        arrival = Import(path, _read(path))
    except InputError as reason:
        return fail(str(reason), status=2)
    in_place = is_screen(sys.stderr)
    with progress(in_place) as tell:
        for step in arrival.steps(SECONDS_A_REWRITE if in_place else SECONDS_A_LINE):
            tell(step)
    report = arrival.finish(state.saver)
    if arrival.left_out:
        warn(*report)
        return 1
    say(*report)
    return 0


def _read(path: str) -> bytes:
    try:
        with open(os.path.expanduser(path), "rb") as file:  # noqa: PTH111, PTH123 (as file_named)
            return file.read(MOST_BYTES + 1)  # enough to have a larger one refused
    except OSError as error:
        said = translatable("Nothing was added from {name}: {cause}.")
        raise InputError(tr(said, name=printable(path), cause=files.cause(error))) from error
