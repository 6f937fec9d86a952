"""Folders and files that refuse, and what the first release's write-ahead log leaves behind."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
WITHOUT_PRIVILEGES = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if IS_ROOT else []
WIN = ("guess", "--difficulty", "easy", "--seed", "42")

needs_permissions = pytest.mark.skipif(
    sys.platform == "win32" or (IS_ROOT and not shutil.which("setpriv")),
    reason="needs Unix permissions, which root escapes without setpriv",
)


def as_a_user(*words, typed=""):
    command = [*WITHOUT_PRIVILEGES, sys.executable, "-m", "guess_tui", *map(str, words)]
    return subprocess.run(command, input=typed, capture_output=True, text=True)


def easy_games(output):
    return json.loads(output)["modes"]["easy"]["played"]


@pytest.fixture
def killed_in_wal_mode(home, tmp_path):
    """As the first release left it when killed: seven Easy games, the last only in the log."""
    home.mkdir()
    live = shutil.copyfile(Path(__file__).with_name("version-1.db"), tmp_path / "games.db")
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        connection.execute("UPDATE games SET mode = 'easy' WHERE mode = 'hard'")
        shutil.copyfile(live, home / "games.db")
        shutil.copyfile(f"{live}-wal", home / "games.db-wal")
    (home / "games.db-shm").touch()
    return home


def test_the_old_log_is_taken_in_and_one_file_is_left(run, killed_in_wal_mode, home):
    assert easy_games(run("stats", "--json").out) == 7
    assert [path.name for path in home.iterdir()] == ["games.db"]


def test_saving_works_where_shared_memory_does_not(run, killed_in_wal_mode, home):
    (home / "games.db-shm").unlink()
    (home / "games.db-shm").mkdir()
    assert run(*WIN, typed="65\n").err == ""
    assert easy_games(run("stats", "--json").out) == 8


@needs_permissions
def test_files_left_over_from_a_read_only_spell_do_not_keep_saving_off(killed_in_wal_mode, home):
    for leftover in home.glob("games.db-*"):
        leftover.chmod(0o444)
    assert as_a_user(*WIN, typed="65\n").stderr == ""
    assert easy_games(as_a_user("stats", "--json").stdout) == 8


@needs_permissions
@pytest.mark.parametrize("converted", [False, True])
def test_a_read_only_folder_is_read_and_later_written(run, killed_in_wal_mode, home, converted):
    if converted:
        run("stats")
    for path in (*home.iterdir(), home):
        path.chmod(0o555)
    assert easy_games(as_a_user("stats", "--json").stdout) == 7
    assert "not being saved" in as_a_user(*WIN, typed="65\n").stderr
    for path in (home, home / "games.db"):
        path.chmod(0o755)
    assert as_a_user(*WIN, typed="65\n").stderr == ""
    assert easy_games(as_a_user("stats", "--json").stdout) == 8


@needs_permissions
def test_a_folder_that_cannot_be_entered_does_not_look_empty(run, home):
    run(*WIN, typed="65\n")
    home.chmod(0o600)
    for words, status in ((["stats"], 1), (["magic", "--lists", home], 2)):
        result = as_a_user(*words)
        assert (result.returncode, result.stdout) == (status, "")
        assert "permission denied" in result.stderr
    home.chmod(0o700)
