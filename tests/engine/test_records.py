from datetime import timedelta

import pytest

from guess_tui.engine.game import Summary
from guess_tui.engine.records import Streak, tally
from guess_tui.games.catalogue import any_counted
from tests.helpers import NEW_YEAR

WIN, LOSS = Summary("hard", True, 4, 1.0, 0.31), Summary("hard", False, 5, 0.5, 0.31)


def test_the_figures_of_a_level():
    hard = tally([WIN, WIN, LOSS, Summary("hard", None), WIN], NEW_YEAR)["hard"]
    assert (hard.played, hard.won, hard.unfinished, hard.streak) == (4, 3, 1, Streak(1, 2))
    assert (hard.win_rate, hard.mean_skill, hard.wins_by_guesses) == (0.75, 0.875, {4: 3})
    assert hard.best_play_rate == pytest.approx(0.31)


def test_a_helped_or_seeded_win_counts_but_does_not_extend_the_streak():
    hard = tally([WIN, WIN._replace(unaided=False)], NEW_YEAR)["hard"]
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
    games = [Summary("daily", True, day=NEW_YEAR - timedelta(days)) for days in days_ago]
    assert tally(games, NEW_YEAR)["daily"].streak == Streak(*streak)


def test_the_other_modes_count_finished_rounds():
    stats = tally(
        [Summary("magic", True), Summary("magic", None), Summary("liar", False)], NEW_YEAR
    )
    assert [stats[mode].played for mode in ("magic", "liar", "magician")] == [1, 1, 0]
    assert any_counted(stats)
    assert not any_counted(tally([Summary("magic", None)], NEW_YEAR))


def dailies(*days, won=True):
    return [Summary("daily", won, day=NEW_YEAR + timedelta(day)) for day in days]


@pytest.mark.parametrize(("days_later", "current"), [(0, 3), (60, 0)])
def test_a_daily_from_a_wrong_clock_does_not_pin_the_streak(days_later, current):
    stats = tally(dailies(365, -2, -1, 0), NEW_YEAR + timedelta(days_later))
    assert stats["daily"].streak == Streak(current, 3)


def test_an_unfinished_daily_does_not_end_the_streak():
    stats = tally(dailies(-2, -1) + dailies(0, won=None), NEW_YEAR)
    assert stats["daily"].streak == Streak(2, 2)


def test_a_history_of_only_unfinished_games_is_not_empty():
    assert any_counted(tally([Summary("hard", None)], NEW_YEAR))
