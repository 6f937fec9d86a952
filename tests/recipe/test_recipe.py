"""What docs/adding.md says is true: its level and its teaser work, exactly as they are printed."""

import json
import os
import re
import subprocess
import sys

import pytest

from guess_tui.session import languages
from guess_tui.tui.widgets.key_bar import described_keys
from tests.recipe.project import (
    MANUAL,
    PROJECT,
    TEASERS,
    TOLL_EGGS,
    insert,
    snippet,
    with_the_manuals_level,
    with_the_manuals_teaser,
    with_toll_eggs,
)
from tests.recipe.tolleggs import TollEggs
from tests.tui.player import playing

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


def assert_tests_pass(copy, *arguments):
    options = ("-p", "no:cacheprovider", "--basetemp", copy.parent / "runs")
    done = python("pytest", *arguments, *options, PYTHONPATH=str(copy / "app"))
    assert done.returncode == 0, done.stdout


def play(copy, *words, typed="", home="here"):
    folders = {"PYTHONPATH": str(copy / "app"), "GUESS_TUI_HOME": str(copy.parent / home)}
    return python("guess_tui", *words, typed=typed, **folders).stdout


def keys_in_the_manual(menu):
    """Return the letters that the manual calls taken in a menu, by language."""
    cells = re.search(rf"^\| {menu} \|(.+)\|(.+)\|$", MANUAL, re.MULTILINE).groups()
    english, spanish = (set(re.findall(r"`(\w)`", cell)) for cell in cells)
    return {"en": english, "es": spanish}


@pytest.mark.parametrize(
    ("menu", "command", "example"),
    [("levels", "guess", "A level"), ("teasers", "teaser", "1. Write its file")],
)
async def test_the_manual_lists_the_keys_that_are_taken(menu, command, example):
    taken = {}
    async with playing(command=command) as player:
        for code in languages.codes():
            languages.use(code)
            own, general = described_keys(player.app.page)
            taken[code] = {key.key_display for key in own + general if len(key.key_display) == 1}
    assert keys_in_the_manual(menu) == taken
    examples_key = re.search(r'key="(\w)"', snippet(example))[1]
    assert not any(examples_key in keys for keys in taken.values())


@pytest.mark.slow
def test_the_manuals_level_is_offered_played_saved_and_counted(tmp_path):
    assert_tests_pass(with_the_manuals_level(tmp_path / "copy"), "tests/recipe/medium_level.py")


@pytest.mark.slow
def test_the_manuals_teaser_passes_the_contract_tests_and_plays_as_described(tmp_path):
    copy = with_the_manuals_teaser(tmp_path / "copy")
    assert_tests_pass(copy, "tests/games/test_contract.py", "-k", "uneven")
    level_1 = ("teaser", "uneven", "--level", "1")
    assert "Lives used: 3 of 3" in play(copy, *level_1, typed="2\n4\n5\n")
    assert "You won" in play(copy, *level_1, typed="2\n4\n5\n")
    assert "You can no longer win" in play(copy, *level_1, typed="3\n?\n")


def test_a_teaser_that_builds_on_eggs_inherits_none_of_its_shortcuts():
    assert [TollEggs.at_level(level).budget for level in (1, 2, 3)] == [12, 26, 59]


@pytest.mark.slow
def test_a_teaser_that_builds_on_eggs_passes_the_contract_tests(tmp_path):
    copy = with_toll_eggs(tmp_path / "copy")
    assert_tests_pass(copy, "tests/games/test_contract.py", "-k", "tolleggs")


@pytest.mark.slow
def test_one_line_gives_a_teaser_a_puzzle_of_the_day(tmp_path):
    copy = with_the_manuals_teaser(tmp_path / "copy")
    insert(copy / TEASERS / "uneven.py", snippet("A puzzle of the day"), before="\n    def cost")
    # The solution is found by following hints in another home, since a hint would mark the win.
    today = ("teaser", "uneven", "--date", "today")
    guesses = []
    while hint := re.search(r"Hint: try (\d+)", play(copy, *today, typed="?\n", home="hints")):
        guesses.append(hint[1])
        play(copy, *today, typed=f"{hint[1]}\n", home="hints")
    assert "You won!" in play(copy, *today, typed="\n".join(guesses))
    play(copy, "stats", "--export", tmp_path / "copy.json")
    play(copy, "stats", "--import", tmp_path / "copy.json", home="there")
    assert "Uneven solved" in play(copy, "calendar", home="there")
    statistics = json.loads(play(copy, "stats", "--json", home="there"))
    assert statistics["todays_uneven"]["current_streak"] == 1


@pytest.mark.slow
def test_mypy_accepts_the_manuals_teaser_and_names_what_another_leaves_out(tmp_path):
    forgetful = tmp_path / "forgetful.py"
    forgetful.write_text(FORGETFUL)
    uneven = tmp_path / "uneven.py"
    uneven.write_text(snippet("1. Write its file"))
    options = ("--cache-dir", tmp_path / "cache")
    done = python("mypy", *options, forgetful, uneven, TOLL_EGGS, MYPYPATH="app")
    [complaint] = [line for line in done.stdout.splitlines() if ": error:" in line]
    assert 'Cannot instantiate abstract class "Forgetful"' in complaint
    assert all(name in complaint for name in ('"PICTURE"', '"rule"'))
