"""The two programs that a beginner reads first."""

import ast
import io
import runpy
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
EXAMPLES = PROJECT / "docs/examples"


@pytest.fixture
def play(monkeypatch, capsys):
    def play(name, *answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in answers)))
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        return capsys.readouterr().out

    monkeypatch.chdir(PROJECT / "magic_lists")
    monkeypatch.setattr("random.randint", lambda low, high: 37)
    return play


@pytest.mark.parametrize("name", ["magic_lists.py", "guess_my_number.py"])
def test_they_are_short_and_stand_alone(name):
    source = (EXAMPLES / name).read_text()
    imports = (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Import | ast.ImportFrom))
    assert {getattr(n, "module", n.names[0].name) for n in imports} <= sys.stdlib_module_names
    assert len(source.splitlines()) <= 60


def test_the_trick_names_every_number(play):
    for number in range(1, 32):
        answers = ("y" if digit == "1" else "n" for digit in f"{number:05b}")
        assert f"Your number is {number}\n" in play("magic_lists.py", *answers, "n")


def test_the_trick_asks_again_refuses_0_and_plays_again(play):
    shown = play("magic_lists.py", "maybe", *"nnnnn", "y", *"ynnyy", "n")
    assert "  16  17  18  19\n  20  21  22  23\n  24  25  26  27\n  28  29  30  31\n" in shown
    assert shown.index("type y or n") < shown.index("Error") < shown.index("Your number is 19")


def test_the_trick_in_the_wrong_folder(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "magicList1.txt is not in this folder" in play("magic_lists.py")


def test_guessing_is_won_with_slips_that_cost_nothing(play):
    shown = play("guess_my_number.py", "medium", "Hard", 50, "abc", 101, 25, 37)
    for phrase in ("easy or hard.", "50 is too high", "25 is too low", "You won", "used: 3 of 5"):
        assert phrase in shown


def test_guessing_is_lost(play):
    shown = play("guess_my_number.py", "easy", *range(1, 11))
    assert shown.endswith("You lost.\nThe number was 37\nLives used: 10 of 10\n")
