"""Games that cannot be saved wait in memory, and the player sees them as if they were saved."""

import json

import pytest

from guess_tui.browser.storage import BrowserStore
from guess_tui.engine.search import SOLUTION
from guess_tui.games.cards.deck import binary_deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.request import Request
from guess_tui.store.protocol import ConflictError
from tests.helpers import EASY, HARD, begin, begin_daily, lose, play_out, state_with
from tests.store.local_storage import LocalStorage


@pytest.fixture
def storage():
    return LocalStorage()


@pytest.fixture
def window(storage):
    """Opens another window on the same storage. Every secret is 37."""
    return lambda: state_with(37, BrowserStore(storage))


def fill(storage):
    storage.room = 0


def make_room(storage):
    storage.room = LocalStorage.room


def moves_in(rows):
    return [json.loads(row["moves"]) for row in rows]


def test_several_moves_that_waited_are_saved_as_one_game(storage, window):
    state = window()
    current = play_out(begin(state, EASY), 50)
    assert state.saver.last_saved(current.key, current.game).moves == (50,)
    fill(storage)
    play_out(current, 25, 30)
    assert state.saver.last_saved(current.key, current.game).moves == (50,)
    make_room(storage)
    current.play(37)
    assert (moves_in(state.store.rows()), state.saver.unsaved()) == ([[50, 25, 30, 37]], [])


def test_a_refused_move_is_never_saved_later(window):
    state = window()
    current = play_out(begin(state, EASY), 50)
    window().resume().play(25)
    with pytest.raises(ConflictError):
        current.play(10)
    assert moves_in(state.saver.rows()) == [[50, 25]]


def test_moves_that_waited_are_kept_once_beside_another_windows(storage, window):
    state = window()
    current = play_out(begin(state, EASY), 50)
    fill(storage)
    current.play(10)
    make_room(storage)
    window().resume().play(25)
    fill(storage)
    state.saver.flush()
    assert moves_in(state.saver.unsaved()) == [[50, 10]]
    make_room(storage)
    begin(state, HARD).play(1)
    assert state.saver.unsaved() == []
    assert sorted(moves_in(state.store.rows())) == [[1], [50, 10], [50, 25]]


def test_a_game_that_waits_hides_its_saved_copy(storage, window):
    state = window()
    play_out(begin(state, EASY), 60)
    current = play_out(begin(state, EASY), 50)
    fill(storage)
    current.play(37)
    assert state.resume().game.moves == (60,)
    assert [game.moves for game in state.recent_games()] == [(50, 37)]
    easy = state.mode_stats("easy")
    assert (easy.won, easy.unfinished) == (1, 1)
    assert moves_in(state.saver.rows()) == [[60], [50, 37]]


def test_a_day_that_waits_goes_on_from_its_last_move(storage, window):
    state = window()
    begin_daily(state).play(50)
    fill(storage)
    begin_daily(state).play(75)
    assert begin_daily(state).game.moves == state.resume().game.moves == (50, 75)


@pytest.mark.parametrize("saved", [0, 3, 7])
def test_the_recent_games_are_the_last_five_searches_saved_or_not(storage, window, saved):
    state = window()
    for guess in range(7):
        if guess == saved:
            fill(storage)
        play_out(begin(state, EASY), guess + 1, 37)
    begin(state, EASY).play(50)
    play_out(state.start(Magic(binary_deck(15))), True, True, True, True)
    assert [game.moves[0] for game in state.recent_games()] == [7, 6, 5, 4, 3]


def test_one_modes_summaries_have_no_others(storage, window):
    state = window()
    for _ in range(2):
        begin(state, EASY).play(37)
        begin(state, HARD).play(37)
        fill(storage)
    assert [game.mode for game in state.saver.summaries("hard")] == ["hard", "hard"]
    assert len(state.saver.summaries()) == 4


def test_deleting_says_whether_it_worked(store, home, window):
    assert window().saver.delete_games()
    home.mkdir()
    (home / "games.db").mkdir()
    assert not state_with(37, store).saver.delete_games()


def test_a_game_that_waits_is_resumed_as_the_same_game(storage, window):
    state = window()
    fill(storage)
    begin(state, EASY).play(50)
    state.resume().play(37)
    assert moves_in(state.saver.rows()) == [[50, 37]]


def test_a_window_that_is_overtaken_catches_up_with_its_own_game(window):
    begin(window(), HARD).play(1)
    current = play_out(begin(window(), EASY), 50)
    window().resume().play(25)
    with pytest.raises(ConflictError):
        current.play(10)
    assert current.game.moves == (50, 25)


@pytest.mark.parametrize("saw_solution", [False, True])
def test_a_solution_counts_as_seen_while_its_game_waits(storage, window, saw_solution):
    state = window()
    fill(storage)
    request = Request("teaser", name="eggs", level=1)
    lost = lose(state.open(request))
    if saw_solution:
        lost.play(SOLUTION)
    assert state.open(request).game.saw_solution is saw_solution


def test_a_solution_counts_as_seen_among_other_saved_games(window):
    state = window()
    request = Request("teaser", name="eggs", level=1)
    begin(state, EASY).play(50)
    lose(state.open(request)).play(SOLUTION)
    begin(state, EASY).play(50)
    assert window().open(request).game.saw_solution
