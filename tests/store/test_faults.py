"""Play never stops because saving failed."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from guess_tui.session import rescue
from guess_tui.session.state import State
from guess_tui.store import protocol, sqlite
from tests.helpers import EASY, HARD, begin, begin_daily, notices_of, play_out, state_with

GAME = ("guess", "--difficulty", "easy", "--seed", "42")
WINNING = "50\n70\n65\nn\n"


def change(home, statement):
    with closing(sqlite3.connect(home / "games.db")) as connection, connection:
        connection.execute(statement)


@contextmanager
def locked(store):
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def check_one_notice_and_a_win(result, cause):
    assert (result.status, len(result.err.splitlines())) == (0, 1)
    assert cause in result.err
    assert "You won" in result.out


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: b"not a database" * 99,
        lambda good: good[:5000],
        lambda good: good[:4096].ljust(len(good), b"\xff"),
    ],
    ids=["overwritten", "cut short", "bad pages"],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(run, home, damage):
    run(*GAME, typed=WINNING)
    damaged = damage((home / "games.db").read_bytes())
    for count in (1, 2):
        (home / "games.db").write_bytes(damaged)
        check_one_notice_and_a_win(
            run(*GAME, typed=WINNING), str(home / f"games-damaged-{count}.db")
        )
    assert [path.read_bytes() for path in home.glob("games-damaged-?.db")] == [damaged] * 2
    assert '"played": 1' in run("stats", "--json").out


def test_a_locked_file_is_not_taken_for_damaged_and_saving_picks_up_again(store, home, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT", 0.05)
    current = play_out(begin(state_with(37, store), EASY), 50)
    with locked(store):
        play_out(current, 25, 30)
    [notice] = notices_of(store)
    assert "another program has locked it" in notice
    assert not list(home.glob("*damaged*"))
    current.play(40)
    assert State(store).resume().game.moves == (50, 25, 30, 40)


def test_a_last_move_that_met_a_lock_is_not_forgotten(store, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT", 0.05)
    state = state_with(37, store)
    current = play_out(begin(state, HARD), 1, 2, 3, 4)
    with locked(store):
        current.play(5)
        assert state.resume() is None
    assert state.resume() is None
    assert [game.moves for game in State(store).recent_games()] == [(1, 2, 3, 4, 5)]


@pytest.fixture
def impatient(store, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT", 0.05)
    monkeypatch.setattr(rescue, "LOCK_TIMEOUT_AT_EXIT", 0.1)
    store.save_setting("theme", "dark")


def test_at_exit_it_waits_for_a_lock_and_says_so(run, store, home, impatient, monkeypatch):
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:

        def let_go_once_it_waits(line):
            said.append(line)
            if "Waiting" in line:
                other.rollback()

        said = []
        monkeypatch.setattr("guess_tui.cli.warn", let_go_once_it_waits)
        other.execute("BEGIN EXCLUSIVE")
        run(*GAME, typed=WINNING)
    assert said[-1] == "Your games are saved."
    assert (State(store).stats_by_mode()["easy"].won, list(home.iterdir())) == (1, [store.path])


def test_games_that_a_lock_outlasts_are_taken_in_by_the_next_start(run, store, home, impatient):
    with locked(store):
        for typed in (WINNING, "50\n"):
            assert "1 game is not saved yet" in run(*GAME, typed=typed).err
    assert run("--no-save", "stats").err == ""
    result = run("resume")
    assert ("50 is too low" in result.out, result.err.count("Added 1 game")) == (True, 2)
    assert (State(store).stats_by_mode()["easy"].won, list(home.iterdir())) == (1, [store.path])


def test_a_file_of_unsaved_games_that_cannot_be_read_is_named_and_kept(run, home, impatient):
    (path := home / "games.db-unsaved-1.json").write_text('{"format": ')
    result = run("stats")
    assert (result.status, str(path) in result.err, path.exists()) == (0, True, True)


def test_a_day_that_was_played_anew_under_a_lock_is_not_dropped(store, impatient):
    state = state_with(store=store)
    begin_daily(state).play(50)
    with locked(store):
        play_out(begin_daily(state), 60, 87)
    state.saver.flush()
    assert sorted(row["moves"] for row in store.rows()) == ["[50]", "[60, 87]"]


def test_a_game_that_waits_is_summed_up_once_and_under_its_key(store, monkeypatch):
    state = state_with(37, store)
    first, second = (play_out(begin(state, EASY), 50) for _ in range(2))
    monkeypatch.setattr(store, "save", lambda *_: False)
    first.play(37)
    begin(state, HARD).play(37)
    summaries = [(summary.key, summary.won) for summary in state.saver.summaries("easy")]
    assert summaries == [(second.key, None), (first.key, True)]


@pytest.mark.parametrize(("quiet", "notices"), [(60, 1), (0, 2)], ids=["soon", "much later"])
def test_a_fault_that_comes_back(store, monkeypatch, quiet, notices):
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT", 0.05)
    monkeypatch.setattr(protocol, "SECONDS_BETWEEN_NOTICES", quiet)
    current = begin(state_with(37, store), EASY)
    for guess in (1, 4):
        current.play(guess)
        with locked(store):
            play_out(current, guess + 1, guess + 2)
    assert len(notices_of(store)) == notices


@pytest.mark.parametrize(
    "damage",
    [
        "moves = '[50,'",
        "moves = '[500]'",
        "moves = x'ff00'",
        pytest.param(f"moves = '{'[' * 5000}'", id="5,000 brackets"),
        "setup = '[]'",
        "setup = '{}'",
        "mode = 'hard'",
    ],
)
def test_one_unreadable_game_does_not_hide_the_rest(store, home, damage):
    state = state_with(37, store)
    for guesses in ([10], [37], [20], [50, 37]):
        play_out(begin(state, EASY), *guesses)
    change(home, f"UPDATE games SET {damage} WHERE position > 2")
    assert state.resume().game.moves == (10,)
    assert [game.moves for game in state.recent_games()] == [(37,)]


@pytest.mark.parametrize("damage", ["skill = 'x'", "won = 7", "guesses = 1e9", "day = 'soon'"])
def test_one_unreadable_summary_does_not_hide_the_rest(store, home, damage):
    state = state_with(37, store)
    for _ in range(3):
        begin(state, EASY).play(37)
    change(home, f"UPDATE games SET {damage} WHERE position = 2")
    assert state.stats_by_mode()["easy"].played == 2


def test_a_file_from_a_newer_version_is_left_untouched(run, home):
    run(*GAME, typed=WINNING)
    change(home, "PRAGMA user_version = 999")
    before = (home / "games.db").read_bytes()
    check_one_notice_and_a_win(run(*GAME, typed=WINNING), "newer guess-tui")
    assert run("stats", "--reset", typed="y\n").status == run("stats", "--json").status == 1
    for words in (["resume"], ["stats", "--review", 1]):  # and neither claims that it is empty
        result = run(*words)
        assert (result.status, result.out, len(result.err.splitlines())) == (1, "", 1)
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {"games.db": before}


def test_a_full_disk(run, monkeypatch):
    connect = sqlite3.connect

    def connect_to_a_full_disk(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")  # SQLite then fails just as on a full disk
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_to_a_full_disk)
    monkeypatch.setattr(Path, "write_bytes", Mock(side_effect=OSError(errno.ENOSPC, "Full")))
    check_one_notice_and_a_win(run(*GAME, typed=WINNING), "disk is full")


def test_a_folder_that_cannot_be_written(run, home):
    home.write_text("A file in the way stops even root.")
    check_one_notice_and_a_win(run(*GAME, typed=WINNING), "Games are not being saved")


def test_no_save_reads_and_writes_nothing(run, home):
    run(*GAME, "--no-save", typed="50\n")
    assert not home.exists()
    run(*GAME, typed="50\n")
    assert "no unfinished game" in run("--no-save", "resume").out


def test_nothing_is_written_into_the_current_folder(run, tmp_path, monkeypatch):
    monkeypatch.delenv("GUESS_TUI_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "data" / name)
    monkeypatch.chdir(tmp_path)
    run(*GAME, typed=WINNING)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [
        tmp_path / "data/guess-tui/games.db"
    ]


def test_after_a_lock_later_moves_barely_wait(store, monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + 0.01)
    monkeypatch.setattr(sqlite, "time", clock)
    current = play_out(begin(state_with(37, store), EASY), 50)
    with locked(store):
        current.play(1)
        assert clock.now == pytest.approx(3, abs=0.1)
        play_out(current, 2, 3, 4)
        assert clock.now < 3.5


def test_unsaved_games_keep_the_order_of_their_last_moves(store, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT", 0.05)
    state = state_with(37, store)
    first, second = play_out(begin(state, EASY), 1), begin(state, EASY)
    with locked(store):
        for current, guess in ((first, 2), (second, 37), (first, 37)):
            current.play(guess)
    state.saver.flush()
    assert [game.moves for game in State(store).recent_games()] == [(1, 2, 37), (37,)]


def test_a_window_goes_on_saving_after_another_has_set_the_file_aside(run, store, home):
    current = play_out(begin(state_with(37, store), EASY), 50)
    store.path.write_text("not a database" * 99)
    run(*GAME, typed=WINNING)
    current.play(37)
    assert '"played": 2' in run("stats", "--json").out
    assert [path.name for path in home.glob("*damaged*")] == ["games-damaged-1.db"]


def test_a_damaged_file_that_cannot_be_renamed_leaves_no_empty_files(run, home, monkeypatch):
    def refuse(path, target):
        raise PermissionError(errno.EACCES, "In use by another process")

    home.mkdir()
    (home / "games.db").write_text("not a database" * 99)
    monkeypatch.setattr(Path, "replace", refuse)
    check_one_notice_and_a_win(run(*GAME, typed=WINNING), "damaged, and cannot be renamed")
    assert [path.name for path in home.iterdir()] == ["games.db"]


@pytest.mark.parametrize("restore", [os.replace, shutil.copyfile])
def test_a_backup_stays_whole_when_it_is_restored_under_an_open_window(store, tmp_path, restore):
    state = state_with(37, store)
    for _ in range(5):
        begin(state, EASY).play(37)
    shutil.copyfile(store.path, tmp_path / "backup.db")
    store.delete_games()
    restore(tmp_path / "backup.db", store.path)
    begin(state, EASY).play(37)
    assert state.stats_by_mode()["easy"].played == 6
