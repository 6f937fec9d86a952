"""What an export and an import say, and what they do with odd copies of a game."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from guess_tui.browser.storage import BrowserStore
from guess_tui.engine.errors import InputError
from guess_tui.session import export_file
from guess_tui.session.backup import replace_backup
from guess_tui.session.moving import Export, Import
from guess_tui.store.rows import to_row
from tests.helpers import NEW_YEAR, daily_game, guessing, state_with
from tests.store.local_storage import LocalStorage

NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)


def row(key, *guesses, minute=0, secret=37, **columns):
    played_at = (NOON + timedelta(minutes=minute)).isoformat()
    return to_row(key, guessing(secret, *guesses)) | {"played_at": played_at} | columns


def device(*rows):
    state = state_with(37, BrowserStore(LocalStorage()))
    state.store.revise(None, lambda _: list(rows))
    return state


def file_of(*rows):
    return export_file.join_lines(export_file.to_lines(rows))


def load(state, content):
    return Import("copy.json", content).finish(state.saver)


def keys_and_moves(state):
    return [(each["key"], json.loads(each["moves"])) for each in state.store.rows()]


@pytest.mark.parametrize(
    ("count", "said"),
    [
        (
            1,
            [
                "Added 2 games from copy.json.",
                "1 game is different here and in the file, so both copies were kept.",
                "Updated 1 game, because the file has a more complete copy.",
                "1 game was already here.",
                "1 game could not be read, and was not added. It is game 5 in the file.",
                "That part of the file is damaged, or needs a newer guess-tui.",
            ],
        ),
        (
            2,
            [
                "Added 4 games from copy.json.",
                "2 games are different here and in the file, so both copies of each were kept.",
                "Updated 2 games, because the file has more complete copies.",
                "2 games were already here.",
                "2 games could not be read, and were not added. The first is game 5 in the file.",
                "That part of the file is damaged, or needs a newer guess-tui.",
            ],
        ),
    ],
)
def test_an_import_counts_what_became_of_each_game(count, said):
    ours, theirs = [], []
    for n in range(count):
        ours += [row(f"easy-{name}{n}", 50) for name in ("diverged", "updated", "same")]
        theirs += [
            row(f"easy-new{n}", 50),
            row(f"easy-diverged{n}", 60),
            row(f"easy-updated{n}", 50, 25),
            row(f"easy-same{n}", 50),
            row(f"easy-damaged{n}", moves="[500]"),
        ]
    assert load(device(*ours), file_of(*theirs)) == said


def test_further_copies_get_the_next_free_number():
    state = device(row("easy-1", 10))
    for minute, guess in enumerate([20, 30], start=1):
        load(state, file_of(row("easy-1", guess, minute=minute)))
    assert keys_and_moves(state) == [("easy-1", [10]), ("easy-1~2", [20]), ("easy-1~3", [30])]


def test_the_same_moves_against_another_secret_are_another_game():
    state = device(row("easy-1", 50))
    load(state, file_of(row("easy-1", 50, secret=12, minute=1)))
    assert [state.saver.find(key).secret for key, _ in keys_and_moves(state)] == [37, 12]


def test_copies_that_differ_only_in_skill_end_the_same_on_both_devices():
    rows = [row("easy-1", 50, 37, skill=skill) for skill in (0.25, 0.5)]
    for ours, theirs in (rows, reversed(rows)):
        state = device(ours)
        load(state, file_of(theirs))
        assert [(each["key"], each["skill"]) for each in state.store.rows()] == [("easy-1", 0.25)]


def test_a_copy_of_a_first_release_game_is_known_again():
    """Its key has no mode in front, but the key of its second copy has."""
    ours, theirs = device(row("abc", 10)), device(row("abc", 20, minute=1))
    load(ours, Export(theirs.saver).content)
    assert load(theirs, Export(ours.saver).content)[0] == "Added 1 game from copy.json."
    assert [moves for _, moves in keys_and_moves(theirs)] == [[10], [20]]


def test_games_of_one_second_are_in_the_same_order_on_both_devices():
    first, second = row("easy-1", 10), row("easy-2", 20)
    a, b = device(first), device(second)
    load(a, file_of(second))
    load(b, file_of(first))
    assert keys_and_moves(a) == keys_and_moves(b)


def test_a_game_that_both_have_stays_after_what_was_played_before_it_under_a_wrong_clock():
    before, shared = row("easy-1", 10, minute=99), row("easy-2", 20)
    histories = [[before, shared], [shared]]
    for ours, theirs in (histories, reversed(histories)):
        state = device(*ours)
        load(state, file_of(*theirs))
        assert keys_and_moves(state) == [("easy-1", [10]), ("easy-2", [20])]


@pytest.mark.parametrize("time", [None, "noon"])
def test_a_game_with_an_unreadable_time_does_not_stop_an_import(time):
    state = device(row("easy-1", 10, played_at=time))
    load(state, file_of(row("easy-2", 20)))
    assert keys_and_moves(state) == [("easy-1", [10]), ("easy-2", [20])]


def test_an_import_writes_only_its_new_games_if_they_are_the_newest(monkeypatch):
    """A browser has little room, and writes slowly."""
    ours = [row(f"easy-{n}", 50, minute=n) for n in range(3)]
    state, written = device(*ours), []
    revise = state.store.revise

    def noting(key, change):
        written.extend(revise(key, change))
        return written

    monkeypatch.setattr(state.store, "revise", noting)
    load(state, file_of(*ours, row("easy-new", 50, minute=9)))
    assert [each["key"] for each in written] == ["easy-new"]


def test_a_day_that_does_not_exist_hides_no_other_day():
    solved = to_row("daily-2027-01-01", daily_game(NEW_YEAR).play(87))
    state = device(solved, solved | {"key": "daily-2026-02-30"})
    assert state.mode_stats("daily").streak == (1, 1)


def test_an_export_leaves_out_a_game_that_is_not_valid_json():
    export = Export(device(row("easy-1", 50), row("easy-2", 50, moves="[NaN]")).saver)
    assert [game["key"] for game in json.loads(export.content)["games"]] == ["easy-1"]


def test_an_export_of_nothing_but_damage_is_refused():
    with pytest.raises(
        InputError, match=r"^No copy was made, because your saved games cannot be read"
    ):
        Export(device(row("easy-1", moves="[50,")).saver)


def test_an_export_is_made_only_if_it_is_small_enough_to_import(monkeypatch):
    state = device(row("easy-1", 50))
    content = Export(state.saver).content
    monkeypatch.setattr(export_file, "MAX_BYTES", len(content))
    assert load(device(), Export(state.saver).content) == ["Added 1 game from copy.json."]
    monkeypatch.setattr(export_file, "MAX_BYTES", len(content) - 1)
    with pytest.raises(InputError, match=r"^No copy was made, because it would be over 64 MB"):
        Export(state.saver)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "The browser could not read the file."),
        (b" \n", "The file is empty."),
        (b"[]", "The file is not a copy of games that guess-tui saved."),
        (b"1" * 5000, "The file is not a copy of games that guess-tui saved."),
        (b' \n{"format":\n\n ?', "The file is incomplete or damaged, at line 4."),
        (b"[" * 100_000, "The file cannot be read: it has too many lists inside other lists."),
        (
            b'{"\xf1": 1}',
            "The file is not UTF-8 text. If you saved it from a text editor,"
            " save it again and choose the encoding UTF-8.",
        ),
        (
            b'{"format": "guess-tui games", "version": 1, "games": {}}',
            "The file's version number or its list of games is missing or wrong.",
        ),
        (
            b'{"format": "guess-tui games", "version": 2}',
            "The file is from a newer guess-tui. Update guess-tui on this device, then try again.",
        ),
        (
            b'{"format": "guess-tui games", "version": 1, "games": [7]}',
            "Game 1 in the file is not complete."
            ' Each game needs "key", "mode", "setup" and "moves".',
        ),
    ],
    ids=range(10),
)
def test_a_file_that_is_refused_is_named_with_the_cause(content, cause):
    with pytest.raises(InputError) as refusal:
        Import("copy.json", content)
    assert str(refusal.value) == f"Nothing was added from copy.json. {cause}"


@pytest.mark.parametrize("skill", [0, 0.5, 1, 1.5, -0.5])
def test_a_game_keeps_the_skill_that_it_was_given_if_that_is_a_share(skill):
    replayed = row("easy-1", 40, 37)
    state = device()
    load(state, file_of(replayed | {"skill": skill}))
    [stored] = state.store.rows()
    assert stored["skill"] == (skill if 0 <= skill <= 1 else replayed["skill"])


def test_a_game_needs_no_time_and_no_skill():
    whole = json.loads(file_of(row("easy-1", 40, 37)))
    for name in ("played_at", "skill"):
        del whole["games"][0][name]
    assert load(device(), json.dumps(whole).encode()) == ["Added 1 game from copy.json."]


@pytest.mark.parametrize(
    ("key", "is_taken"),
    [("easy-".ljust(200, "x"), True), ("easy-".ljust(201, "x"), False), ("hard-1", False)],
    ids=["longest", "too long", "of another mode"],
)
def test_a_key_must_suit_its_game(key, is_taken):
    state = device()
    load(state, file_of(row(key, 50)))
    assert bool(state.store.rows()) == is_taken


def test_a_day_cannot_arrive_under_another_days_key():
    state = device()
    for key in ("daily-2026-12-31", "abc"):
        load(state, file_of(to_row(key, daily_game(NEW_YEAR).play(87))))
    assert state.store.rows() == []


def test_an_export_from_a_store_that_fails_does_not_say_that_there_are_no_games(store, home):
    (home / "games.db").mkdir(parents=True)
    with pytest.raises(InputError, match="cannot be read"):
        Export(state_with(37, store).saver)


@pytest.mark.parametrize("count", [1, 2])
def test_an_export_says_its_name_and_counts_its_good_and_damaged_games(count):
    good = [row(f"easy-good{n}", 50) for n in range(count)]
    damaged = [row(f"easy-damaged{n}", moves="[50,") for n in range(count)]
    export = Export(device(*good, *damaged).saver)
    for written, left_out in (export.report("copy.json"), export.download_report("copy.json")):
        assert f"{count} game" in written
        assert "copy.json" in written
        assert f"{count} damaged game" in left_out


@pytest.mark.parametrize("count", [1, 2])
def test_an_import_shows_how_many_games_it_has_checked(count):
    content = file_of(*(row(f"easy-{n}", 50) for n in range(count)))
    *_, last_step = Import("copy.json", content).steps(seconds=0)
    assert f"{count} of {count} game" in last_step


def test_a_copy_that_the_file_numbers_differently_replaces_no_other_copy():
    state = device(row("easy-1", 10), row("easy-1~2", 20, skill=0.5))
    load(state, file_of(row("easy-1", 20, skill=0.25)))
    assert keys_and_moves(state) == [("easy-1", [10]), ("easy-1~2", [20])]


def test_a_game_that_cannot_be_replayed_does_not_keep_every_old_backup(tmp_path):
    backup = tmp_path / "games.json"
    content = file_of(row("easy-1", 50), row("newer-1", 50, mode="newer"))
    backup.write_bytes(content)
    assert replace_backup(backup, content) == []
    assert list(tmp_path.glob("*.json")) == [backup]
