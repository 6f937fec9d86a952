"""The rules of an import, over random histories on devices that share their days."""

import json
import random
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from guess_tui.browser.storage import BrowserStore
from guess_tui.games.calendar import DayStatus
from guess_tui.games.catalogue import SERIES
from guess_tui.games.request import Request
from guess_tui.plain.stats import to_json
from guess_tui.session.moving import Export, Import
from guess_tui.session.state import State
from tests.helpers import allowed_guesses, lose, play_out
from tests.store.local_storage import LocalStorage

START = datetime(2026, 12, 1, 12, tzinfo=UTC)
DAYS = [START.date() + timedelta(days) for days in range(-2, 7)]


class Clock:
    """Stands in for datetime, where a row gets its time."""

    time, zone = START, UTC

    def now(self):
        return self

    def astimezone(self):
        return self.time.astimezone(self.zone)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr("guess_tui.store.rows.datetime", clock := Clock())
    return clock


@pytest.fixture
def device(clock):
    def device(hours=0):
        zone = timezone(timedelta(hours=hours))

        def today():
            clock.zone = zone  # whatever is played next is played here
            return clock.time.astimezone(zone).date()

        return State(BrowserStore(LocalStorage()), today=today)

    return device


def copy_of(state):
    return Export(state.saver).content


def load(state, content):
    return Import("copy.json", content).finish(state.saver)


def day_of(state, mode, day):
    return state.open(SERIES[mode].request._replace(date=day))


def play_at_random(state, chance):
    day = state.today() - timedelta(chance.choice([0, 0, 0, 1]))
    state.draw_seed = lambda: str(chance.getrandbits(32))
    current = chance.choice(
        [
            *[lambda: day_of(state, chance.choice(list(SERIES)), day)] * 4,
            lambda: state.open(Request("guess", "hard")),
            state.resume,
        ]
    )()
    care = chance.choice([0, 0.8, 1, 1])
    for _ in range(chance.choice([1, 2, 20, 20])):
        if current and not (game := current.game).over:
            anything = chance.choice([*allowed_guesses(game), "hint"])
            best = game.rules.best_guess(game.possible)
            is_careful = chance.random() < care and best in allowed_guesses(game)
            current.play(best if is_careful else anything)


def games_of(state):
    return [(row["setup"], json.loads(row["moves"])) for row in state.store.rows()]


def solved_days(state):
    calendar = state.calendar()
    return {(m, day) for m in SERIES for day in DAYS if calendar.status(m, day) is DayStatus.SOLVED}


def checked_import(state, other, content):
    before = games_of(state) + other, state.stats_by_mode(), solved_days(state)
    load(state, content)
    games, records = games_of(state), state.stats_by_mode()
    for setup, moves in before[0]:
        assert any(it == setup and kept[: len(moves)] == moves for it, kept in games), "dropped"
    for mode in SERIES:
        now, then = records[mode].streak, before[1][mode].streak
        assert (now.current >= then.current, now.best >= then.best) == (True, True)
        assert records[mode].won == sum(solved == mode for solved, _ in solved_days(state))
    assert solved_days(state) >= before[2]
    assert all(state.open_game(SERIES[mode].game(day)).game.won for mode, day in solved_days(state))
    if (unfinished := state.resume()) and unfinished.game.key:
        assert not state.calendar().is_done(unfinished.game.mode, unfinished.game.day)
    rows = state.store.rows()
    load(state, content)
    assert state.store.rows() == rows, "a second import changed something"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_the_rules_hold_for_any_history(device, clock, seed):
    chance = random.Random(seed)
    devices = [device(chance.choice([-11, -5, 0, 5.5, 13])) for _ in range(2 + seed % 2)]
    for state in devices:
        state.today()
        state.open(Request("guess", "easy")).play("hint")
    for _ in range(4):
        for _ in range(9):
            clock.time += timedelta(hours=chance.choice([0, 0, 2, 5, 9, -4]))  # -4: it is put right
            play_at_random(chance.choice(devices), chance)
        first, second = chance.sample(devices, 2)
        early = games_of(second), copy_of(second)
        checked_import(second, games_of(first), copy_of(first))
        checked_import(first, *chance.choice([early, (games_of(second), copy_of(second))]))
        today, second.today = second.today, first.today
        assert to_json(first.stats_by_mode()) == to_json(second.stats_by_mode())
        assert games_of(first) == games_of(second)
        second.today = today


def test_games_are_put_in_order_by_the_instant_and_not_by_the_local_time(device, clock):
    east, west = device(13), device(-11)
    for guess, state in enumerate((east, west, east, west), start=1):
        clock.time += timedelta(hours=1)
        state.today()
        state.open(Request("guess", "easy")).play(guess)
    load(east, copy_of(west))
    assert [moves for _, moves in games_of(east)] == [[1], [2], [3], [4]]


def test_a_day_played_late_does_not_hide_the_same_day_won_on_time(device, clock):
    a, b = device(), device()
    for days, secret in enumerate((21, 7, 21, 67)):
        clock.time = START + timedelta(days)
        assert play_out(a.open(Request("daily")), secret).game.won
    play_out(day_of(b, "daily", date(2026, 12, 3)), 50, 21)
    load(b, copy_of(a))
    assert (b.mode_stats("daily").streak, b.mode_stats("daily").played) == ((4, 4), 4)
    assert len(games_of(b)) == 5


def test_a_day_solved_twice_counts_once_and_as_its_better_copy(device, clock):
    a, b = device(), device()
    for days, guesses in enumerate(([6, 2, 4, 5], [6, 3, 4, 5], [3, 7, 9, 8]), start=20):
        clock.time = START + timedelta(days)
        assert play_out(day_of(a, "market-day", a.today()), *guesses).game.won
    current = lose(day_of(b, "market-day", b.today()))
    b.start_next_round(current)
    while not (game := current.game).over:
        play_out(current, "hint", game.rules.best_guess(game.possible))
    load(a, copy_of(b))
    days = to_json(a.stats_by_mode())["todays_market"]
    assert (days["solved"], days["best_streak"]) == (3, 3)
    assert day_of(a, "market-day", a.today()).game.moves == (3, 7, 9, 8)


def test_a_later_try_from_another_device_does_not_unsolve_the_day(device, clock):
    a, b = device(), device()
    clock.time = START + timedelta(22)
    play_out(day_of(a, "market-day", a.today()), 3, 7, 9, 8)
    clock.time += timedelta(hours=1)
    lose(day_of(b, "market-day", b.today()))
    day_of(b, "market-day", b.today()).play(3)
    load(a, copy_of(b))
    assert a.calendar().status("market-day", a.today()) is DayStatus.SOLVED
    assert a.resume() is None


def halve(current):
    while not (game := current.game).over:
        current.play((game.possible.low + game.possible.high) // 2)


def guess_the_lowest(current):
    while not (game := current.game).over:
        current.play(game.possible.low)


def expert(state):
    return state.open(Request("guess", "expert"))


def test_the_same_daily_played_hours_apart_does_not_move_a_loss_after_two_wins(device, clock):
    a, b = device(), device()
    for hour, play in [
        (8, lambda: halve(day_of(b, "daily", b.today()))),
        (9, lambda: guess_the_lowest(expert(b))),
        (10, lambda: halve(expert(a))),
        (11, lambda: halve(expert(a))),
        (20, lambda: halve(day_of(a, "daily", a.today()))),
    ]:
        clock.time = START.replace(hour=hour)
        play()
    from_a, from_b = copy_of(a), copy_of(b)
    load(a, from_b)
    load(b, from_a)
    assert a.mode_stats("expert").streak == b.mode_stats("expert").streak == (2, 2)
    assert a.mode_stats("daily").played == 1
    assert copy_of(a) == copy_of(b)


@pytest.mark.parametrize("seed", range(20))
def test_a_streak_is_what_one_device_would_have_counted(device, clock, seed):
    """Both players halve, so their dailies have the same moves, but at different times."""
    chance = random.Random(seed)
    devices = [device(), device()]
    current = best = 0
    for _ in range(3):
        for _ in range(10):
            clock.time += timedelta(hours=chance.choice([1, 2, 7]))
            state = chance.choice(devices)
            what = chance.choice(["win", "win", "lose", "daily", "daily", "begin the daily"])
            if what == "win":
                halve(expert(state))
                current += 1
                best = max(best, current)
            elif what == "lose":
                guess_the_lowest(expert(state))
                current = 0
            elif what == "daily":
                halve(day_of(state, "daily", state.today()))
            else:
                day_of(state, "daily", state.today()).play("hint")
        ours, theirs = chance.sample(devices, 2)
        load(ours, copy_of(theirs))
        assert ours.mode_stats("expert").streak == (current, best)
        times = [row["played_at"] for row in ours.store.rows()]
        assert times == sorted(times)


def test_a_file_with_two_copies_of_one_game_puts_it_at_its_last_move(device, clock):
    a, b = device(), device()
    daily = day_of(a, "daily", a.today())
    daily.play(50)
    begun = json.loads(copy_of(a))["games"]
    for play in (lambda: expert(a).play(1), lambda: daily.play(25)):
        clock.time += timedelta(hours=1)
        play()
    joined = json.loads(copy_of(a))
    joined["games"] = begun + joined["games"]
    load(b, json.dumps(joined).encode())
    assert games_of(b) == games_of(a)
