"""Which of several tries at one day's puzzle is opened, and which is the day's result."""

from itertools import permutations

import pytest

from guess_tui.engine.search import HINT
from guess_tui.games.calendar import Calendar
from guess_tui.games.catalogue import SERIES
from guess_tui.store.rows import to_row
from tests.helpers import NEW_YEAR, begin_daily, best_play, daily_game, lose
from tests.session.test_calendar import on, open_day, win
from tests.session.test_copies import device, keys_and_moves


def win_of(mode, **changes):
    """Return the summary of a win at New Year's puzzle, on its day and with no help."""
    game = best_play(SERIES[mode].game(NEW_YEAR))
    return game.summary._replace(**{"key": game.key} | changes)


def test_each_loss_leads_to_the_next_try_also_after_the_ninth():
    """As text, the key of try 10 sorts before the key of try 9."""
    state = on(0, None)
    attempts = [lose(open_day(state, "today", 0)).game.attempt for _ in range(12)]
    assert attempts == list(range(1, 13))


def test_a_move_in_an_imported_copy_of_a_day_is_saved_in_that_copy():
    lost = lose(open_day(on(0, None), "today", 0)).game
    begun = SERIES["today"].game(NEW_YEAR).play(HINT)
    copy_key = f"{begun.key}~2"
    state = device(to_row(lost.key, lost), to_row(copy_key, begun))

    won = win(open_day(state, "today", 0)).game
    assert keys_and_moves(state) == [(lost.key, list(lost.moves)), (copy_key, list(won.moves))]


def test_a_win_with_no_help_is_best_then_a_win_on_its_day_then_a_late_one():
    key = daily_game(NEW_YEAR).key
    best_first = [
        win_of("daily"),
        win_of("daily", key=f"{key}~2", unaided=False),
        win_of("daily", key=f"{key}~3", unaided=False, day=None),
    ]
    for games in permutations(best_first):
        assert Calendar(games, SERIES, NEW_YEAR).games("daily", NEW_YEAR) == best_first


@pytest.mark.parametrize("unaided_mode", SERIES)
def test_one_win_with_no_help_is_enough_for_the_streak_of_days(unaided_mode):
    wins = [win_of(mode, unaided=mode == unaided_mode) for mode in SERIES]
    assert Calendar(wins, SERIES, NEW_YEAR).streak_of_days() == (1, 1)


def test_only_a_puzzle_of_the_day_counts_its_streak_in_days():
    state = on(0, None)
    current = win(begin_daily(state))
    state.start_next_round(current)
    win(current)
    counts_days = {mode: stats.streak_counts_days for mode, stats in state.stats_by_mode().items()}
    assert counts_days == {"daily": True, current.game.mode: False}
