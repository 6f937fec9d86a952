from datetime import timedelta

import pytest

from guess_tui.engine.errors import InputError
from guess_tui.engine.search import HINT
from guess_tui.games.cards.deck import binary_deck
from guess_tui.games.cards.magic import Magic
from guess_tui.session.state import State
from tests.helpers import EASY, HARD, NEW_YEAR, begin, begin_daily, play_out, state_with


def test_a_seed_covers_the_first_round_only():
    state = state_with(37)
    current = begin(state, EASY, seed="class 4b")
    assert (current.game.secret, current.game.seeded) == (30, True)
    state.start_next_round(current)
    assert (current.game.secret, current.game.seeded) == (37, False)


def test_secrets_differ_from_round_to_round():
    assert len({begin(State(), EASY).game.secret for _ in range(50)}) > 10


def test_a_resumed_game_is_the_same_game_and_counts_once(store):
    game = play_out(begin(state_with(37, store), HARD), 50, HINT).game
    assert State(store).resume().game == game
    State(store).resume().play(25)
    State(store).resume().play(37)
    hard = State(store).stats_by_mode()["hard"]
    assert (hard.played, hard.won, hard.unfinished, State(store).resume()) == (1, 1, 0, None)


def test_nothing_resumes_unasked_and_the_latest_game_comes_first(store):
    state = state_with(37, store)
    begin(state, EASY).play(50)
    second = begin(state, EASY)
    assert second.game.moves == ()
    second.play(10)
    play_out(state.resume(), 37)
    assert state.resume().game.moves == (50,)


def test_with_no_store_a_game_can_still_be_continued_until_the_program_ends():
    state = state_with(37)
    begin_daily(state).play(50)
    assert state.resume().game.moves == begin_daily(state).game.moves == (50,)


def test_with_no_store_the_daily_still_cannot_be_played_twice():
    state = state_with(37)
    current = play_out(begin_daily(state), 87)
    state.start_next_round(current)
    current.play(50)
    assert begin_daily(state).game.won


def test_the_daily_is_one_game_a_date(store):
    state = state_with(37, store)
    begin_daily(state).play(50)
    begin_daily(state).play(87)
    assert begin_daily(state).game.moves == (50, 87)
    assert state.stats_by_mode()["daily"].played == 1


def test_a_daily_belongs_to_the_date_on_which_it_began(store):
    begin_daily(state_with(37, store)).play(50)
    next_day = State(store, today=lambda: NEW_YEAR + timedelta(1))
    assert begin_daily(next_day).game.moves == ()
    game = play_out(next_day.resume(), 87).game
    assert (game.won, game.day) == (True, NEW_YEAR)


def test_the_later_of_two_windows_is_told_and_catches_up(store):
    begin(state_with(37, store), EASY).play(50)
    first, second = State(store).resume(), State(store).resume()
    first.play(25)
    with pytest.raises(InputError, match="another window"):
        second.play(10)
    assert second.game.moves == (50, 25)
    assert play_out(second, 37).game.won


def test_a_round_that_is_taken_back_and_finished_again_counts_once(store):
    current = play_out(State(store).start(Magic(binary_deck(15))), True, True, True, True)
    current.undo()
    current.play(False)
    assert (current.game.number, State(store).stats_by_mode()["magic"].played) == (14, 1)


def test_the_theme_and_the_aids_are_remembered_but_the_flag_is_not(store):
    assert not State(store, no_aids=True).settings.shows_possible_numbers
    state = State(store)
    assert (state.settings.theme, state.settings.shows_possible_numbers) == ("dark", True)
    state.settings.toggle_theme()
    state.settings.toggle_aids()
    assert (State(store).settings.theme, State(store).settings.shows_possible_numbers) == (
        "light",
        False,
    )


def test_a_hinted_win_does_not_extend_the_streak(store):
    state = state_with(37, store)
    for moves in ([37], [HINT, 37]):
        play_out(begin(state, EASY), *moves)
    easy = state.stats_by_mode()["easy"]
    assert (easy.won, easy.streak.current) == (2, 1)


def test_a_dailys_date_is_stored(store):
    begin_daily(state_with(37, store)).play(87)
    streaks = [
        State(store, today=lambda days=days: NEW_YEAR + timedelta(days)).stats_by_mode()["daily"]
        for days in (1, 2)
    ]
    assert [daily.streak.current for daily in streaks] == [1, 0]
