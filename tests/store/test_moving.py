"""Games move between devices, whichever store each has."""

import json
import os
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from guess_tui.browser.storage import BrowserStore
from guess_tui.engine.errors import InputError
from guess_tui.games import catalogue
from guess_tui.games.request import Request
from guess_tui.plain.stats import to_json
from guess_tui.session import export_file
from guess_tui.session.moving import Export, Import
from guess_tui.session.state import State
from guess_tui.store.rows import to_row
from tests.helpers import (
    EASY,
    HARD,
    NEW_YEAR,
    allowed_guesses,
    begin,
    begin_daily,
    guessing,
    play_out,
    state_with,
)
from tests.store.local_storage import LocalStorage

RELEASED = Path(__file__).parents[1] / "released"
COPY = (RELEASED / "copy-1.json").read_bytes()
YESTERDAY = NEW_YEAR - timedelta(1)
COMMANDS = [
    *(Request("guess", level) for level in ("easy", "hard", "expert")),
    *(Request("teaser", name=name) for name in ("today", "eggs", "toll", "market")),
    Request("daily"),
]


def load(state, content):
    return " ".join(Import("copy.json", content).finish(state.saver))


def move(old, new):
    return load(new, Export(old.saver).content)


def all_that_shows(state):
    unfinished = state.resume()
    return to_json(state.stats_by_mode()), state.recent_games(), unfinished and unfinished.key


def histories(state):
    return [json.loads(row["moves"]) for row in state.store.rows()]


def play_at_random(state, chance, games):
    state.draw_seed = lambda: str(chance.getrandbits(32))
    for _ in range(games):
        current = (chance.random() < 0.3 and state.resume()) or state.open(chance.choice(COMMANDS))
        for _ in range(chance.randint(1, 8)):
            if not current.game.over:
                current.play(chance.choice([*allowed_guesses(current.game), "hint"]))


def put(state, key, game, minute=0):
    when = (datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=minute)).isoformat()
    state.store.revise(key, lambda _: [to_row(key, game) | {"played_at": when}])


def copy_with(place, **changes):
    whole = json.loads(COPY)
    whole["games"][place] |= changes
    return json.dumps(whole).encode()


@pytest.mark.parametrize("seed", range(4))
def test_all_comes_out_the_same_there_and_back_and_twice_changes_nothing(device, seed):
    chance, old, new = random.Random(seed), device(), device()
    for _ in range(3):
        play_at_random(old, chance, games=6)
        move(old, new)
        assert all_that_shows(new) == all_that_shows(old)
        assert Export(new.saver).content == Export(old.saver).content
        assert move(old, new).startswith("Added 0 games")
        assert Export(new.saver).content == Export(old.saver).content
        old, new = new, old


@pytest.mark.parametrize("file", [RELEASED / "second-release.db", "version-1.db"])
def test_each_release_s_games_move_whole(device, store, home, file):
    home.mkdir()
    store.path.write_bytes((Path(__file__).parent / file).read_bytes())
    old, new = State(store, today=lambda: NEW_YEAR), device()
    assert move(old, new) == f"Added {len(store.rows())} games from copy.json."
    assert all_that_shows(new) == all_that_shows(old)


@pytest.mark.parametrize(
    ("here", "there", "stays", "said"),
    [
        ([50], [50, 75], [50, 75], "Updated 1 game"),
        ([50], [50, 87], [50, 87], "Updated 1 game"),
        ([50, 75], [50], [50, 75], "1 game was already here"),
    ],
)
def test_of_two_copies_of_one_game(device, here, there, stays, said):
    ours, theirs = device(), device()
    play_out(begin_daily(ours), *here)
    play_out(begin_daily(theirs), *there)
    assert said in move(theirs, ours)
    assert histories(ours) == [stays]


def test_every_puzzle_of_the_day_moves_whether_it_was_played_on_time_or_late(device):
    old, new = device(), device()
    for series in catalogue.SERIES.values():
        for day in (NEW_YEAR, YESTERDAY):
            old.open(series.request._replace(date=day)).play("hint")
    move(old, new)
    late = [new.saver.find(row["key"]).late for row in old.store.rows()]
    assert late == [False, True] * len(catalogue.SERIES)


def test_of_two_copies_that_have_parted_both_are_kept(device):
    ours, theirs = device(), device()
    play_out(begin_daily(ours), 50, 75)
    play_out(begin_daily(theirs), 50, 80, 87)
    added, parted = move(theirs, ours).split(". ")
    assert (added, "both copies were kept" in parted) == ("Added 1 game from copy.json", True)
    assert sorted(histories(ours)) == [[50, 75], [50, 80, 87]]


def test_one_seed_played_alike_on_two_devices_is_two_games(device):
    ours, theirs = device(), device()
    for state in (ours, theirs):
        begin(state, HARD, seed="class 4b").play(30)
    move(theirs, ours)
    assert ours.stats_by_mode()["hard"].played == 2


def test_different_games_with_one_key_both_stay(device):
    ours, theirs = device(), device()
    put(ours, "easy-1", guessing(37, 50))
    put(theirs, "easy-1", guessing(12, 50, 12), minute=1)
    assert move(theirs, ours).startswith("Added 1 game ")
    assert move(theirs, ours).startswith("Added 0 games")
    assert histories(ours) == [[50], [50, 12]]


def test_a_sound_copy_replaces_a_damaged_one(device):
    ours, theirs = device(), device()
    put(theirs, "easy-1", guessing(37, 50))
    ours.store.revise(None, lambda _: [theirs.store.rows()[0] | {"moves": "[50,"}])
    put(ours, "easy-2", guessing(37, 25), minute=1)
    assert Export(ours.saver).report("x") == [
        "Wrote 1 game to x",
        "1 damaged game is not in the copy.",
    ]
    move(theirs, ours)
    assert histories(ours) == [[50], [25]]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("clocks_are_right", [True, False])
def test_two_histories_are_woven_by_time_and_each_keeps_its_order(device, seed, clocks_are_right):
    chance, devices, played = random.Random(seed), (device(), device()), ([], [])
    for guess in range(1, 13):
        side, minute = chance.randrange(2), guess if clocks_are_right else chance.randrange(99)
        put(devices[side], f"easy-{guess}", guessing(99, guess), minute)
        played[side].append([guess])
    move(*devices)
    woven = histories(devices[1])
    assert all([game for game in woven if game in own] == own for own in played)
    assert woven == sorted(woven) or not clocks_are_right


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": [500]},
        {"moves": [50, 25, 12, 6, 3, 1, 2]},
        {"moves": 7},
        {"mode": "chess"},
        {"mode": []},
        {"setup": {"low": 1e999}},
        {"key": "daily-2027-01-01"},
        {"key": "easy-\ud800"},
        {"key": None},
    ],
    ids=ascii,
)
def test_a_game_that_cannot_be_replayed_is_left_out_and_named(device, damage):
    said = load(device(), copy_with(0, **damage))
    assert said.startswith("Added 55 games")
    assert "1 game could not be read, and was not added. It is game 1 in the file." in said


@pytest.mark.parametrize(("skill", "kept"), [(0.25, 0.25), (7, 1), ("x", 1), (None, 1)])
def test_a_game_is_never_refused_for_its_skill_or_its_time(device, skill, kept):
    state = device()
    load(state, copy_with(0, skill=skill, played_at=skill, added_by_a_later_release=True))
    assert (len(state.store.rows()), state.store.rows()[0]["skill"]) == (56, kept)


def test_progress_comes_in_steps_and_nothing_changes_before_the_end(device):
    state, arrival = device(), Import("copy.json", COPY)
    assert list(arrival.steps(0)) == [f"Checked {n} of 56 games." for n in range(1, 57)]
    assert state.store.rows() == []
    assert arrival.finish(state.saver) == ["Added 56 games from copy.json."]


@pytest.mark.parametrize("spare", [0, 500, 5000, 15000])
def test_a_copy_that_does_not_fit_in_the_browser_changes_nothing(spare):
    storage = LocalStorage()
    state = State(BrowserStore(storage))
    put(state, "easy-1", guessing(37, 50), minute=-(10**6))
    put(state, "easy-2", guessing(37, 25), minute=10**6)
    before, storage.room = dict(storage), sum(map(len, storage.values())) + spare
    with pytest.raises(InputError, match=r"Nothing was added from copy\.json.*is full"):
        load(state, COPY)
    assert storage == before


def test_games_that_wait_for_room_are_exported_and_deleted_with_the_rest(device):
    storage, new = LocalStorage(), device()
    old = state_with(37, BrowserStore(storage))
    current = play_out(begin(old, EASY), 50)
    storage.room = 0
    current.play(25)
    begin(old, EASY).play(37)
    move(old, new)
    assert histories(new) == [[50, 25], [37]]
    old.saver.delete_games()
    storage.room = LocalStorage.room
    assert (old.resume(), storage) == (None, {})


def test_the_commands(run, tmp_path):
    path = tmp_path / "my games.json"
    assert run("stats", "--import", RELEASED / "copy-1.json").out.startswith("Added 56 games")
    assert run("stats", "--export", path) == (0, f"Wrote 56 games to {path}\n", "")
    path.write_text("mine")
    refused = run("stats", "--export", path)
    assert (refused.status, "--force" in refused.err, path.read_text()) == (1, True, "mine")
    assert run("stats", "--export", path, "--force").status == 0
    assert json.loads(path.read_bytes()) == json.loads(COPY)
    path.write_bytes(copy_with(0, mode="chess"))
    partly = run("stats", "--import", path)
    assert (partly.status, "1 game could not be read" in partly.err) == (1, True)


BAD_FILES = {
    "empty": b"\n",
    "incomplete": COPY[:-200],
    "too many lists": b"[" * 100_000,
    "not a copy": b'{"modes": {}}',
    "not a copy of": b"name,score",
    "not UTF-8": COPY.replace(b"class 4b", "niño".encode("cp1252")),
    "too many parts": b"[" + b"{}," * 2_100_000 + b"{}]",
    "newer guess-tui": COPY.replace(b'"version": 1', b'"version": 2'),
    "version number": COPY.replace(b'"version": 1', b'"version": "1"'),
    "Game 1 in the file": COPY.replace(b'"moves"', b'"moans"'),
    "over 64 MB": COPY,
    "no such file": None,
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_named_with_its_cause_and_changes_nothing(run, home, tmp_path, cause):
    path = tmp_path / "bad.json"
    if BAD_FILES[cause]:
        path.write_bytes(BAD_FILES[cause])
    if cause.startswith("over"):
        with path.open("ab") as file:
            file.truncate(export_file.MAX_BYTES + 1)
    status, out, err = run("stats", "--import", path)
    assert (status, out, len(err.splitlines()), home.exists()) == (2, "", 1, False)
    assert str(path) in err
    assert cause in err


def test_a_file_that_is_cut_anywhere_says_so():
    for end in random.Random(1).sample(range(1, len(COPY) - 1), 200):
        with pytest.raises(InputError, match="incomplete"):
            Import("copy.json", COPY[:end])


@pytest.mark.parametrize("seed", ["[" * 200, '"{' * 100, '\\"[' * 66, "[" * 199 + "\\", "é学🦉"])
def test_a_seed_is_only_text(device, seed):
    old, new = device(), device()
    for _ in range(3):
        begin(old, EASY, seed=seed).play(50)
    assert move(old, new).startswith("Added 3 games")
    assert new.resume().game.seed == seed


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_is_the_same(encoding):
    again = json.dumps(json.loads(COPY), indent=2, sort_keys=True).replace("\n", "\r\n")
    rows = (
        map(export_file.to_checked_row, export_file.read(each))
        for each in (COPY, again.encode(encoding))
    )
    assert list(next(rows)) == list(next(rows))


@pytest.mark.parametrize("version", [1, 2], ids=["damaged", "newer"])
def test_games_that_cannot_be_read_never_replace_a_copy(run, store, tmp_path, version):
    begin(state_with(37, store), EASY).play(50)
    store.write(lambda db: db.execute(f"PRAGMA user_version = {version}"))
    store.path.write_bytes(store.path.read_bytes()[:5000])
    (tmp_path / "copy.json").write_bytes(COPY)
    for _ in range(2):
        assert run("stats", "--export", tmp_path / "copy.json", "--force").status == 1
    assert (tmp_path / "copy.json").read_bytes() == COPY


def test_with_no_games_nothing_is_written(run, tmp_path):
    status, _, err = run("stats", "--export", tmp_path / "copy.json")
    assert (status, "no saved games" in err, list(tmp_path.iterdir())) == (1, True, [])


@pytest.mark.skipif(os.name == "nt", reason="links need privileges on Windows")
@pytest.mark.parametrize("is_a_link", [False, True])
def test_no_command_writes_over_the_saved_games(run, home, tmp_path, monkeypatch, is_a_link):
    run("stats", "--import", RELEASED / "copy-1.json")
    monkeypatch.chdir(home)
    if is_a_link:
        Path("games.db").rename("../synced.db")
        Path("games.db").symlink_to("../synced.db")
    real = Path("games.db").resolve()
    Path("../soft").symlink_to(home / "games.db")
    Path("../hard").hardlink_to(real)
    Path("../folder").symlink_to(home)
    before = real.read_bytes(), sorted(tmp_path.rglob("*"))
    for name in (
        *("games.db", "GAMES.DB", "../soft", "../hard", "../folder/games.db", f"{real}-journal"),
        *("games.db-wal", "games-damaged-1.db", "games.db-unsaved-1.json"),
    ):
        for words in (
            ["stats", "--force", "--export"],
            ["--no-save", "cards", "--force", "-o"],
            ["cards", "--lists-to"],
            ["bot", "--new"],
        ):
            assert "belongs to your saved games" in run(*words, name).err, (words, name)
    assert (real.read_bytes(), sorted(tmp_path.rglob("*"))) == before
    assert run("stats", "--export", "games.db.json").status == 0
