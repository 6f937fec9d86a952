"""A fault gets one notice, which names the file and the true cause. Other events get none."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from guess_tui.games import catalogue
from guess_tui.store import journal, protocol, sqlite
from guess_tui.store.protocol import ConflictError
from guess_tui.store.rows import to_row
from tests.helpers import guessing, notices_of


def save_games(store, count):
    row = to_row("", guessing(37, 37))
    return store.revise(None, lambda _: [row | {"key": f"easy-{n}"} for n in range(count)])


def check_notice(store, cause):
    store.save_setting("theme", "light")
    assert notices_of(store) == [f"Games are not being saved. Cannot use {store.path}: {cause}."]


def damage_the_header(store):
    store.path.write_bytes(bytes(16) + store.path.read_bytes()[16:])


def test_a_lock(store, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT", 0.01)
    save_games(store, 1)
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        check_notice(store, "another program has locked it")
    assert store.is_locked


def test_a_newer_file(store):
    save_games(store, 1)
    store.write(lambda db: db.execute("PRAGMA user_version = 999"))
    check_notice(
        store, "it belongs to a newer guess-tui. It was not changed. To use it, update guess-tui"
    )


@pytest.mark.parametrize(
    "error", [OSError(errno.EIO, "Disk is gone"), sqlite3.OperationalError("disk is gone")]
)
def test_a_failing_disk(store, monkeypatch, error):
    error.sqlite_errorcode = sqlite3.SQLITE_IOERR_WRITE
    monkeypatch.setattr(journal, "connect", Mock(side_effect=error))
    check_notice(store, "disk is gone")
    assert not store.is_locked


def test_a_damaged_file_that_cannot_be_renamed(store, monkeypatch):
    save_games(store, 1)
    damage_the_header(store)
    monkeypatch.setattr(Path, "replace", Mock(side_effect=OSError(errno.EACCES, "In use")))
    check_notice(store, "it is damaged, and cannot be renamed (in use)")


@pytest.mark.parametrize(
    ("count", "games"), [(0, "0 games were"), (1, "1 game was"), (2, "2 games were")]
)
def test_a_recovery(store, home, count, games):
    save_games(store, count)
    damage_the_header(store)
    assert len(store.rows()) == count
    assert notices_of(store) == [
        f"Your saved games were damaged. {games} rescued and put in a new file."
        f" The damaged file is now {home / 'games-damaged-1.db'}"
    ]


def test_a_move_in_a_game_that_another_window_has_played_on(store):
    store.save("easy-1", guessing(37, 50, 25), guessing(37), catalogue.restore)
    with pytest.raises(ConflictError) as refusal:
        store.save("easy-1", guessing(37, 50, 30), guessing(37, 50), catalogue.restore)
    assert (
        str(refusal.value)
        == "This game was continued in another window, so your move here did not count."
    )


def test_a_game_that_is_not_saved_is_not_found_and_is_no_fault(store):
    save_games(store, 1)
    assert store.find("easy-missing", catalogue.restore) is None
    assert notices_of(store) == []


def test_a_reset_with_no_room_to_compact_the_file_still_succeeds(store, monkeypatch):
    class NoRoomToVacuum(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement.upper() == "VACUUM":
                raise sqlite3.OperationalError("database or disk is full")
            return super().execute(statement, *values)

    save_games(store, 3)
    monkeypatch.setattr(journal, "connect", lambda path: NoRoomToVacuum(path, isolation_level=None))
    store.delete_games()
    assert (notices_of(store), store.rows()) == ([], [])


def test_a_fault_that_comes_back_within_a_minute_gets_no_second_notice(store, monkeypatch):
    for _ in range(2):
        store.save_setting("theme", "dark")
        with monkeypatch.context() as patch:
            patch.setattr(journal, "connect", Mock(side_effect=OSError(errno.ENOSPC, "Full")))
            store.save_setting("theme", "light")
    assert len(notices_of(store)) == 1


def test_a_sound_file_that_cannot_be_examined_is_not_called_damaged(store, home, monkeypatch):
    def fail_and_lose_the_disk(_):
        monkeypatch.setattr(journal, "connect", Mock(side_effect=OSError(errno.EIO, "Gone")))
        raise ValueError("a mistake of ours")

    save_games(store, 1)
    store.read(fail_and_lose_the_disk)
    assert "a mistake of ours" in store.fault
    assert list(home.iterdir()) == [store.path]


def test_a_fault_that_comes_back_much_later_gets_a_new_notice(store, monkeypatch):
    monkeypatch.setattr(protocol, "SECONDS_BETWEEN_NOTICES", 0)
    for _ in range(2):
        store.save_setting("theme", "dark")
        with monkeypatch.context() as patch:
            patch.setattr(journal, "connect", Mock(side_effect=OSError(errno.ENOSPC, "Full")))
            store.save_setting("theme", "light")
    assert len(notices_of(store)) == 2


def test_a_lock_that_allows_reading_holds_up_only_the_first_move(store, monkeypatch):
    pauses = []
    clock = SimpleNamespace(sleep=pauses.append, monotonic=lambda: len(pauses) / 50)
    monkeypatch.setattr(sqlite, "time", clock)
    save_games(store, 1)
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for _ in range(2):
            store.save_setting("theme", "light")
            assert len(store.rows()) == 1
    assert 3 <= clock.monotonic() < 3.5


def test_a_disk_that_damages_every_file_does_not_fill_with_them(store, home):
    def damage_and_fail(_):
        damage_the_header(store)
        raise sqlite3.DatabaseError("database disk image is malformed")

    save_games(store, 1)
    store.read(damage_and_fail)
    assert "malformed" in store.fault
    assert [path.name for path in home.glob("*damaged*")] == ["games-damaged-1.db"]


def test_a_database_that_another_window_has_just_made_is_no_fault(store, monkeypatch):
    touch = Path.touch

    def lose_the_race(path, **options):
        touch(path)
        touch(path, **options)

    monkeypatch.setattr(Path, "touch", lose_the_race)
    save_games(store, 1)
    assert (len(store.rows()), notices_of(store)) == (1, [])


def test_a_window_tries_again_if_another_has_just_replaced_the_file(store, home):
    def fail_if_not_yet_replaced(db):
        if replacement.exists():
            replacement.replace(store.path)
            raise FileNotFoundError
        return db.execute("SELECT count(*) FROM games").fetchone()

    save_games(store, 1)
    replacement = home / "replacement"
    replacement.write_bytes(store.path.read_bytes())
    assert store.read(fail_if_not_yet_replaced) == (1,)
    assert notices_of(store) == []


def test_an_old_file_that_cannot_be_converted_is_read_but_not_written(store, monkeypatch):
    """Reading uses a temporary copy. A move that was saved into that copy would be lost."""
    save_games(store, 1)
    with closing(sqlite3.connect(store.path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
    connect = journal.connect

    def connect_as_in_a_read_only_folder(path):
        if path != store.path:
            return connect(path)
        error = sqlite3.OperationalError("it is read-only")
        error.sqlite_errorcode = sqlite3.SQLITE_READONLY
        raise error

    monkeypatch.setattr(journal, "connect", connect_as_in_a_read_only_folder)
    assert len(store.rows()) == 1
    check_notice(store, "it is read-only")
