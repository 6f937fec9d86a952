"""`stats --export FILE --force` never discards a game that only FILE has."""

import errno
import json
import os
import random
from pathlib import Path
from unittest.mock import Mock

import pytest

from guess_tui.store import journal

COPY = (Path(__file__).parents[1] / "released" / "copy-1.json").read_bytes()
GAMES = json.loads(COPY)["games"]
GUESS = ("guess", "--difficulty", "easy", "--seed", "42")

needs_unix = pytest.mark.skipif(os.name == "nt", reason="needs Unix links and permissions")


def copy_of(games):
    return json.dumps(json.loads(COPY) | {"games": games}).encode()


def games_in(path):
    return json.loads(path.read_bytes())["games"]


def contents_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def backup(tmp_path):
    """The path of a backup that is yet to be written, in a folder of its own."""
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "games.json"


@pytest.fixture
def kept(backup):
    return backup.with_name("games-kept-1.json")


@pytest.fixture
def export(run, backup):
    return lambda: run("stats", "--export", backup, "--force")


@pytest.mark.parametrize("seed", range(8))
def test_the_old_file_is_kept_just_when_it_has_other_games(run, export, backup, kept, seed):
    chance = random.Random(seed)
    here = chance.sample(GAMES, 12)
    only_in_backup = chance.sample([game for game in GAMES if game not in here], seed % 4)
    backup.write_bytes(copy_of(here))
    run("stats", "--import", backup)
    old_content = copy_of(chance.sample(here, 6) + only_in_backup)
    backup.write_bytes(old_content)

    result = export()
    assert (result.status, len(games_in(backup))) == (0, 12)
    if only_in_backup:
        assert kept.read_bytes() == old_content
        assert f"has {len(only_in_backup)} game" in result.out
        assert f"It is kept as {kept}" in result.out
    else:
        assert list(backup.parent.iterdir()) == [backup]
        assert result.out == f"Wrote 12 games to {backup}\n"


def test_a_backup_of_a_game_that_was_played_on_is_simply_replaced(run, export, backup):
    run(*GUESS, typed="50\n")
    export()
    run("resume", typed="65\n")
    export()
    assert list(backup.parent.iterdir()) == [backup]
    assert games_in(backup)[0]["moves"] == [50, 65]


@pytest.mark.parametrize("change", [{"moves": [50, 65]}, {"moves": [40]}, {"mode": "newer"}])
def test_a_copy_with_moves_that_are_not_here_is_kept(run, export, backup, kept, change):
    run(*GUESS, typed="50\n")
    export()
    old_games = [games_in(backup)[0] | change]
    backup.write_bytes(copy_of(old_games))
    export()
    assert games_in(kept) == old_games


@pytest.mark.parametrize(
    "content",
    [COPY[:-200], bytes(99) + COPY[99:], COPY.replace(b'"version": 1', b'"version": 2')],
    ids=["cut short", "zeroed", "newer"],
)
def test_a_file_that_cannot_be_checked_is_kept(run, export, backup, kept, content):
    run(*GUESS, typed="50\n")
    backup.write_bytes(content)
    assert (
        f"could not be checked for games, so it was not deleted. It is kept as {kept}"
        in export().out
    )
    assert kept.read_bytes() == content


def test_an_empty_file_is_simply_replaced(run, export, backup):
    run(*GUESS, typed="50\n")
    backup.touch()
    export()
    assert list(backup.parent.iterdir()) == [backup]


def test_a_file_that_was_kept_earlier_stays(run, export, backup, kept):
    run(*GUESS, typed="50\n")
    kept.write_text("earlier")
    backup.write_bytes(COPY)
    export()
    assert kept.read_text() == "earlier"
    assert backup.with_name("games-kept-2.json").read_bytes() == COPY


@pytest.mark.parametrize("failing_step", ["write_bytes", "rename", "replace"])
def test_a_failed_export_changes_nothing(run, export, backup, monkeypatch, failing_step):
    run(*GUESS, typed="50\n")
    backup.write_bytes(COPY)
    step = getattr(Path, failing_step)
    failures = [OSError(errno.ENOSPC, "No space left on device")]

    def fail_once(*arguments):
        if failures:
            raise failures.pop()
        return step(*arguments)

    monkeypatch.setattr(Path, failing_step, fail_once)
    result = export()
    assert (result.status, "no space left" in result.err) == (1, True)
    assert contents_of(backup.parent) == {"games.json": COPY}


@needs_unix
def test_a_private_backup_behind_a_link_stays_private_and_linked(run, backup, kept, tmp_path):
    run(*GUESS, typed="50\n")
    backup.write_bytes(COPY)
    backup.chmod(0o640)
    link = tmp_path / "link.json"
    link.symlink_to(backup)
    run("stats", "--export", link, "--force")
    assert (link.is_symlink(), len(games_in(link)), kept.read_bytes()) == (True, 1, COPY)
    assert {path.stat().st_mode & 0o777 for path in (backup, kept)} == {0o640}


@needs_unix
@pytest.mark.parametrize("kind", ["export", "rescue file"])
def test_a_file_is_on_the_disk_before_it_gets_its_name(run, export, home, backup, kind):
    run(*GUESS, typed="50\n")
    folder, pattern = (backup.parent, backup.name) if kind == "export" else (home, "*unsaved*")
    synced = []

    def note_sync(descriptor):
        status = os.fstat(descriptor)
        synced.append((status.st_ino, status.st_size, any(folder.glob(pattern))))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", note_sync)
        if kind == "export":
            export()
        else:
            patch.setattr(journal, "connect", Mock(side_effect=OSError(errno.EIO, "I/O error")))
            run(*GUESS, typed="50\n")
    [written] = folder.glob(pattern)
    assert synced == [
        (written.stat().st_ino, written.stat().st_size, False),
        (folder.stat().st_ino, folder.stat().st_size, True),
    ]
