"""Continue and the recent games name the day, the try and any help."""

from datetime import timedelta

import pytest

from guess_tui.engine.search import HINT, SOLUTION
from guess_tui.games import catalogue
from guess_tui.games.saved_game_words import label
from guess_tui.plain.menu import choose_game
from tests.helpers import (
    EXPERT,
    HARD,
    NEW_YEAR,
    after,
    best_play,
    daily_game,
    guessing,
    play_out,
    state_with,
)

YESTERDAY = NEW_YEAR - timedelta(days=1)
SECOND_TRY = catalogue.SERIES["market-day"].game(YESTERDAY, attempt=2)


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (guessing(37, 50, level=HARD), "Hard, Lives 4/5"),
        (guessing(37, HINT, 50, level=HARD), "Hard, Lives 4/5, with help"),
        (guessing(37, 37), "Easy, won in 1 guess"),
        (guessing(37, 50, HINT, 37), "Easy, won in 2 guesses, with help"),
        (guessing(37, HINT, 1, 2, 3, 4, 5, level=HARD), "Hard, lost, with help"),
        (after(daily_game(NEW_YEAR), 1, 2, 3, 4, 5, 6, 7), "Daily, 2027-01-01, lost"),
        (after(daily_game(NEW_YEAR), 50, SOLUTION), "Daily, 2027-01-01, Lives 6/7, with help"),
    ],
)
def test_labels(game, expected):
    assert label(game) == expected


def test_a_later_try_is_named_with_the_help_of_an_earlier_one():
    assert label(best_play(SECOND_TRY)).startswith("Market, 2026-12-31, try 2, won in")
    assert "help" not in label(best_play(SECOND_TRY))
    third_try = best_play(SECOND_TRY.play(HINT).next_try())
    assert ", try 3, " in label(third_try)
    assert label(third_try).endswith("with help")


def test_help_that_came_after_the_win_was_lost_is_not_named():
    assert label(guessing(37, 1, HINT, "give up", level=EXPERT)) == "Expert, lost"
    assert "help" not in label(after(daily_game(NEW_YEAR), 1, 2, 3, 4, 5, 6, 7, SOLUTION))


def continue_line(state):
    menu = choose_game(state)
    lines = [next(menu) for _ in range(3)]
    return next((line for line in lines if "Continue" in line), None)


@pytest.mark.parametrize("mode", catalogue.SERIES)
def test_a_day_whose_solution_was_only_looked_at_is_listed_from_its_first_guess(store, mode):
    state = state_with(37, store)
    current = state.open(catalogue.SERIES[mode].request._replace(date=YESTERDAY))
    current.play(SOLUTION)
    assert (continue_line(state), state.recent_games()) == (None, [])
    play_out(current, current.game.rules.best_guess(current.game.possible))
    assert "2026-12-31" in continue_line(state)
    assert continue_line(state).endswith("with help.")
