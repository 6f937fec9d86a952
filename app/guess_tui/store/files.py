"""Finds the files that come with the game, and writes new ones safely."""

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pathlib import Path


class WriteError(Exception):
    """A file was not written. The message names it and the cause."""


class AlreadyThere(WriteError):
    pass


def bundled(folder: str) -> Path:
    """The `assets` or `magic_lists` folder, in a checkout or an installed package."""
    # Not importlib.resources, which takes a twentieth of line mode's start to load.
    return Path(import_module(f"guess_tui.{folder}").__path__[0])


def exists(path: Path) -> bool:
    """Unlike Path.exists from Python 3.14 on, this raises when it cannot tell."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def file_named(typed: str) -> Path:
    """Path alone drops the end of `new/` and `new/.`, and would take either for a file."""
    if os.path.basename(typed) in ("", ".", ".."):  # noqa: PTH119
        raise WriteError(f"{typed} names a folder, not a regular file. Add a name for the file.")
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's own raises on ~nobody)


def cause(error: OSError) -> str:
    return error.strerror.lower() if error.strerror else str(error)


def write_all(contents: Mapping[Path, bytes], overwrite: bool = False) -> None:
    """Write every file whole. If one cannot be written, leave things as they were."""
    with ExitStack() as undo:
        drafts = {}
        for path, content in contents.items():
            with blaming(path):
                if exists(path) and not path.is_file():
                    raise WriteError(f"{path} cannot be written: it is not a regular file.")
                target = Path(os.path.realpath(path))  # write through a link, not over it
                try:
                    target.touch(exist_ok=False)  # claims the name, even in a race
                    undo.callback(_remove, target)
                except FileExistsError:
                    if not overwrite:
                        raise AlreadyThere(f"{path} already exists.") from None
                draft = target.with_name(f".guess-tui-{os.urandom(6).hex()}")
                undo.callback(_remove, draft)
                draft.touch(0o600)  # the file that it replaces may be private
                draft.write_bytes(content)
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
                drafts[target] = draft
        for target, draft in drafts.items():
            with blaming(target):
                draft.replace(target)
        undo.pop_all()


@contextmanager
def folder_made(folder: Path) -> Iterator[None]:
    """Make the folder and its parents, and take the new ones away again if the work fails."""
    with blaming(folder), ExitStack() as undo:
        if folder.is_file():
            raise WriteError(f"{folder} is a file, not a folder.")
        for step in (*reversed(folder.parents), folder):
            if not step.is_dir():
                step.mkdir()
                undo.callback(step.rmdir)
        yield
        undo.pop_all()


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn a failure of the file system into a sentence about this path."""
    try:
        yield
    except FileNotFoundError as error:
        raise WriteError(f"{path} cannot be written: its folder does not exist.") from error
    except OSError as error:
        raise WriteError(f"{path} cannot be written: {cause(error)}.") from error


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
