"""Past days can be played, and are marked, but they never touch a streak."""

import random
from datetime import date, timedelta

import pytest

from guess_tui import cli
from guess_tui.engine.parsing import parse_day
from guess_tui.engine.search import SOLUTION
from guess_tui.games.calendar import DayStatus
from guess_tui.games.catalogue import SERIES
from guess_tui.games.day_words import result_to_share
from guess_tui.session.state import State
from tests.helpers import NEW_YEAR, best_play, lose, play_out

every_series = pytest.mark.parametrize("mode", SERIES)


def on(days, store):
    return State(store, today=lambda: NEW_YEAR + timedelta(days))


def open_day(state, mode, days):
    return state.open(SERIES[mode].request._replace(date=NEW_YEAR + timedelta(days)))


def win(current):
    return play_out(current, *best_play(current.game).guesses[len(current.game.guesses) :])


@every_series
def test_a_past_day_has_the_puzzle_that_it_had(mode):
    for days in range(0, 400, 37):
        then, later = (open_day(on(now, None), mode, days).game for now in (days, 500))
        assert (then.rules, best_play(then).turns) == (later.rules, best_play(later).turns)
        assert (then.late, later.late) == (False, True)


@pytest.mark.slow
@every_series
def test_past_days_change_no_streak(mode, store):
    dice, plain = random.Random(mode), State(today=lambda: NEW_YEAR + timedelta(now))
    missed = []
    for now in range(25):
        state = on(now, store)
        if dice.random() < 0.7:
            win(open_day(state, mode, now))
            win(open_day(plain, mode, now))
        else:
            missed.append(now)
        if missed and missed[0] < now and dice.random() < 0.7:
            dice.choice([win, win, lose])(open_day(state, mode, missed.pop(0)))
        assert state.mode_stats(mode).streak == plain.mode_stats(mode).streak
    assert state.mode_stats(mode).played > plain.mode_stats(mode).played


@every_series
def test_each_day_is_marked_as_it_stands(mode, store):
    state = on(10, store)
    begun = open_day(state, mode, 1)
    begun.play(begun.game.rules.best_guess(begun.game.possible))
    lose(open_day(state, mode, 2))
    solved = win(open_day(state, mode, 3))
    assert "(played late)" in result_to_share(solved.game)[0]
    calendar = on(11, store).calendar()
    assert [calendar.status(mode, NEW_YEAR + timedelta(n)) for n in range(4)] == list(DayStatus)
    others = {calendar.status(other, NEW_YEAR + timedelta(3)) for other in set(SERIES) - {mode}}
    assert others == {DayStatus.UNTRIED}
    assert open_day(on(11, store), mode, 1).game == begun.game
    assert state.mode_stats(mode).streak == (0, 0)


@every_series
def test_a_game_in_progress_keeps_its_day_but_a_try_begun_later_does_not(mode, store):
    clock = [NEW_YEAR]
    state = State(store, today=lambda: clock[0])
    current = open_day(state, mode, 0)
    clock[0] += timedelta(1)
    win(current)
    assert state.mode_stats(mode).streak == (1, 1)
    current = lose(open_day(state, mode, 1))
    clock[0] += timedelta(1)
    state.start_next_round(current)
    win(current)
    assert state.mode_stats(mode).streak == (0, 1)


@pytest.mark.parametrize("typed", ["2026-12-31", " Yesterday ", "２０２６-12-31"])
def test_a_day_as_people_type_it(typed):
    assert parse_day(typed, NEW_YEAR) == date(2026, 12, 31)
    assert parse_day("2026-1-5", NEW_YEAR) == date(2026, 1, 5)


def test_the_command_line_and_the_game_read_one_clock(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert cli.main(["daily", "--date", "yesterday"], lambda: date(2100, 3, 1)) == 0
    assert "Daily puzzle, Sun 2100-02-28" in capsys.readouterr().out
    assert cli.main(["daily", "--date", "tomorrow"], lambda: date(2001, 1, 1)) == 2
    assert "2001-01-02 is in the future: today is 2001-01-01" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["daily", "teaser", "teaser market"])
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("9999-01-01", "is in the future"),
        ("2026-02-30", "There is no day 2026-02-30"),
        ("0000-01-01", "There is no day"),
        ("01/02/2026", '"01/02/2026" is not a date'),
        ("", '"" is not a date'),
    ],
)
def test_a_day_that_cannot_be_played_is_refused(run, command, typed, cause):
    status, _, err = run(*command.split(), "--date", typed)
    assert (status, cause in err) == (2, True), err


def test_only_a_teaser_with_days_takes_a_date(run):
    status, _, err = run("teaser", "eggs", "--date", "today")
    assert (status, "eggs has no --date" in err) == (2, True)


def test_line_mode_lists_the_recent_days(run):
    run("daily", "--date", "yesterday", typed="1\n")
    lines = run("calendar").out.splitlines()
    today, yesterday, *older, _how_to_play = lines[:-3]
    assert today.startswith(f"Today, {date.today()}: Daily not played, ")
    assert yesterday.endswith("Daily started, Teaser not played and Market not played.")
    assert len(older) == 5
    for command in lines[-3:]:
        played = run(*command.split()[1:])
        assert str(date.today() - timedelta(1)) in played.out


@pytest.mark.parametrize("mode", [mode for mode in SERIES if SERIES[mode].can_retry])
@pytest.mark.parametrize("when", ["in play", "after a loss"])
def test_a_day_whose_solution_was_shown_counts_as_helped(mode, when, store):
    current = open_day(on(0, store), mode, 0)
    current.play(current.game.rules.best_guess(current.game.possible))
    if when == "after a loss":
        lose(current)
    current.play(SOLUTION)
    won = win(open_day(on(1, store), mode, 0)).game
    assert (won.helped, on(1, store).mode_stats(mode).streak) == (True, (0, 0))


@every_series
def test_the_solution_wins_and_takes_nothing_from_a_day_that_is_solved(mode, store):
    current = win(open_day(on(0, store), mode, 0))
    current.play(SOLUTION)
    assert (current.game.solution().won, on(1, store).mode_stats(mode).streak) == (True, (1, 1))
    assert [on(now, store).offers_solution(current.game) for now in (0, 1)] == [False, True]


def test_the_statistics_count_the_same_with_nothing_saved():
    state = on(0, None)
    win(open_day(state, "today", 0))
    assert (
        state.stats_by_mode()["today"].won
        == state.mode_stats("today").won
        == len(state.recent_games())
        == 1
    )


@pytest.mark.parametrize("days", range(14))
def test_the_solution_that_follows_a_loss_wins_the_next_try(days):
    state = on(20, None)
    current = lose(open_day(state, "market-day", days))
    current.play(SOLUTION)
    shown = current.game.solution()
    state.start_next_round(current)
    assert play_out(current, *shown.guesses).game.turns == shown.turns
