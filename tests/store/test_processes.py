"""Saving, with real processes that are killed or that race each other."""

import random
import re
import subprocess
import sys
import time

import pytest

from guess_tui.session.state import State
from guess_tui.store.sqlite import SQLiteStore
from tests.helpers import notices_of


def start(*words):
    pipe = subprocess.PIPE
    command = [sys.executable, "-u", "-m", "guess_tui", *words]
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True)


@pytest.mark.slow
def test_killed_50_times_at_random_no_move_that_was_shown_is_lost(home):
    chance, cut_short = random.Random(1), 0
    for attempt in range(50):
        with start(
            "guess", "--range", "1-1000000000", "--lives", "99", "--seed", str(attempt)
        ) as game:
            game.stdout.readline()  # it has started; the first one has no database yet
            game.stdin.write("".join(f"{guess}\n" for guess in range(1, 99)))
            game.stdin.flush()
            time.sleep(chance.uniform(0, 0.05))
            game.kill()
            shown = [int(guess) for guess in re.findall(r"(\d+) is too low", game.stdout.read())]
        store = SQLiteStore(home)
        resumed = State(store).resume()
        soundness = store.read(lambda db: db.execute("PRAGMA integrity_check").fetchone())
        assert soundness in (None, ("ok",))
        assert notices_of(store) == []
        if shown:
            assert (resumed.game.seed, resumed.game.guesses[: len(shown)]) == (str(attempt), shown)
        cut_short += 0 < len(shown) < 98
    assert cut_short  # or the kills proved nothing


def test_eight_processes_starting_with_no_database_have_every_game_counted(store):
    games = [start("guess", "--range", "1-2", "--lives", "1") for _ in range(8)]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write("1\ny\n" * 10)
        game.stdin.flush()
    assert [game.communicate()[1] for game in games] == [""] * 8
    assert State(store).stats_by_mode()["custom"].played == 80


def test_of_two_that_continue_one_game_the_later_is_told(run, store):
    run("guess", "--difficulty", "easy", "--seed", "42", typed="50\n")
    with start("resume") as later:
        later.stdout.readline()
        run("resume", typed="70\n")
        shown, _ = later.communicate("60\n61\n")
    assert "continued in another window" in shown
    assert State(store).resume().game.moves == (50, 70, 61)
