"""Whatever stops a recovery from damage, the next start finishes it."""

import errno
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

import pytest

from guess_tui.store import recovery, salvage
from guess_tui.store.rows import to_row
from guess_tui.store.sqlite import SQLiteStore
from tests.helpers import guessing, notices_of

PAGE = 4096
STORE_SOURCE = str(Path(recovery.__file__).parent)
WIN = ("guess", "--difficulty", "easy", "--seed", "42")

needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and ulimit")


def save_games(store, numbers):
    # Long ago, since a merge orders games of the same second by their keys.
    row = to_row("", guessing(37, 50, 37)) | {"played_at": "2020-01-01T12:00:00+00:00"}
    return store.revise(None, lambda _: [row | {"key": f"easy-{n:03}"} for n in numbers])


def zero(path, start, end):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(bytes(end - start))


def damage_the_header(store):
    """Damage the file so that it cannot be opened, though every game can be recovered."""
    zero(store.path, 0, 16)


@pytest.fixture
def history(store):
    """The rows of a database that has a setting too, and is now damaged."""
    store.save_setting("theme", "light")
    rows = save_games(store, range(30))
    damage_the_header(store)
    return rows


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@contextmanager
def stopped_at(step, stop):
    """Call `stop` just before the store runs its step-th line, not counting repeated lines."""
    lines_seen = set()

    def trace(frame, event, _):
        if not frame.f_code.co_filename.startswith(STORE_SOURCE):
            return None
        line = (frame.f_code.co_filename, frame.f_lineno, frame.f_back and frame.f_back.f_lineno)
        if event == "line" and line not in lines_seen:
            lines_seen.add(line)
            if len(lines_seen) == step:
                stop()
        return trace

    earlier_trace = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(earlier_trace)


def press_ctrl_c():
    raise KeyboardInterrupt


def is_interrupted(step, action):
    with suppress(KeyboardInterrupt), stopped_at(step, press_ctrl_c):
        action()
        return False
    return True


def is_killed(step, action):
    child = os.fork()
    if child == 0:
        try:
            with stopped_at(step, lambda: os.kill(os.getpid(), signal.SIGKILL)):
                action()
        finally:
            os._exit(0)
    _, status = os.waitpid(child, 0)
    return os.WIFSIGNALED(status)


@pytest.mark.parametrize(
    ("is_stopped", "stride"),
    [
        pytest.param(is_interrupted, 9, id="ctrl-c at some lines"),
        pytest.param(is_killed, 1, id="killed at every line", marks=[pytest.mark.slow, needs_unix]),
    ],
)
def test_a_recovery_that_is_stopped_is_finished_by_the_next_start(
    store, history, tmp_path, is_stopped, stride
):
    damaged = store.path.read_bytes()
    stops_halfway = 0
    for step in count(1, stride):
        folder = tmp_path / str(step)
        folder.mkdir()
        (folder / "games.db").write_bytes(damaged)
        if not is_stopped(step, SQLiteStore(folder).rows):
            break
        stops_halfway += any(folder.glob("*pending*"))

        next_start = SQLiteStore(folder)
        assert next_start.rows() == history, step
        assert next_start.settings() == {"theme": "light"}
        assert names_in(folder) == ["games-damaged-1.db", "games.db"]
        assert (folder / "games-damaged-1.db").read_bytes() == damaged
    assert stops_halfway > 5


@contextmanager
def recovery_stopped_before(module, step):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, step, fail)
        yield


@needs_unix
def test_with_no_room_it_says_so_and_recovers_once_there_is_room(run, store, home):
    save_games(store, range(300))
    zero(store.path, 9 * PAGE, 10 * PAGE)
    limited = ["sh", "-c", 'ulimit -f 40; exec "$0" -m guess_tui stats', sys.executable]
    result = subprocess.run(limited, capture_output=True, text=True)
    [pending] = home.glob("*pending*")
    assert (result.returncode, result.stdout) == (1, "")
    assert f"will try again to get them from {pending}" in result.stderr
    assert "rescued" not in result.stderr

    notice = run("stats").err
    assert 270 < len(store.rows()) < 300
    assert f"{len(store.rows())} games were rescued" in notice
    assert run("stats").err == ""


@pytest.mark.parametrize(
    "step", [(salvage, "insert"), (recovery, "finish")], ids=["insert", "finish"]
)
def test_games_played_while_a_recovery_waits_are_kept_as_the_newest(run, store, history, step):
    with recovery_stopped_before(*step):
        assert "You won" in run(*WIN, typed="65\n").out
    run("stats")
    *older, newest = store.rows()
    assert [row["key"] for row in older] == [row["key"] for row in history]
    assert newest["moves"] == "[65]"


@pytest.mark.parametrize(
    "step", [(salvage, "insert"), (recovery, "finish")], ids=["insert", "finish"]
)
def test_games_deleted_after_a_stopped_recovery_stay_deleted(run, store, home, history, step):
    with recovery_stopped_before(*step):
        run("stats")
    assert run("stats", "--reset", typed="y\n").status == 0
    assert SQLiteStore(home).rows() == []
    assert names_in(home) == ["games.db"]


def test_what_another_window_saved_during_the_recovery_is_newer(store, home, history, tmp_path):
    other_window = SQLiteStore(tmp_path / "other")
    other_window.save_setting("theme", "dark")
    played_on = to_row(history[3]["key"], guessing(37, 50, 25, 37))
    brand_new = to_row("easy-new", guessing(37, 37))
    other_window.revise(None, lambda _: [played_on, brand_new])
    with recovery_stopped_before(salvage, "insert"):
        store.rows()
    other_window.path.replace(store.path)

    assert store.rows() == [*history[:3], *history[4:], played_on, brand_new]
    assert store.settings() == {"theme": "dark"}


def test_recovered_games_keep_the_order_of_their_last_moves(store):
    """Streaks go by that order. The file's pages are in another, once SQLite has reused some."""
    save_games(store, range(200))
    save_games(store, range(0, 120))
    save_games(store, range(150, 180))
    rows = store.rows()
    damage_the_header(store)
    assert store.rows() == rows


def test_a_second_damage_during_a_recovery_loses_nothing(store, home, history):
    with recovery_stopped_before(salvage, "insert"):
        store.rows()
    damage_the_header(store)
    assert store.rows() == history
    assert names_in(home) == ["games-damaged-1.db", "games-damaged-2.db", "games.db"]


def test_a_recovery_that_another_window_finishes_first_is_not_repeated(
    store, home, history, monkeypatch
):
    with recovery_stopped_before(salvage, "insert"):
        SQLiteStore(home).rows()
    seen_too_early = recovery.pending_files(store.path)
    SQLiteStore(home).delete_games()
    monkeypatch.setattr(recovery, "pending_files", lambda _: seen_too_early)
    assert store.rows() == []
    assert notices_of(store) == []


def test_a_window_that_was_slower_does_not_set_the_new_file_aside(store, home, history):
    damaged_identity = store.path.stat().st_ino
    store.rows()
    recovery.begin(store.path, damaged_identity)
    assert names_in(home) == ["games-damaged-1.db", "games.db"]


def test_the_old_log_stays_with_the_damaged_file(store, home, history):
    Path(f"{store.path}-shm").write_text("left by the first release")
    assert store.rows() == history
    assert names_in(home) == ["games-damaged-1.db", "games-damaged-1.db-shm", "games.db"]


@pytest.mark.parametrize(
    "garbled",
    ["moves = '[50,'", "setup = '{'", "mode = CAST(x'ff' AS TEXT)", "won = 7", "played_at = ''"],
)
def test_a_garbled_game_is_not_recovered_but_its_neighbours_are(store, garbled):
    first, _, last = save_games(store, range(3))
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(f"UPDATE games SET {garbled} WHERE position = 2")
    damage_the_header(store)
    assert store.rows() == [first, last]
    assert "2 games were rescued" in notices_of(store)[0]


@pytest.mark.slow
def test_eight_windows_that_meet_the_damage_at_once_keep_every_game(run, store, history):
    command = [sys.executable, "-m", "guess_tui", *WIN]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    windows = [subprocess.Popen(command, text=True, **pipes) for _ in range(8)]
    for window in windows:
        window.stdin.write("65\n")
        window.stdin.close()
    assert [window.wait() for window in windows] == [0] * 8
    run("stats")
    assert len(store.rows()) == len(history) + 8


def test_a_damaged_file_that_is_renamed_by_hand_is_recovered_again(store, home, history):
    store.path.rename(home / "games-damaged-pending-1.db")
    assert store.rows() == history


@contextmanager
def unreadable(path):
    """Refuse to read the file, as its permissions would for anyone but root."""
    read_bytes = Path.read_bytes

    def read_all_but_one(each):
        if each == path:
            raise PermissionError(errno.EACCES, "Permission denied")
        return read_bytes(each)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "read_bytes", read_all_but_one)
        yield


def test_an_unreadable_pending_file_does_not_stop_saving_and_is_recovered_later(
    run, store, home, history
):
    pending = store.path.rename(home / "games-damaged-pending-1.db")
    with unreadable(pending):
        [notice] = run(*WIN, typed="50\n65\n").err.splitlines()
    assert notice.startswith(f"Cannot use {pending}: permission denied.")
    assert names_in(home) == [pending.name, "games.db"]

    *older, newest = store.rows()
    assert (older, newest["moves"]) == (history, "[50, 65]")


def test_an_unreadable_pending_file_does_not_hold_up_another(store, home, history):
    store.path.rename(home / "games-damaged-pending-2.db")
    (home / "games-damaged-pending-1.db").mkdir()
    assert store.rows() == history


def test_an_unreadable_pending_file_is_deleted_by_a_reset(run, store, home, history):
    pending = store.path.rename(home / "games-damaged-pending-1.db")
    with unreadable(pending):
        result = run("stats", "--reset", typed="y\n")
    assert (result.status, f"also delete the games in {pending}" in result.out) == (0, True)
    assert names_in(home) == ["games.db"]


def test_a_reset_works_while_there_is_no_room_for_a_recovery(run, home, history):
    with recovery_stopped_before(salvage, "read"):
        assert run("stats", "--reset", typed="y\n").status == 0
    assert names_in(home) == ["games.db"]
    assert SQLiteStore(home).rows() == []
