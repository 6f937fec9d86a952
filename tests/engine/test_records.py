from datetime import timedelta

import pytest

from guess_tui.engine.game import Summary
from guess_tui.engine.stats import Streak, tally
from guess_tui.games.calendar import Calendar
from guess_tui.games.catalogue import SERIES, has_counted_games
from tests.helpers import NEW_YEAR

WIN, LOSS = Summary("hard", True, 4, 1.0, 0.31), Summary("hard", False, 5, 0.5, 0.31)


def test_the_figures_of_a_level():
    hard = tally([WIN, WIN, LOSS, Summary("hard", None), WIN])["hard"]
    assert (hard.played, hard.won, hard.unfinished, hard.streak) == (4, 3, 1, Streak(1, 2))
    assert (hard.win_rate, hard.mean_skill, hard.wins_by_guesses) == (0.75, 0.875, {4: 3})
    assert hard.best_play_rate == pytest.approx(0.31)


def test_a_helped_or_seeded_win_counts_but_does_not_extend_the_streak():
    hard = tally([WIN, WIN._replace(unaided=False)])["hard"]
    assert (hard.won, hard.streak) == (2, Streak(1, 1))


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ([2, 1, 0], (3, 3)),
        ([2, 1], (2, 2)),
        ([3, 2], (0, 2)),
        ([4, 3, 0], (1, 2)),
        ([0, 1], (2, 2)),
    ],
)
def test_the_daily_streak_goes_by_the_calendar(days_ago, streak):
    assert streak_of(dailies(*(-days for days in days_ago))) == streak


def test_the_other_modes_count_finished_rounds():
    stats = tally([Summary("magic", True), Summary("magic", None), Summary("liar", False)])
    assert [stats[mode].played for mode in ("magic", "liar", "magician")] == [1, 1, 0]
    assert has_counted_games(stats)
    assert not has_counted_games(tally([Summary("magic", None)]))


def dailies(*days, won=True):
    dates = (NEW_YEAR + timedelta(day) for day in days)
    return [Summary("daily", won, day=day, key=f"daily-{day}") for day in dates]


def streak_of(games, days_later=0):
    return Calendar(games, SERIES, NEW_YEAR + timedelta(days_later)).streak("daily")


@pytest.mark.parametrize(("days_later", "current"), [(0, 3), (60, 0)])
def test_a_daily_from_a_wrong_clock_does_not_pin_the_streak(days_later, current):
    assert streak_of(dailies(365, -2, -1, 0), days_later) == (current, 3)


@pytest.mark.parametrize("won", [None, False])
def test_a_day_that_is_not_solved_ends_the_streak_when_it_is_over(won):
    games = dailies(-2, -1) + dailies(0, won=won)
    assert (streak_of(games), streak_of(games, days_later=1)) == ((2, 2), (0, 2))


def test_a_history_of_only_unfinished_games_is_not_empty():
    assert has_counted_games(tally([Summary("hard", None)]))
