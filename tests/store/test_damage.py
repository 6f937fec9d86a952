"""Whatever the damage, play goes on, saving goes on, and the damaged file is kept."""

import json
import random
import sqlite3
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

import pytest

from guess_tui.games import catalogue
from guess_tui.games.request import Request
from guess_tui.session.moving import Export
from guess_tui.session.state import State
from guess_tui.store.rows import from_row, to_row
from guess_tui.store.sqlite import SQLiteStore
from tests.helpers import EASY, allowed_guesses, begin, guessing, notices_of, state_with

SOUND = (Path(__file__).parents[1] / "released" / "second-release.db").read_bytes()
PAGE = 4096
VERSION = range(60, 64)  # damage there can pass for a newer release
ODD_VALUES = [0, -1, 1.5, 1e999, 10**30, True, None, "", "x", "1", [], [1], {}, "\ud800"]


def with_bytes(content, place, new):
    return content[:place] + new + content[place + len(new) :]


def damaged_at_random(chance):
    header, tables, anywhere = range(100), range(SOUND.index(b"CREATE"), 4096), range(len(SOUND))
    place = chance.choice(chance.choice([header, tables, anywhere, anywhere]))
    content = with_bytes(SOUND, place, chance.randbytes(chance.choice([1, 1, 4, 300])))
    content = with_bytes(content, VERSION.start, SOUND[VERSION.start : VERSION.stop])
    return content[:place] if chance.random() < 0.1 else content


@pytest.mark.parametrize(
    ("place", "new"),
    [(SOUND.index(b"ABLE games"), b"\xff"), (47, b"\x84"), (18, b"\x03"), (60, b"\x84")],
    ids=["table", "format", "journal", "version"],
)
def test_a_damaged_byte_has_the_file_set_aside_and_saving_go_on(run, home, place, new):
    home.mkdir()
    (home / "games.db").write_bytes(with_bytes(SOUND, place, new))
    status, out, err = run("guess", "--difficulty", "easy", "--seed", "42", typed="65\n")
    assert (status, "You won" in out, len(err.splitlines())) == (0, True, 1)
    assert "games-damaged-1.db" in err
    assert (home / "games-damaged-1.db").read_bytes() == with_bytes(SOUND, place, new)
    assert "56 games were rescued" in err
    assert len(SQLiteStore(home).rows()) == 57


@pytest.mark.parametrize("seed", range(100))
def test_after_random_damage_the_next_move_is_saved(store, home, seed):
    home.mkdir()
    store.path.write_bytes(damaged_at_random(random.Random(seed)))
    state = state_with(37, store)
    state.resume(), state.stats_by_mode(), state.mode_stats("today"), state.recent_games()
    state.settings.toggle_theme()
    current = begin(state, EASY)
    current.play(50)
    assert State(SQLiteStore(home)).saver.find(current.key) == current.game
    assert current.key.encode() in Export(state.saver).content
    assert len(notices_of(store)) == len(list(home.glob("games-damaged-*.db"))) <= 1


@pytest.mark.parametrize("seed", range(20))
def test_a_newer_file_is_left_untouched_however_damaged_it_seems(store, home, seed):
    newer = with_bytes(damaged_at_random(random.Random(seed)).ljust(100), 0, SOUND[:16])
    newer = with_bytes(newer, VERSION.start, b"\0\0\0\2")
    home.mkdir()
    store.path.write_bytes(newer)
    begin(state_with(37, store), EASY).play(50)
    assert "newer guess-tui" in store.fault
    assert [path.read_bytes() for path in home.iterdir()] == [newer]


@pytest.mark.parametrize("released", ["../released/second-release.db", "version-1.db"])
def test_a_sound_file_is_not_set_aside_for_a_mistake_of_ours(store, home, released):
    home.mkdir()
    store.path.write_bytes((Path(__file__).parent / released).read_bytes())
    assert store.read(lambda db: db.execute("SELECT nonsense FROM games")) is None
    assert "no such column" in store.fault
    assert [path.name for path in home.iterdir()] == ["games.db"]


@pytest.mark.parametrize(
    ("pragma", "value"), [("synchronous", 3), ("fullfsync", 1), ("secure_delete", 1)]
)
def test_a_commit_is_careful_whatever_sqlites_build(store, careless_build, pragma, value):
    assert store.write(lambda db: db.execute(f"PRAGMA {pragma}").fetchone()) == (value,)


@pytest.fixture
def careless_build(monkeypatch):
    connect = sqlite3.connect

    def without_secure_delete(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", without_secure_delete)


def fill(store, count, name="easy"):
    """Some of the games are too long for one page."""
    row = to_row("", guessing(37, 50, 37))
    long = {"moves": row["moves"] + " " * 5000}
    rows = [row | {"key": f"{name}-{n:05}"} | (long if n % 400 == 7 else {}) for n in range(count)]
    return store.revise(None, lambda _: rows)


def delete_carelessly(store, name):
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("DELETE FROM games WHERE key LIKE ?", [f"{name}%"])
    assert name.encode() in store.path.read_bytes()


def test_a_reset_leaves_no_trace_of_any_game(run, store, careless_build):
    fill(store, 300, "earlier")
    delete_carelessly(store, "earlier")
    fill(store, 3)
    assert run("stats", "--reset", typed="y\n").status == 0
    assert b"seed" not in store.path.read_bytes()


@pytest.mark.parametrize("page", [0, 1, 9, 10, 50])
def test_with_one_page_zeroed_every_other_game_is_carried_over(store, home, page):
    store.save_setting("theme", "light")
    rows, sound = fill(store, 2000), store.path.read_bytes()
    damaged = with_bytes(sound, page * PAGE, bytes(PAGE))
    store.path.write_bytes(damaged)
    carried = store.rows()
    gone = [row for row in rows if row["key"].encode() + b"easy{" not in damaged]
    kept = {row["key"] for row in carried}
    assert carried == [row for row in rows if row["key"] in kept]
    assert len(gone) <= 2000 - len(carried) <= len(gone) + 1 < 30  # and one that spills over
    [notice] = notices_of(store)
    assert f"{len(carried):,} games were rescued" in notice
    assert (home / "games-damaged-1.db").read_bytes() == damaged
    assert store.settings() == {"theme": "light"}


def test_damage_brings_no_deleted_game_back(store, careless_build):
    fill(store, 300, "earlier")
    delete_carelessly(store, "e")
    rows = fill(store, 5)
    store.path.write_bytes(with_bytes(store.path.read_bytes(), 100, bytes(PAGE - 100)))
    assert store.rows() == rows


@pytest.mark.parametrize("attempt", ["1e999", "0"])
@pytest.mark.parametrize("lost", [False, True])
def test_a_try_with_an_impossible_number_is_passed_over(run, store, attempt, lost):
    current = State(store).open(Request("teaser", name="today"))
    current.play("hint")
    while lost and not current.game.over:
        current.play(allowed_guesses(current.game)[0])
    with closing(sqlite3.connect(store.path)) as db, db:
        change = "UPDATE games SET setup = replace(setup, '\"attempt\": 1', ?)"
        db.execute(change, [f'"attempt": {attempt}'])
    assert "no unfinished game" in run("resume").out
    status, _, err = run("teaser", "today", typed="?\n")
    assert (status, err) == (0, "")
    assert State(store).resume().key == f"today-{date.today()}-1"


def test_a_setup_with_an_odd_value_is_passed_over_or_is_a_game_that_saves_just_so(store, home):
    home.mkdir()
    store.path.write_bytes(SOUND)
    chance, passed_over = random.Random(1), 0
    for row in chance.choices(store.rows(), k=400):
        setup = json.loads(row["setup"])
        setup[chance.choice(list(setup))] = chance.choice(ODD_VALUES)
        game = from_row(row | {"setup": json.dumps(setup)}, catalogue.restore)
        as_stored = partial(json.dumps, sort_keys=True)
        assert game is None or as_stored(game.setup) == as_stored(setup)
        passed_over += game is None
    assert passed_over > 300
