"""Finds and deletes leftovers: the files beside the database in which a fault has left games."""

from contextlib import suppress
from pathlib import Path

from guess_tui.store import files, journal

DAMAGED_PATTERN = f"{files.DAMAGED_PREFIX}*.db"
PATTERNS = (
    DAMAGED_PATTERN,
    *(DAMAGED_PATTERN + suffix for suffix in journal.SUFFIXES),
    files.UNSAVED_PATTERN,
    files.SCRATCH_NAME,
    files.DRAFT_PATTERN.replace("*", "[0-9a-f]" * files.RANDOM_DIGITS),
)


def find(database: Path) -> list[Path]:
    return [path for pattern in PATTERNS for path in files.matching(database.parent, pattern)]


def delete(database: Path) -> None:
    """Delete as many leftovers as possible. `find` then shows which remain."""
    for path in find(database):
        with suppress(OSError):
            path.unlink()
