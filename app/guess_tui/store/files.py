"""Finds the game's own files, reads JSON that may be damaged, and writes files safely."""

import fnmatch
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from itertools import accumulate
from pathlib import Path
from typing import Any

from guess_tui.engine.language import tr

# The names of the files in the data folder. In a pattern, * stands for random hexadecimal digits.
DATABASE_NAME = "games.db"
DAMAGED_PREFIX = "games-damaged-"  # a damaged database is kept as games-damaged-1.db, and so on
PENDING_PATTERN = f"{DAMAGED_PREFIX}pending-*.db"  # one whose games have yet to be recovered
SCRATCH_NAME = f"{DATABASE_NAME}-scratch"  # the copy of it that a recovery works on
UNSAVED_PATTERN = f"{DATABASE_NAME}-unsaved-*.json"  # games that could not be saved before exit
DRAFT_PATTERN = ".guess-tui-*"  # any file, in any folder, until all of it is written
RANDOM_DIGITS = 12

# Limits on JSON.
MAX_DEPTH = 100
MAX_BRACKETS = 4_000_000  # the largest export has under three million
DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
ALL_BUT_BRACKETS_AND_QUOTES = bytes(byte for byte in range(256) if byte not in b'[]{}"')

# Permissions for a new file, before the umask takes some away.
OWNER_ONLY = 0o600
EVERYONE = 0o666


class WriteError(Exception):
    """A file was not written. The message names it and the cause."""


class AlreadyExistsError(WriteError):
    """A file was not written, because one of that name exists and may not be replaced."""


# Finding and naming files


def bundled_folder(folder: str) -> Path:
    """Return the `assets` or `magic_lists` folder, in a checkout or an installed package."""
    # Not importlib.resources, which takes a twentieth of line mode's start to load.
    return Path(import_module(f"guess_tui.{folder}").__path__[0])


def data_folder() -> Path:
    """Return the folder for the saved games: GUESS_TUI_HOME, or else the system's usual one."""
    if chosen := os.environ.get("GUESS_TUI_HOME"):
        return _expand_home(chosen)
    import platformdirs  # slow to import, so only when it is needed

    return platformdirs.user_data_path("guess-tui", appauthor=False)


def parse_file_path(typed: str) -> Path:
    """Return the path of the file that a player has typed. Raise WriteError if it is a folder's."""
    # Path would drop the end of `new/` and `new/.`, and take either for a file.
    last_part = os.path.basename(typed)  # noqa: PTH119
    if last_part in ("", ".", ".."):
        raise WriteError(
            tr("{path} names a folder, not a regular file. Add a name for the file.", path=typed)
        )
    return _expand_home(typed)


def _expand_home(typed: str) -> Path:
    """Return the path with a leading ~ replaced by the home folder."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's own raises on ~nobody)


def follow_links(path: Path) -> Path:
    """Return the path with every symbolic link followed. Path.resolve can raise on a loop."""
    return Path(os.path.realpath(path))


def exists(path: Path) -> bool:
    """Return whether the path exists. Raise if that is unknown, as Path.exists does not in 3.14."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def identity(path: Path) -> int | None:
    """Return a number that changes when another file takes this name. None if there is no file."""
    return path.stat().st_ino if exists(path) else None


def is_same_file(first: Path, second: Path) -> bool:
    """Return whether two paths lead to one file or folder, which need not exist yet."""
    try:
        return first.samefile(second)
    except OSError:
        return follow_links(first) == follow_links(second)


def matching(folder: Path, pattern: str) -> list[Path]:
    """Return the folder's files whose names match the pattern, in order of name."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 (this precedes every query, and glob is slower)
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return []
    return [folder / name for name in sorted(fnmatch.filter(names, pattern))]


def random_name(pattern: str) -> str:
    """Return the pattern with random digits in place of its *."""
    random_bytes = os.urandom(RANDOM_DIGITS // 2)  # each gives two digits
    return pattern.replace("*", random_bytes.hex())


def first_free_name(folder: Path, prefix: str, suffix: str) -> Path:
    """Return the first unused path of a numbered series, such as kept-1.json, kept-2.json."""
    number = 1
    while os.path.lexists(folder / f"{prefix}{number}{suffix}"):
        number += 1
    return folder / f"{prefix}{number}{suffix}"


def describe_error(error: OSError) -> str:
    """Return the system's words for an error, such as "permission denied", to put in a sentence."""
    return error.strerror.lower() if error.strerror else str(error)


# Reading JSON


def read_json(text: str) -> Any:
    """Parse JSON, but first refuse text that could make json.loads crash Python.

    Raise MemoryError if it has too many lists and objects, or RecursionError if they nest too deep.
    """
    could_be_too_deep = text.count("[") + text.count("{") > MAX_DEPTH
    if could_be_too_deep:
        brackets = _brackets_outside_strings(text)
        if len(brackets) > MAX_BRACKETS:
            raise MemoryError
        depths = accumulate(map(DEPTH_CHANGE.__getitem__, brackets))
        if max(depths, default=0) > MAX_DEPTH:
            raise RecursionError
    return json.loads(text)


def _brackets_outside_strings(text: str) -> bytes:
    """Return only the brackets that give JSON its structure: {"a[": [1]} gives {[]}."""
    # Without escaped backslashes and escaped quotes, each quote starts or ends a string.
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets_and_quotes = unescaped.translate(None, delete=ALL_BUT_BRACKETS_AND_QUOTES)
    # Most strings are now empty. Dropping them first saves splitting into millions of pieces.
    pieces = brackets_and_quotes.replace(b'""', b"").split(b'"')
    outside_strings = pieces[::2]  # the pieces are outside and inside a string by turns
    return b"".join(outside_strings)


# Writing files


def write_all(
    contents: Mapping[Path, bytes],
    overwrite: bool = False,
    folder: Path | None = None,
    keep_as: Mapping[Path, Path] | None = None,
) -> None:
    """Write files that a player has named, as `write_atomically` does, but not over saved games."""
    for path in [*contents, *reversed(_folders_down_to(folder))]:
        if _belongs_to_saved_games(path):
            raise WriteError(
                tr("{path} belongs to your saved games. Choose another name.", path=path)
            )
    write_atomically(contents, overwrite, folder, keep_as)


def _belongs_to_saved_games(path: Path) -> bool:
    """Return whether the path leads to the database, or to a file that may be kept beside it."""
    target = follow_links(path)
    database = data_folder() / DATABASE_NAME
    # If the database is a symbolic link, SQLite keeps its journal beside the file behind the link.
    if _has_reserved_name(target, database) or _has_reserved_name(target, follow_links(database)):
        return True
    with suppress(OSError):
        # A hard link is the same file under any name, in any folder.
        return any(is_same_file(target, own) for own in database.parent.glob("games*.db"))
    return False


def _has_reserved_name(path: Path, database: Path) -> bool:
    """Return whether the path is games.db, games.db-… or games-damaged-…, beside the database."""
    name = path.name.casefold()  # some file systems ignore case
    database_name = database.name.casefold()
    # With a dash added, one test covers a name itself and all that start with it and a dash.
    is_reserved = f"{name}-".startswith((f"{database_name}-", DAMAGED_PREFIX))
    return is_reserved and is_same_file(path.parent, database.parent)


def write_atomically(
    contents: Mapping[Path, bytes],
    overwrite: bool = False,
    folder: Path | None = None,
    keep_as: Mapping[Path, Path] | None = None,
) -> None:
    """Write every file, or raise WriteError and write none.

    Each is first written as a draft, under a temporary name. Only then are the drafts renamed.
    `folder` is created if it is missing. `keep_as` gives new names to old files that must be kept.
    """
    with ExitStack() as undo:  # after an error, this reverses the steps that were done
        for each_folder in _folders_down_to(folder):
            _create_folder(each_folder, undo)
        drafts = {}
        for path, content in contents.items():
            target = follow_links(path)  # write through a link, not over it
            drafts[target] = target.parent / random_name(DRAFT_PATTERN)
            with as_write_error(path):
                _check_may_write(path, overwrite)
                _write_draft(drafts[target], content, path, undo)
        for old_name, new_name in (keep_as or {}).items():
            with as_write_error(new_name):
                old_name.rename(new_name)
                undo.callback(new_name.replace, old_name)
        for target, draft in drafts.items():
            with as_write_error(target):
                draft.replace(target)
        undo.pop_all()  # all went well, so nothing is to be undone
    for parent in {target.parent for target in drafts}:
        _sync_folder(parent)


def _folders_down_to(folder: Path | None) -> list[Path]:
    """Return the folder's parents, the outermost first, and then the folder itself."""
    return [*reversed(folder.parents), folder] if folder else []


def _create_folder(folder: Path, undo: ExitStack) -> None:
    """Create the folder if it is missing, and add its removal to `undo`."""
    with as_write_error(folder):
        if folder.is_file():
            raise WriteError(tr("{path} is a file, not a folder.", path=folder))
        if not folder.is_dir():
            folder.mkdir()
            undo.callback(folder.rmdir)


def _check_may_write(path: Path, overwrite: bool) -> None:
    """Raise WriteError if something is at this path that must not be replaced."""
    if not exists(path):
        return
    if not path.is_file():
        raise WriteError(tr("{path} cannot be written: it is not a regular file.", path=path))
    if not overwrite:
        raise AlreadyExistsError(tr("{path} already exists.", path=path))


def _write_draft(draft: Path, content: bytes, path: Path, undo: ExitStack) -> None:
    """Write the draft that is to become `path`, and add its removal to `undo`.

    It gets the permissions of any file that it will replace, since that may be private.
    """
    is_replacing = exists(path)
    draft.touch(OWNER_ONLY if is_replacing else EVERYONE)
    undo.callback(draft.unlink, missing_ok=True)
    draft.write_bytes(content)
    with draft.open("r+b") as file:
        os.fsync(file.fileno())  # or a power cut could leave an empty file under the real name
    if is_replacing:
        draft.chmod(path.stat().st_mode)


def _sync_folder(folder: Path) -> None:
    """Make the folder's renames outlast a power cut. Windows and some network folders cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def as_write_error(path: Path) -> Iterator[None]:
    """Turn any OSError in the block into a WriteError that names this path."""
    try:
        yield
    except FileNotFoundError as error:
        message = tr("{path} cannot be written: its folder does not exist.", path=path)
        raise WriteError(message) from error
    except OSError as error:
        message = tr("{path} cannot be written: {cause}.", path=path, cause=describe_error(error))
        raise WriteError(message) from error
