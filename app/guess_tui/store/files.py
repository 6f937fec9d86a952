"""Finds the game's own files, and reads and writes others safely."""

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

DATABASE, DAMAGED = "games.db", "games-damaged-"
UNSAVED = f"{DATABASE}-unsaved-*.json"
PENDING = f"{DAMAGED}pending-*.db"  # a damaged file whose games have yet to be recovered
SCRATCH = f"{DATABASE}-scratch"  # the copy of it that a recovery works on
DRAFT = ".guess-tui-"  # how a file's name starts until all of it is written
DEEPEST, MOST_BRACKETS = 100, 4_000_000  # the largest export has under three million
DEPTH_CHANGE = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)
NO_BRACKET_OR_QUOTE = bytes(byte for byte in range(256) if byte not in b'[]{}"')


class WriteError(Exception):
    """A file was not written. The message names it and the cause."""


class AlreadyThere(WriteError):
    pass


def bundled(folder: str) -> Path:
    """The `assets` or `magic_lists` folder, in a checkout or an installed package."""
    # Not importlib.resources, which takes a twentieth of line mode's start to load.
    return Path(import_module(f"guess_tui.{folder}").__path__[0])


def data_folder() -> Path:
    if chosen := os.environ.get("GUESS_TUI_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's own raises on ~nobody)
    import platformdirs  # slow to import, so only when it is needed

    return platformdirs.user_data_path("guess-tui", appauthor=False)


def exists(path: Path) -> bool:
    """Unlike Path.exists from Python 3.14 on, this raises when it cannot tell."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def matching(folder: Path, pattern: str) -> list[Path]:
    """Return the folder's files whose names match the pattern, in order of name."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 (this precedes every query, and glob is slower)
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return []
    return [folder / name for name in sorted(fnmatch.filter(names, pattern))]


def first_free_name(folder: Path, start: str, end: str) -> Path:
    """Return the first of START1END, START2END and so on that the folder does not have."""
    number = 1
    while os.path.lexists(folder / f"{start}{number}{end}"):
        number += 1
    return folder / f"{start}{number}{end}"


def file_named(typed: str) -> Path:
    """Path alone drops the end of `new/` and `new/.`, and would take either for a file."""
    if os.path.basename(typed) in ("", ".", ".."):  # noqa: PTH119
        raise WriteError(
            tr("{path} names a folder, not a regular file. Add a name for the file.", path=typed)
        )
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's own raises on ~nobody)


def cause(error: OSError) -> str:
    return error.strerror.lower() if error.strerror else str(error)


def read_json(text: str) -> Any:
    """Raises RecursionError or MemoryError in good time, where json.loads could kill Python."""
    if text.count("[") + text.count("{") > DEEPEST:
        unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
        signs = unescaped.translate(None, NO_BRACKET_OR_QUOTE).replace(b'""', b"")
        brackets = b"".join(signs.split(b'"')[::2])  # those outside strings
        if len(brackets) > MOST_BRACKETS:
            raise MemoryError
        if max(accumulate(map(DEPTH_CHANGE.__getitem__, brackets), initial=0)) > DEEPEST:
            raise RecursionError
    return json.loads(text)


def write_all(
    contents: Mapping[Path, bytes],
    overwrite: bool = False,
    folder: Path | None = None,
    keep_as: Mapping[Path, Path] | None = None,
) -> None:
    """Write the files that a player has asked for, but never over the saved games."""
    for path in (*contents, *([folder, *folder.parents] if folder else ())):
        if _holds_games(path):
            raise WriteError(
                tr("{path} belongs to your saved games. Choose another name.", path=path)
            )
    write_whole(contents, overwrite, folder, keep_as)


def _holds_games(path: Path) -> bool:
    """Whether it is the database or a file that goes with it, now or later, by whatever name."""
    target, database = Path(os.path.realpath(path)), data_folder() / DATABASE
    name = target.name.casefold()
    for own in (database, Path(os.path.realpath(database))):
        is_named_so = f"{name}-".startswith((f"{own.name.casefold()}-", DAMAGED))
        if is_named_so and _are_one(target.parent, own.parent):
            return True
    with suppress(OSError):
        return any(_are_one(target, own) for own in database.parent.glob("games*.db"))
    return False


def _are_one(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return os.path.realpath(first) == os.path.realpath(second)


def write_whole(
    contents: Mapping[Path, bytes],
    overwrite: bool = False,
    folder: Path | None = None,
    keep_as: Mapping[Path, Path] | None = None,
) -> None:
    """Write every file or none. Drafts come first, so that a failure changes nothing.

    The folder is made if need be. `keep_as` gives new names to old files that must not be lost.
    """
    with ExitStack() as undo:
        for step in (*reversed(folder.parents), folder) if folder else ():
            with blaming(step):
                if step.is_file():
                    raise WriteError(tr("{path} is a file, not a folder.", path=step))
                if not step.is_dir():
                    step.mkdir()
                    undo.callback(step.rmdir)
        drafts = {}
        for path, content in contents.items():
            target = Path(os.path.realpath(path))  # write through a link, not over it
            drafts[target] = draft = target.parent / f"{DRAFT}{os.urandom(6).hex()}"
            with blaming(path):
                if exists(path) and not path.is_file():
                    raise WriteError(
                        tr("{path} cannot be written: it is not a regular file.", path=path)
                    )
                if exists(path) and not overwrite:
                    raise AlreadyThere(tr("{path} already exists.", path=path))
                draft.touch(0o600 if exists(path) else 0o666)  # the old file may be private
                undo.callback(draft.unlink, missing_ok=True)
                draft.write_bytes(content)
                _sync_file(draft)  # or a power cut could leave an empty file under the real name
                if exists(path):
                    draft.chmod(path.stat().st_mode)
        for old_name, new_name in (keep_as or {}).items():
            with blaming(new_name):
                old_name.rename(new_name)
                undo.callback(new_name.replace, old_name)
        for target, draft in drafts.items():
            with blaming(target):
                draft.replace(target)
        undo.pop_all()
    for parent in {target.parent for target in drafts}:
        _sync_folder(parent)


def _sync_file(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Make the folder's renames outlast a power cut. Windows and some network folders cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn a failure of the file system into a sentence about this path."""
    try:
        yield
    except FileNotFoundError as error:
        said = tr("{path} cannot be written: its folder does not exist.", path=path)
        raise WriteError(said) from error
    except OSError as error:
        said = tr("{path} cannot be written: {cause}.", path=path, cause=cause(error))
        raise WriteError(said) from error
