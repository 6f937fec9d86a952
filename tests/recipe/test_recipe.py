"""A teaser is one file and one line, and what it leaves out is caught before anyone plays it."""

import json
import os
import subprocess
import sys
from datetime import date

import pytest

from guess_tui.engine.search import Search
from guess_tui.games.teasers.toll import Toll
from tests.helpers import best_play
from tests.recipe.project import IMPORT, LINE, PROJECT, TEASER, with_the_new_teaser
from tests.recipe.tolleggs import TollEggs

FORGETFUL = """
from guess_tui.engine.search import Search
from guess_tui.games.teasers.shared.words import TeaserWords

class Forgetful(TeaserWords):
    pass

def words(game: Search) -> TeaserWords:
    return Forgetful(game)
"""


def python(*words, typed="", **environment):
    command = [sys.executable, "-m", *map(str, words)]
    options = {"cwd": PROJECT, "env": os.environ | environment, "text": True, "input": typed}
    return subprocess.run(command, capture_output=True, **options)


def test_it_inherits_no_shortcut_from_eggs():
    assert [TollEggs.at_level(level).budget for level in (1, 2, 3)] == [12, 26, 59]


@pytest.mark.slow
def test_it_gets_the_contract_tests_unasked_and_passes_them(tmp_path):
    source = with_the_new_teaser(tmp_path / "copy") / "app"
    contract = ("tests/games/test_contract.py", "-k", "tolleggs", "-p", "no:cacheprovider")
    done = python("pytest", *contract, "--basetemp", tmp_path / "runs", PYTHONPATH=str(source))
    assert done.returncode == 0, done.stdout


@pytest.mark.slow
def test_one_line_gives_a_teaser_a_puzzle_of_the_day(tmp_path):
    source = with_the_new_teaser(tmp_path / "copy") / "app"
    toll, item = source / "guess_tui/games/teasers/toll.py", "    ITEM = MenuOption("
    toll.write_text(toll.read_text("utf-8").replace(item, f"    HAS_DAYS = True\n{item}"), "utf-8")

    def game(*words, typed="", home="here"):
        folders = {"PYTHONPATH": str(source), "GUESS_TUI_HOME": str(tmp_path / home)}
        return python("guess_tui", *words, typed=typed, **folders).stdout

    guesses = best_play(Search(Toll.of_day(date.today()), "")).guesses
    assert "You won" in game(
        "teaser", "toll", "--date", "today", typed="\n".join(map(str, guesses))
    )
    game("stats", "--export", tmp_path / "copy.json")
    game("stats", "--import", tmp_path / "copy.json", home="there")
    assert "Toll solved" in game("calendar", home="there")
    assert json.loads(game("stats", "--json", home="there"))["todays_toll"]["current_streak"] == 1


@pytest.mark.slow
def test_mypy_names_every_sentence_that_a_teaser_leaves_out(tmp_path):
    (tmp_path / "forgetful.py").write_text(FORGETFUL)
    options = ("--cache-dir", tmp_path / "cache")
    done = python("mypy", *options, tmp_path / "forgetful.py", TEASER, MYPYPATH="app")
    [complaint] = [line for line in done.stdout.splitlines() if ": error:" in line]
    assert "Cannot instantiate abstract class" in complaint
    assert all(name in complaint for name in ('"LESSON"', '"why"'))


@pytest.mark.parametrize("part", [TEASER.read_text(encoding="utf-8"), IMPORT, LINE], ids="abc")
def test_the_manual_quotes_it(part):
    assert part in (PROJECT / "docs/adding.md").read_text(encoding="utf-8")
