"""A database and its export, as 737ea7c wrote them. Never make these anew.

The device had imported another's games, so some days have two copies (the keys with ~2).
It had also lost Markets on a guess that it could not pay for.
"""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from guess_tui.games import catalogue
from guess_tui.games.calendar import DayStatus
from guess_tui.plain.stats import to_json
from guess_tui.session.moving import Export
from guess_tui.session.state import State
from tests.helpers import NEW_YEAR, notices_of
from tests.released.test_promises import holds

HERE = Path(__file__).parent
COPY = HERE / "fourth-release-copy.json"
THEN = json.loads((HERE / "fourth-release.json").read_bytes())


@pytest.fixture(params=["database", "export"])
def state(request, run, store, home):
    if request.param == "database":
        home.mkdir()
        shutil.copy(HERE / "fourth-release.db", home / "games.db")
    else:
        assert run("stats", "--import", COPY).status == 0
    return State(store, today=lambda: NEW_YEAR)


def open_day(state, mode, day):
    request = catalogue.SERIES[mode].request._replace(date=day, shows_last_try=True)
    return state.open(request)


def test_the_statistics_and_the_calendar_are_the_same(state):
    assert holds(json.loads(json.dumps(to_json(state.stats_by_mode()))), THEN["statistics"])
    for mode, standings in THEN["calendar"].items():
        days = [state.calendar().status(mode, NEW_YEAR - timedelta(ago)) for ago in range(10)]
        assert [standing.name.lower() for standing in days] == standings
    assert notices_of(state.store) == []


def test_every_game_opens_as_it_was_left_and_in_its_order(state):
    assert [row["key"] for row in state.store.rows()] == list(THEN["games"])
    for key, then in THEN["games"].items():
        game = state.saver.find(key)
        assert [list(game.moves), game.over, game.won] == then, key
    assert state.resume().game.moves == (50,)


def test_a_day_that_was_lost_here_and_solved_there_opens_as_solved(state):
    day = date(2026, 12, 29)
    assert open_day(state, "daily", day).game.moves == (50, 75, 88, 81, 84, 82)
    assert open_day(state, "market-day", day).game.moves == (6, 3, 5, 4)


def test_a_market_lost_on_an_unaffordable_guess_is_still_lost(state):
    current = open_day(state, "market-day", NEW_YEAR)
    assert (current.game.moves, current.game.over, current.game.won) == ((1, 2, 3), True, False)
    assert state.calendar().status("market-day", NEW_YEAR) is DayStatus.LOST
    state.start_next_round(current)
    assert (current.game.attempt, current.game.moves) == (2, ())


@pytest.mark.parametrize("place", [1, 2], ids=["a day's", "a level"])
def test_such_a_market_can_be_reviewed(state, run, place):
    game = state.recent_games()[place - 1]
    assert (game.mode.startswith("market"), game.won, len(state.review(game))) == (True, False, 3)
    status, out, err = run("stats", "--review", place)
    assert (status, err) == (0, "")
    assert ("Market" in out, "lost" in out) == (True, True), out


def test_it_exports_the_same_games_and_importing_them_changes_nothing(state, run):
    exported = json.loads(Export(state.saver).content)
    assert exported["games"] == json.loads(COPY.read_bytes())["games"]
    before = state.store.rows()
    status, out, _ = run("stats", "--import", COPY)
    assert (status, "20 games were already here" in out) == (0, True)
    assert state.store.rows() == before
