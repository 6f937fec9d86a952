import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from guess_tui.store import schema
from tests.helpers import begin_daily, notices_of, state_with


@pytest.fixture(autouse=True)
def _version_1(home):
    """A file as the first release wrote it. Never make it anew: add one for each new version."""
    home.mkdir()
    shutil.copy(Path(__file__).with_name("version-1.db"), home / "games.db")


def check_that_it_opens_whole(store):
    state = state_with(store=store)
    stats = state.stats_by_mode()
    counts = {name: (of.played, of.won, of.unfinished) for name, of in stats.items()}
    assert counts == {
        "easy": (6, 6, 0),
        "hard": (1, 0, 0),
        "expert": (0, 0, 1),
        "custom": (0, 0, 1),
        "daily": (1, 1, 0),
        **dict.fromkeys(("magic", "liar", "reverse"), (1, 1, 0)),
        "magician": (1, 0, 0),
    }
    game = state.resume().game
    assert (game.secret, game.moves, game.budget_left, game.seeded) == (
        30,
        (50, "hint", 25),
        7,
        True,
    )
    assert begin_daily(state).game.guesses == [50, 75, 88, 81, 87]
    assert (state.settings.theme, state.settings.shows_possible_numbers, notices_of(store)) == (
        "light",
        False,
        [],
    )


def test_version_1_opens_whole(store):
    check_that_it_opens_whole(store)


def test_a_later_migration_is_applied_and_keeps_everything(store, monkeypatch):
    later = [*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",)]
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    check_that_it_opens_whole(store)
    with closing(sqlite3.connect(store.path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(later),)
        assert connection.execute("SELECT note FROM games").fetchone() == (None,)
