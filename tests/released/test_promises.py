"""The two promises, against files that each release wrote. Never make these anew."""

import json
import shlex
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from guess_tui.cli.parser import parse
from guess_tui.games import catalogue
from guess_tui.plain.stats import to_json
from guess_tui.session.state import State
from tests.helpers import NEW_YEAR, best_play, notices_of

HERE = Path(__file__).parent


@pytest.mark.slow
def test_every_seed_and_date_gives_the_puzzle_and_the_answers_that_it_gave():
    for line in (HERE / "puzzles.jsonl").read_text(encoding="utf-8").splitlines():
        day, command, setup, budget, guesses = json.loads(line)
        state = State(today=lambda day=day: date.fromisoformat(day), draw_seed=lambda: "any")
        game = state.open(parse(shlex.split(command), state.today()).request).game
        assert setup.items() <= json.loads(json.dumps(game.setup)).items(), line
        assert (game.rules.budget, best_play(game).guesses) == (budget, guesses), line


@pytest.fixture
def state(store, home):
    home.mkdir()
    shutil.copy(HERE / "second-release.db", home / "games.db")
    return State(store, today=lambda: NEW_YEAR)


def holds(whole, part):
    """Later releases may add keys."""
    if isinstance(part, dict):
        return all(holds(whole[key], value) for key, value in part.items())
    return whole == part


def test_its_statistics_and_settings_are_the_same(state):
    then = json.loads((HERE / "second-release.json").read_bytes())
    assert holds(json.loads(json.dumps(to_json(state.stats_by_mode()))), then)
    assert (state.settings.theme, state.settings.custom_range.high) == ("light", 500)
    assert (state.resume().game.moves, notices_of(state.store)) == ((9,), [])


@pytest.mark.parametrize("file", ["third-release.db", "third-release-copy.json"])
def test_the_days_of_the_third_release_open_whole(run, store, home, file):
    if file.endswith(".db"):
        home.mkdir()
        shutil.copy(HERE / file, home / "games.db")
    else:
        assert run("stats", "--import", HERE / file).status == 0
    state = State(store, today=lambda: NEW_YEAR)
    then = json.loads((HERE / "third-release.json").read_bytes())
    assert holds(json.loads(json.dumps(to_json(state.stats_by_mode()))), then["statistics"])
    for mode, standings in then["calendar"].items():
        days = (state.calendar().status(mode, NEW_YEAR - timedelta(ago)) for ago in range(10))
        assert [standing.name.lower() for standing in days] == standings
    games = {row["key"]: store.find(row["key"], catalogue.restore) for row in store.rows()}
    assert {key: [list(it.moves), it.over, it.won] for key, it in games.items()} == then["games"]


def test_every_one_of_its_games_opens(state):
    rows = state.store.read(lambda db: db.execute("SELECT key, moves, won FROM games").fetchall())
    assert len(rows) == 56
    for key, moves, won in rows:
        game = state.store.find(key, catalogue.restore)
        assert (json.dumps(game.moves), game.summary.won) == (moves, won), key
