"""Files that the player asks for are written whole or not at all, and a refusal says why."""

import errno
import os
from pathlib import Path
from unittest.mock import Mock

import pytest

from guess_tui.store import files

needs_unix = pytest.mark.skipif(os.name == "nt", reason="needs Unix permissions")


def refusal_of(action, *arguments, **options):
    with pytest.raises(files.WriteError) as refusal:
        action(*arguments, **options)
    return str(refusal.value)


@pytest.mark.parametrize("typed", ["new/", "new/.", "new/.."])
def test_the_name_of_a_folder_is_not_taken_for_a_file(typed):
    said = refusal_of(files.parse_file_path, typed)
    assert said == f"{typed} names a folder, not a regular file. Add a name for the file."


@pytest.mark.parametrize("write", [files.write_all, files.write_atomically])
def test_a_file_is_not_replaced_unless_that_is_asked_for(tmp_path, write):
    path = tmp_path / "mine"
    path.write_text("old")
    assert refusal_of(write, {path: b"new"}) == f"{path} already exists."
    assert path.read_text() == "old"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("home", "cannot be written: it is not a regular file."),
        ("missing/file", "cannot be written: its folder does not exist."),
        ("home/games.db", "belongs to your saved games. Choose another name."),
    ],
)
def test_a_refusal_names_the_file_and_the_reason(tmp_path, home, name, reason):
    home.mkdir()
    path = tmp_path / name
    assert refusal_of(files.write_all, {path: b"new"}, overwrite=True) == f"{path} {reason}"


def test_the_databases_name_is_free_in_another_folder(tmp_path, home):
    home.mkdir()
    files.write_all({tmp_path / "games.db": b"new"})
    assert (tmp_path / "games.db").read_bytes() == b"new"


def test_the_databases_name_is_free_in_another_folder_before_any_game_is_saved(tmp_path):
    files.write_all({tmp_path / "games.db": b"new"})
    assert (tmp_path / "games.db").read_bytes() == b"new"


def test_missing_folders_are_made(tmp_path):
    folder = tmp_path / "class" / "cards"
    files.write_all({folder / "1.txt": b"1"}, folder=folder)
    assert (folder / "1.txt").read_bytes() == b"1"


def test_a_file_in_the_place_of_a_folder_is_named(tmp_path):
    (tmp_path / "class").touch()
    folder = tmp_path / "class" / "cards"
    said = refusal_of(files.write_all, {folder / "1.txt": b"1"}, folder=folder)
    assert said == f"{tmp_path / 'class'} is a file, not a folder."


@pytest.mark.parametrize(
    ("step", "blamed"), [("mkdir", "cards"), ("touch", "cards/1.txt"), ("replace", "cards/1.txt")]
)
@pytest.mark.parametrize(
    ("error", "cause"),
    [(OSError(errno.ENOSPC, "No space left"), "no space left"), (OSError("gone"), "gone")],
)
def test_a_failure_gives_its_cause_and_leaves_nothing(tmp_path, step, blamed, error, cause):
    folder = tmp_path / "cards"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, step, Mock(side_effect=error))
        said = refusal_of(files.write_all, {folder / "1.txt": b"1"}, folder=folder)
    assert said == f"{tmp_path / blamed} cannot be written: {cause}."
    assert list(tmp_path.iterdir()) == []


def test_a_failure_at_the_second_rename_names_that_file(tmp_path, monkeypatch):
    first, second = tmp_path / "1.txt", tmp_path / "2.txt"
    replace = Path.replace

    def replace_all_but_the_second(draft, target):
        if target == second:
            raise PermissionError(errno.EACCES, "In use")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_all_but_the_second)
    said = refusal_of(files.write_all, {first: b"1", second: b"2"})
    assert said == f"{second} cannot be written: in use."


@needs_unix
def test_a_new_file_gets_the_usual_permissions(tmp_path):
    (tmp_path / "usual").touch()
    files.write_all({tmp_path / "new": b"new"})
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode


@needs_unix
def test_the_draft_of_a_private_file_is_private_too(tmp_path, monkeypatch):
    path = tmp_path / "private"
    path.touch(0o600)
    modes = []
    monkeypatch.setattr(Path, "write_bytes", lambda draft, _: modes.append(draft.stat().st_mode))
    files.write_all({path: b"new"}, overwrite=True)
    assert modes == [path.stat().st_mode]
