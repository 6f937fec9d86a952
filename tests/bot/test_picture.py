"""What a terminal shows."""

import re

import pytest

from guess_tui.cli import bot as command
from tests.bot.sources import HALVING, bot
from tests.terminal.conftest import start  # noqa: F401 (a fixture)


@pytest.fixture
def picture(judge, monkeypatch):
    monkeypatch.setattr(command, "can_draw", lambda stream: True)

    def picture(source, *words, columns=80):
        monkeypatch.setenv("COLUMNS", str(columns))
        return judge(source, *words).out

    return picture


@pytest.mark.parametrize("columns", [30, 40, 80])
@pytest.mark.parametrize("game", ["--lives 5", "--range 999950-1000005", "teaser gaps --level 3"])
def test_every_secret_has_its_mark_without_colour(picture, figures, game, columns):
    shown, found = picture(HALVING, *game.split(), columns=columns), figures(HALVING, *game.split())
    wins = [int(guesses) for guesses in re.findall(r"\d ✓(\d+)", shown)]
    assert re.findall(r"(\d+) ✗", shown) == [str(lost["secret"]) for lost in found["lost"]]
    assert (len(wins), max(wins)) == (found["won"], found["most_guesses"])
    assert max(map(len, shown.splitlines())) <= columns


def test_a_wide_range_is_drawn_in_tenths(picture):
    bars = re.findall(r"(█*)(░*)  (\d+) of", picture(bot("return low"), "--range", "1-200"))
    assert bars == [("█" * 16, "░" * 24, "8"), *[("", "░" * 40, "0")] * 9]


def test_the_learners_text_is_no_markup(picture):
    assert "[/] [red] :egg: \\x1b" in picture(bot("print('[/] [red] :egg: \\x1b')"))


@pytest.mark.parametrize("words", [(), ("--plain",)])
def test_a_long_run_shows_progress(judge, monkeypatch, words):
    monkeypatch.setattr(command, "can_draw", lambda stream: True)
    monkeypatch.setattr(command, "SECONDS_PER_NEW_LINE" if words else "SECONDS_PER_REWRITE", 0)
    told = judge(HALVING, *words).err
    assert "Judged 50 of 100 secrets." in told
    assert ("\r" in told) != ("\n" in told)


@pytest.mark.parametrize(
    ("words", "environment", "has_board"),
    [
        ((), {}, True),
        (("--plain",), {}, False),
        ((), {"TERM": "dumb"}, False),
        ((), {"PYTHONIOENCODING": "ascii"}, False),
    ],
)
def test_in_a_real_terminal(start, write, words, environment, has_board):  # noqa: F811
    terminal = start("bot", write(HALVING), *words, **environment)
    assert terminal.status() == 0
    assert ("Wins 100 of 100" in terminal.text, "50 ✓1" in terminal.text) == (True, has_board)
