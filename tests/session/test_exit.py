"""What becomes of games that are still unsaved when the program ends."""

import errno
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from guess_tui.session import rescue
from guess_tui.store import files, sqlite
from tests.helpers import EASY, begin, notices_of, state_with
from tests.session.test_copies import file_of, keys_and_moves, row


@pytest.fixture
def other_program(store, monkeypatch):
    """A connection that has locked the database. `rollback` unlocks it."""
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT", 0.01)
    monkeypatch.setattr(rescue, "LOCK_TIMEOUT_AT_EXIT", 0)
    store.save_setting("theme", "dark")
    with closing(sqlite3.connect(store.path, isolation_level=None)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield connection


@pytest.fixture
def full_disk(monkeypatch):
    monkeypatch.setattr(Path, "write_bytes", Mock(side_effect=OSError(errno.ENOSPC, "Full")))


def saver_after_games(store, count):
    state = state_with(37, store)
    for _ in range(count):
        begin(state, EASY).play(50)
    return state.saver


@pytest.mark.parametrize("count", [1, 2])
def test_it_says_how_many_games_wait_and_in_which_file(store, home, other_program, count):
    notices = notices_of(store)
    rescue.keep_unsaved(saver_after_games(store, count), store)
    [path] = home.glob(files.UNSAVED_PATTERN)
    assert f"{count} game" in notices[-1]
    assert str(path) in notices[-1]


def test_with_no_room_it_says_how_many_games_were_lost(store, other_program, full_disk):
    notices = notices_of(store)
    rescue.keep_unsaved(saver_after_games(store, 2), store)
    assert "2 games were not saved" in notices[-1]


def test_ctrl_c_ends_the_wait_and_keeps_the_game(store, home, other_program, monkeypatch):
    saver = saver_after_games(store, 1)
    notices = notices_of(store)
    monkeypatch.setattr(rescue, "LOCK_TIMEOUT_AT_EXIT", 7)
    monkeypatch.setattr(saver, "flush", Mock(side_effect=KeyboardInterrupt))
    try:
        rescue.keep_unsaved(saver, store)
    except KeyboardInterrupt:  # it would stop pytest itself
        pytest.fail("Ctrl-C was not handled")
    [path] = home.glob(files.UNSAVED_PATTERN)
    assert [game["moves"] for game in json.loads(path.read_bytes())["games"]] == [[50]]
    assert "7 seconds" in notices[-2]
    assert str(path) in notices[-1]


def test_with_no_rescue_file_the_game_is_saved_once_the_lock_goes(
    store, other_program, full_disk, monkeypatch
):
    saver = saver_after_games(store, 1)
    notices = notices_of(store)
    monkeypatch.setattr(rescue, "LOCK_TIMEOUT_AT_EXIT", 10)
    other_program.rollback()
    rescue.keep_unsaved(saver, store)
    assert notices[-1] == "Your games are saved."
    assert [each["moves"] for each in store.rows()] == ["[50]"]


def test_a_rescue_file_that_cannot_be_opened_does_not_hold_up_the_next(store, home):
    (home / "games.db-unsaved-1.json").mkdir(parents=True)
    (home / "games.db-unsaved-2.json").write_bytes(file_of(row("easy-1", 50)))
    state = state_with(37, store)
    rescue.import_rescue_files(state.saver, store)
    assert keys_and_moves(state) == [("easy-1", [50])]
