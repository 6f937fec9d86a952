"""A rescue file is deleted only when all of its games are in the database."""

import errno
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

from guess_tui.session import rescue
from guess_tui.store import journal, sqlite

COPY = (Path(__file__).parents[1] / "released" / "copy-1.json").read_bytes()
WIN = ("guess", "--difficulty", "easy", "--seed", "42")


def test_a_fault_that_is_not_a_lock_keeps_the_game_for_the_next_start(run, store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(journal, "connect", Mock(side_effect=OSError(errno.EIO, "I/O error")))
        said = run(*WIN, typed="65\n").err
    assert "1 game is not saved yet" in said
    assert "Your games are saved" not in said
    assert "Waiting" not in said

    assert "Added 1 game" in run("stats").err
    assert [row["moves"] for row in store.rows()] == ["[65]"]


def test_a_file_with_a_game_that_cannot_be_replayed_is_kept(run, store, home):
    content = json.loads(COPY)
    content["games"][0]["mode"] = "from a newer release"
    home.mkdir()
    path = home / "games.db-unsaved-1.json"
    path.write_text(json.dumps(content))
    assert "1 game could not be read" in run("stats").err
    assert len(store.rows()) == 55
    assert json.loads(path.read_text()) == content


def test_with_a_lock_and_no_room_for_a_file_it_says_what_was_lost(run, store, monkeypatch):
    store.save_setting("theme", "dark")
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT", 0.05)
    monkeypatch.setattr(rescue, "LOCK_TIMEOUT_AT_EXIT", 0.1)
    monkeypatch.setattr(Path, "write_bytes", Mock(side_effect=OSError(errno.ENOSPC, "Full")))
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        said = run(*WIN, typed="65\n").err
    assert said.splitlines()[-1] == "1 game was not saved."
