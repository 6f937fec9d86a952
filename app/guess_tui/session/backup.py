"""Writes an export over an earlier backup, without losing games that only the backup has."""

import json
import os
from pathlib import Path

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import plural, tr
from guess_tui.session import export_file
from guess_tui.session.export_file import FileGame
from guess_tui.session.merging import MergeResult, merge
from guess_tui.store import files
from guess_tui.store.rows import GameRow


def replace_backup(path: Path, export: bytes) -> list[str]:
    """Write the export to this path, and return what to tell the player about the old file.

    The old file is renamed, and not replaced, unless the export is known to have all of its games.
    """
    old_file = files.follow_links(path)
    missing = _count_missing_from_file(old_file, export)
    if missing == 0:
        files.write_all({path: export}, overwrite=True)
        return []

    kept = files.first_free_name(old_file.parent, f"{old_file.stem}-kept-", old_file.suffix)
    files.write_all({path: export}, overwrite=True, keep_as={old_file: kept})
    if missing is None:
        return [
            tr(
                "The old file could not be checked for games, so it was not deleted. It is kept"
                " as {path}",
                path=kept,
            )
        ]
    return [
        plural(
            "The old file has {count} game that the new one does not have. It is kept as {path}",
            "The old file has {count} games that the new one does not have. It is kept as {path}",
            missing,
            path=kept,
        )
    ]


def _count_missing_from_file(old_file: Path, export: bytes) -> int | None:
    """Count the file's games that the export lacks. None if the file cannot be read as games."""
    if not os.path.isfile(old_file):  # noqa: PTH113 (Path's own can raise)
        return 0  # either nothing is there, or writing will refuse and say why
    try:
        with old_file.open("rb") as file:
            content = file.read(export_file.MAX_BYTES + 1)  # enough to have a larger one refused
        old_games = export_file.read(content) if content else []
    except (OSError, InputError):
        return None
    return _count_missing(old_games, export_file.read(export))


def _count_missing(old_games: list[FileGame], new_games: list[FileGame]) -> int:
    """Count the old games that an import would not find "already here" among the new ones."""
    # A merge replays games, which is slow. So leave out the games that are unchanged, and those
    # that cannot be copies of an old one because their setup (range, seed and so on) differs.
    unchanged = {_as_text(game) for game in new_games}
    changed = [game for game in old_games if _as_text(game) not in unchanged]
    setups = {_as_text(game["setup"]) for game in changed}
    possible_copies = [game for game in new_games if _as_text(game["setup"]) in setups]

    merged = merge(_replayable(possible_copies), _replayable(changed))
    return len(changed) - merged.results[MergeResult.ALREADY_HERE]


def _replayable(games: list[FileGame]) -> list[GameRow]:
    """Return the rows of the games that can be replayed."""
    rows = map(export_file.to_checked_row, games)
    return [row for row in rows if row is not None]


def _as_text(value: object) -> str:
    """Return JSON that is the same for equal values, so that they can be kept in a set."""
    return json.dumps(value, sort_keys=True)
