from datetime import timedelta

import pytest

from guess_tui.core.cards import binary_deck
from guess_tui.core.guessing import HINT
from guess_tui.core.levels import EASY, HARD
from guess_tui.core.refusal import Problem, Refusal
from guess_tui.core.trick import Trick
from guess_tui.state import State
from tests.games import NEW_YEAR, play_out, state_with


def test_a_seed_covers_the_first_round_only():
    state = state_with(37, seed="class 4b")
    first = state.start_guessing(EASY)
    assert (first.game.secret, first.game.seeded) == (30, True)
    assert first.again().game.secret == state.start_guessing(EASY).game.secret == 37


def test_secrets_differ_from_round_to_round():
    assert len({State().start_guessing(EASY).game.secret for _ in range(50)}) > 10


def test_a_resumed_game_is_the_same_game_and_counts_once(store):
    game = play_out(state_with(37, store).start_guessing(HARD), 50, HINT).game
    assert State(store).resume().game == game
    State(store).resume().play(25)
    State(store).resume().play(37)
    hard = State(store).stats().levels["hard"]
    assert (hard.played, hard.won, hard.unfinished, State(store).resume()) == (1, 1, 0, None)


def test_nothing_resumes_unasked_and_the_latest_game_comes_first(store):
    state = state_with(37, store)
    state.start_guessing(EASY).play(50)
    second = state.start_guessing(EASY)
    assert second.game.moves == ()
    second.play(10)
    play_out(state.resume(), 37)
    assert state.resume().game.moves == (50,)


def test_with_no_store_a_game_can_still_be_continued_until_the_program_ends():
    state = state_with(37)
    state.start_daily().play(50)
    assert state.resume().game.moves == state.start_daily().game.moves == (50,)


def test_with_no_store_the_daily_still_cannot_be_played_twice():
    state = state_with(37)
    play_out(state.start_daily(), 87).again().play(50)
    assert state.start_daily().game.won


def test_the_daily_is_one_game_a_date(store):
    state = state_with(37, store)
    state.start_daily().play(50)
    state.start_daily().play(87)
    assert state.start_daily().game.moves == (50, 87)
    assert state.stats().levels["daily"].played == 1


def test_a_daily_belongs_to_the_date_on_which_it_began(store):
    state_with(37, store).start_daily().play(50)
    next_day = State(store, today=lambda: NEW_YEAR + timedelta(1))
    assert next_day.start_daily().game.moves == ()
    game = play_out(next_day.resume(), 87).game
    assert (game.won, game.day) == (True, NEW_YEAR)


def test_the_later_of_two_windows_is_told_and_catches_up(store):
    state_with(37, store).start_guessing(EASY).play(50)
    first, second = State(store).resume(), State(store).resume()
    first.play(25)
    with pytest.raises(Refusal) as refused:
        second.play(10)
    assert (refused.value.problem, second.game.moves) == (Problem.OVERTAKEN, (50, 25))
    assert play_out(second, 37).game.won


def test_a_round_that_is_taken_back_and_finished_again_counts_once(store):
    current = play_out(State(store).start(Trick(binary_deck(15))), True, True, True, True)
    current.take_back()
    current.play(False)
    assert (current.game.number, State(store).stats().rounds["magic"]) == (14, 1)


def test_the_theme_and_the_aids_are_remembered_but_the_flag_is_not(store):
    assert not State(store, no_aids=True).aids
    state = State(store)
    assert (state.theme, state.aids) == ("dark", True)
    state.toggle_theme()
    state.toggle_aids()
    assert (State(store).theme, State(store).aids) == ("light", False)


def test_a_hinted_win_does_not_extend_the_streak(store):
    state = state_with(37, store)
    for moves in ([37], [HINT, 37]):
        play_out(state.start_guessing(EASY), *moves)
    easy = state.stats().levels["easy"]
    assert (easy.won, easy.streak.current) == (2, 1)


def test_a_dailys_date_is_stored(store):
    state_with(37, store).start_daily().play(87)
    streaks = [
        State(store, today=lambda days=days: NEW_YEAR + timedelta(days)).stats().levels["daily"]
        for days in (1, 2)
    ]
    assert [daily.streak.current for daily in streaks] == [1, 0]
