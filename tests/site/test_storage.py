"""The store and the bookmark, over a stand-in for local storage. This needs no browser."""

import json
from pathlib import Path

import pytest

from guess_tui.browser import bookmark
from guess_tui.browser.storage import BrowserStore
from guess_tui.games import catalogue
from guess_tui.games.request import Request
from guess_tui.session.state import State
from tests.store.local_storage import LocalStorage

HARD = Request("guess", "hard", seed="class 4b")
# Players' browsers hold items like these, so every later schema must still read them.
FIRST_FORMAT = json.loads(Path(__file__).with_name("first-items.json").read_bytes())


class Lagging(LocalStorage):
    """One tab's view of the storage, which has yet to hear of the others' changes."""

    def __init__(self, shared):
        super().__init__(shared)
        self.shared = shared

    def store_item(self, name, text):
        self[name] = text
        return self.shared.store_item(name, text)


@pytest.fixture
def storage():
    return LocalStorage()


def new_tab(storage):
    return State(BrowserStore(storage))


def played(state, *guesses):
    current = state.open(HARD)
    for guess in guesses:
        current.play(guess)
    return current


def unfinished(storage):
    store = BrowserStore(storage)
    return [saved.game.moves for saved in store.latest(9, False, ["hard"], catalogue.restore)]


def test_items_of_the_first_format_are_still_read(storage):
    storage.update(FIRST_FORMAT)
    state = new_tab(storage)
    assert state.resume().game.moves == (50, 25)
    assert state.settings.theme == "light"


def test_a_new_game_comes_after_those_of_the_first_format(storage):
    storage.update(FIRST_FORMAT)
    played(new_tab(storage), 10)
    assert unfinished(storage) == [(10,), (50, 25)]


def test_a_move_reads_no_other_game(storage):
    state = new_tab(storage)
    for _ in range(50):
        played(state, 50)
    storage.items_read = 0
    played(state, 50, 25, 30)
    assert storage.items_read <= 6


@pytest.mark.parametrize("column", json.loads(next(iter(FIRST_FORMAT.values()))))
def test_an_odd_value_in_an_item_hides_no_other_game(storage, column):
    name, text = next(iter(FIRST_FORMAT.items()))
    for value in (None, -1, 1e999, "x", "\ud800", [], {"a": 1}):
        storage.clear()
        storage[name] = json.dumps(json.loads(text) | {column: value})
        state = new_tab(storage)
        played(state, 30)
        played(state, 10)
        assert unfinished(storage)[0] == (10,)
        assert (state.stats_by_mode()["hard"].won, state.mode_stats("hard").won) == (1, 1)


def test_only_looking_stores_nothing(storage):
    assert new_tab(storage).resume() is None
    assert storage == {}


def test_tabs_that_save_before_hearing_of_each_other_lose_nothing(storage):
    played(new_tab(storage), 10)
    first, second = new_tab(Lagging(storage)), new_tab(Lagging(storage))
    first.resume().play(20)
    first.settings.toggle_theme()
    played(second, 40)

    played(new_tab(storage), 50)
    latest, *at_once = unfinished(storage)
    assert (latest, sorted(at_once)) == ((50,), [(10, 20), (40,)])
    assert new_tab(storage).settings.theme == "light"


def test_deleting_the_games_leaves_the_settings(storage):
    storage.update(FIRST_FORMAT)
    BrowserStore(storage).delete_games()
    assert list(storage) == ["settings/theme"]


@pytest.mark.parametrize(
    "damage",
    ["", "?", "7", "null", "{}", '{"position": []}', '{"position": 1e999}', '{"key": "\\ud800"}'],
)
def test_a_damaged_item_is_passed_over_and_left_alone(storage, damage):
    storage["games/damaged"] = storage["settings/damaged"] = storage["position"] = damage
    played(new_tab(storage), 50)
    assert unfinished(storage) == [(50,)]
    assert storage["games/damaged"] == damage


def test_a_bookmark_brings_back_moves_that_did_not_fit_and_saves_them(storage):
    current = played(state := new_tab(storage), 50)
    storage.room = 0
    current.play(25)
    storage.room = LocalStorage.room
    bookmark.reopen(bookmark.make(current, state), new_tab(storage)).play(37)
    assert new_tab(storage).resume().game.moves == (50, 25, 37)


def test_a_bookmark_gives_way_to_a_tab_that_has_played_on(storage):
    stale = bookmark.make(played(state := new_tab(storage), 50), state)
    new_tab(storage).resume().play(25)
    assert bookmark.reopen(stale, new_tab(storage)).game.moves == (50, 25)


@pytest.mark.parametrize("room", [0, LocalStorage.room], ids=["half stored", "stored"])
@pytest.mark.parametrize("last_move", [25, 30])
def test_a_bookmark_brings_no_deleted_game_back(storage, room, last_move):
    current = played(state := new_tab(storage), 50)
    storage.room = room
    current.play(last_move)
    before = bookmark.make(current, state)
    storage.room = LocalStorage.room
    new_tab(storage).saver.delete_games()
    for made in (before, bookmark.make(current, state)):
        assert (bookmark.reopen(made, new_tab(storage)), storage) == (None, {})


def test_a_game_with_no_move_comes_back_but_is_not_counted(storage):
    current = played(state := new_tab(storage))
    assert bookmark.reopen(bookmark.make(current, state), new_tab(storage)).game == current.game
    assert storage == {}


@pytest.mark.parametrize("unreadable", ["", "7", "[]", '["key", "chess", "{}", "[]"]'])
def test_an_unreadable_bookmark_is_passed_over(storage, unreadable):
    assert bookmark.reopen(unreadable, new_tab(storage)) is None
