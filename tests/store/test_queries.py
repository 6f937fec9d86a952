"""A store returns just the games that it is asked for."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from platformdirs import windows

from guess_tui.games import catalogue
from guess_tui.store import files
from guess_tui.store.rows import to_row
from tests.helpers import HARD, NEW_YEAR, daily_game, guessing, halving


def save(store, games):
    return store.revise(None, lambda _: [to_row(key, game) for key, game in games.items()])


@pytest.fixture
def full_store(device):
    store = device().store
    save(store, {f"easy-{number}": guessing(37, 37) for number in range(4)})
    save(store, {"hard-0": guessing(37, 37, level=HARD), "easy-4": guessing(37, 50)})
    return store


def test_only_so_many_of_the_latest_games(full_store):
    latest = full_store.latest(2, True, ["easy"], catalogue.restore)
    assert [saved.key for saved in latest] == ["easy-3", "easy-2"]


def test_only_the_summaries_whose_key_starts_so(full_store):
    assert [summary.key for summary in full_store.summaries("hard-")] == ["hard-0"]


def test_the_summaries_include_keys_of_any_letters(store):
    save(store, {"ñu": guessing(37, 37)})
    assert [summary.key for summary in store.summaries()] == ["ñu"]


def test_games_are_recovered_from_a_file_that_has_lost_its_free_pages(store):
    rows = save(store, {f"easy-{number}": guessing(37, 37) for number in range(5)})
    size_in_use = store.path.stat().st_size
    with closing(sqlite3.connect(store.path, isolation_level=None)) as db:
        db.execute("CREATE TABLE filler AS SELECT zeroblob(40000)")
        db.execute("DROP TABLE filler")
    store.path.write_bytes(store.path.read_bytes()[: size_in_use + 3 * 4096])
    assert store.rows() == rows


def test_on_windows_the_games_are_in_the_documented_folder(monkeypatch):
    def as_on_windows(*arguments, **options):
        return windows.Windows(*arguments, **options).user_data_path

    monkeypatch.delenv("GUESS_TUI_HOME")
    monkeypatch.setattr(windows, "get_win_folder", lambda _: "LOCALAPPDATA")
    monkeypatch.setattr("platformdirs.user_data_path", as_on_windows)
    assert files.data_folder() == Path("LOCALAPPDATA", "guess-tui")


def test_a_summary_is_read_as_it_was_saved(device):
    store = device().store
    games = {"daily-2027-01-01": halving(daily_game(NEW_YEAR)), "easy-1": guessing(37, 50, 37)}
    save(store, games)
    assert list(store.summaries()) == [
        game.summary._replace(key=key) for key, game in games.items()
    ]


@pytest.mark.parametrize(
    ("change", "is_read"),
    [
        ({"guesses": 99}, True),
        ({"guesses": 100}, False),
        ({"skill": 1.5}, False),
        ({"best_chance": 1.5}, False),
    ],
)
def test_a_summary_with_an_impossible_figure_is_passed_over(store, change, is_read):
    store.revise(None, lambda _: [to_row("easy-1", guessing(37, 37)) | change])
    assert any(store.summaries()) == is_read


def test_a_byte_that_is_not_text_hides_no_other_game(store):
    rows = save(store, {"easy-1": guessing(37, 37), "easy-2": guessing(37, 37)})
    garble = "UPDATE games SET moves = CAST(x'ff' AS TEXT) WHERE key = 'easy-1'"
    store.write(lambda db: db.execute(garble))
    assert rows[1] in store.rows()


def test_a_page_of_games_that_damage_calls_free_is_still_recovered(store):
    rows = save(store, {f"easy-{number}": guessing(37, 37) for number in range(5)})
    content = bytearray(store.path.read_bytes())
    content[:16] = bytes(16)
    content[32:36] = (2).to_bytes(4)  # the list of free pages now starts at the page of games
    store.path.write_bytes(content)
    assert store.rows() == rows
