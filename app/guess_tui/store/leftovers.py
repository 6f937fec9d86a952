"""Finds and deletes leftovers: the files beside the database in which a fault has left games."""

import os
from contextlib import suppress
from pathlib import Path

from guess_tui.store import files, journal

DAMAGED_PATTERN = f"{files.DAMAGED_PREFIX}*.db"
# A damaged database and its journals, games that were not saved before an exit, a recovery's
# working copy, and a file that was only partly written.
PATTERNS = (
    DAMAGED_PATTERN,
    *(DAMAGED_PATTERN + suffix for suffix in journal.SUFFIXES),
    files.UNSAVED_PATTERN,
    files.SCRATCH_NAME,
    files.DRAFT_PATTERN.replace("*", "[0-9a-f]" * files.RANDOM_DIGITS),
)


def find(database: Path) -> list[Path]:
    """Return every file that `delete` would delete."""
    found = []
    for leftover in _beside(database):
        found += [*_behind_link(leftover, database), leftover]
    return list(dict.fromkeys(found))  # two links may lead to one file


def delete(database: Path) -> None:
    """Delete as many leftovers as possible. `find` then shows which remain."""
    for leftover in _beside(database):
        with suppress(OSError):
            # A link goes last, and stays if its target does, so that `find` still leads there.
            for path in _behind_link(leftover, database):
                path.unlink()
            leftover.unlink()


def _beside(database: Path) -> list[Path]:
    """Return the leftovers in the database's own folder."""
    return [path for pattern in PATTERNS for path in files.matching(database.parent, pattern)]


def _behind_link(leftover: Path, database: Path) -> list[Path]:
    """Return the file that a damaged database links to, with its journals. Usually there is none.

    If games.db is a symbolic link, a recovery renames only the link, and the games stay in its
    target. A target that has been restored, and is the database again, is not a leftover.
    """
    if not leftover.match(DAMAGED_PATTERN) or not os.path.islink(leftover):  # noqa: PTH114
        return []
    target = files.follow_links(leftover)
    if files.is_same_file(target, database):
        return []
    paths = [target, *(Path(f"{target}{suffix}") for suffix in journal.SUFFIXES)]
    return [path for path in paths if os.path.isfile(path)]  # noqa: PTH113 (Path's own can raise)
