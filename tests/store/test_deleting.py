"""`stats --reset` deletes every game, wherever a fault has left it."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from guess_tui.store import sqlite

RELEASED = Path(__file__).parents[1] / "released"
DATABASE = (RELEASED / "second-release.db").read_bytes()
COPY = (RELEASED / "copy-1.json").read_bytes()
LEFTOVERS = {
    "games-damaged-1.db": DATABASE,
    "games-damaged-1.db-wal": DATABASE,
    "games-damaged-12.db": DATABASE,
    "games.db-unsaved-1.json": COPY[:-200],  # cut short, so no start takes it in
    "games.db-scratch": DATABASE,
    ".guess-tui-0123456789ab": COPY,
}


@pytest.fixture
def after_faults(home):
    home.mkdir()
    (home / "games.db").write_bytes(DATABASE)
    for name, content in LEFTOVERS.items():
        (home / name).write_bytes(content)


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def test_the_question_names_each_leftover_file_and_yes_deletes_them(run, home, after_faults):
    result = run("stats", "--reset", typed="y\n")
    before_the_question, _ = result.out.split("You cannot undo this. Delete every saved game")
    lines = before_the_question.strip().splitlines()
    named = {Path(line.split(" games in ")[1]).name for line in lines}
    assert (result.status, named) == (0, set(LEFTOVERS))
    assert names_in(home) == {"games.db"}
    assert b"seed" not in (home / "games.db").read_bytes()


@pytest.mark.parametrize("typed", ["n\n", ""])
def test_without_a_yes_nothing_is_deleted(run, store, home, after_faults, typed):
    run("stats", "--reset", typed=typed)
    assert names_in(home) == {"games.db", *LEFTOVERS}
    assert len(store.rows()) == 56


def test_the_players_own_files_stay(run, home, after_faults):
    own = {"games.json", "games-kept-1.json", "backup.db", "games-damaged-1.db.bak", ".guess-tui-x"}
    for name in own:
        (home / name).write_bytes(COPY)
    run("stats", "--reset", typed="y\n")
    assert names_in(home) == {"games.db", *own}


def test_damage_that_the_reset_itself_finds_is_named_and_deleted(run, home):
    home.mkdir()
    (home / "games.db").write_bytes(bytes(16) + DATABASE[16:])
    result = run("stats", "--reset", typed="y\n")
    assert f"also delete the games in {home / 'games-damaged-1.db'}" in result.out
    assert names_in(home) == {"games.db"}


def test_under_a_lock_nothing_is_deleted(run, store, home, after_faults, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT", 0.05)
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        result = run("stats", "--reset", typed="y\n")
    assert (result.status, "Nothing was deleted" in result.err) == (1, True)
    assert names_in(home) == {"games.db", *LEFTOVERS}


def test_if_only_the_files_were_deleted_it_says_so(run, store, after_faults, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT", 0.05)
    with closing(sqlite3.connect(store.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM games")  # a write can begin, but cannot commit
        result = run("stats", "--reset", typed="y\n")
    assert (result.status, "Only these files were deleted" in result.err) == (1, True)
    assert len(store.rows()) == 56


def refuse_to_delete(stuck, monkeypatch):
    unlink = Path.unlink

    def unlink_all_but_one(path, **options):
        if path == stuck:
            raise PermissionError(errno.EACCES, "In use by another process")
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", unlink_all_but_one)


def test_a_file_that_cannot_be_deleted_is_named(run, store, home, after_faults, monkeypatch):
    stuck = home / "games-damaged-1.db"
    refuse_to_delete(stuck, monkeypatch)
    result = run("stats", "--reset", typed="y\n")
    assert (result.status, f"may still hold games: {stuck}" in result.err) == (1, True)
    assert names_in(home) == {"games.db", stuck.name}
    assert store.rows() == []


@pytest.fixture
def linked(home, tmp_path):
    """The file, in another folder, to which games.db is a symbolic link."""
    target = tmp_path / "synced" / "mine.db"
    target.parent.mkdir()
    target.write_bytes(DATABASE)
    home.mkdir()
    (home / "games.db").symlink_to("../synced/mine.db")
    return target


def test_a_linked_database_is_emptied_and_stays_linked(run, home, linked):
    assert run("stats", "--reset", typed="y\n").status == 0
    assert (home / "games.db").samefile(linked)
    assert b"seed" not in linked.read_bytes()


def test_the_target_of_a_linked_database_that_was_damaged_is_named_and_deleted(run, home, linked):
    linked.write_bytes(bytes(16) + DATABASE[16:])
    linked.with_name("mine.db-shm").write_bytes(DATABASE)
    linked.with_name("yours.db").write_bytes(DATABASE)
    result = run("stats", "--reset", typed="y\n")
    assert (result.status, f"also delete the games in {linked}\n" in result.out) == (0, True)
    assert (names_in(home), names_in(linked.parent)) == ({"games.db"}, {"yours.db"})


def test_a_target_that_was_restored_and_linked_again_is_emptied_but_not_deleted(run, home, linked):
    (home / "games-damaged-1.db").symlink_to(linked)
    assert run("stats", "--reset", typed="y\n").status == 0
    assert names_in(home) == {"games.db"}
    assert b"seed" not in linked.read_bytes()


def test_a_link_to_the_players_own_export_does_not_get_that_deleted(run, home, linked):
    own = linked.with_name("games.json")
    own.write_bytes(COPY[:-200])
    (home / "games.db-unsaved-1.json").symlink_to(own)
    run("stats", "--reset", typed="y\n")
    assert (names_in(home), own.exists()) == ({"games.db"}, True)


def test_a_target_that_cannot_be_deleted_is_named(run, linked, monkeypatch):
    linked.write_bytes(bytes(16) + DATABASE[16:])
    refuse_to_delete(linked, monkeypatch)
    result = run("stats", "--reset", typed="y\n")
    assert (result.status, f"may still hold games: {linked}" in result.err) == (1, True)
