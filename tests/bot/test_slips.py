"""What a beginner reads after each common slip."""

import re
from pathlib import Path

import pytest

from tests.bot.slips import CANNOT_PLAY, LOSE, is_told_truly
from tests.bot.sources import EGGS, HALVE, HALVING, TOLL, bot

FEW = "--range", "1-10"
WHOLE_GAME = """\
import random
answer = random.randint(1, 100)
while (guess := int(input("Your number: "))) != answer:
    print("Higher" if guess < answer else "Lower")
"""


@pytest.mark.parametrize("slip", CANNOT_PLAY, ids=lambda slip: slip[0])
def test_a_file_that_cannot_play(judge, slip):
    status, out, err = judge(slip[0], "--json")
    assert (status, out) == (2, "")
    assert is_told_truly(slip, err.splitlines()), err


@pytest.mark.slow
@pytest.mark.parametrize("slip", LOSE, ids=lambda slip: slip[0])
def test_a_slip_in_play_is_told_once_with_its_line(judge, slip):
    status, out, err = judge(slip[0], *FEW)
    assert (status, err, out.count("bot.py, line")) == (1, "", 1)
    assert is_told_truly(slip, out.splitlines()), out


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("", "no function called guess.\nWrite one"),
        ("def Guess(low): pass", "It has Guess."),
        (WHOLE_GAME, "a whole game that asks a person"),
        (f'Python 3.12.4 (main) on linux\nType "help" for more.\n{HALVING}', "a saved shell"),
    ],
)
def test_a_file_that_is_no_bot(judge, source, said):
    status, _, err = judge(source)
    assert (status, said in err) == (2, True)


def test_the_choices_are_those_of_the_game(judge):
    assert "left and eggs." in judge(bot("pass", facts="doubtful"), "teaser", "eggs").err
    assert "left and doubtful." in judge(bot("pass", facts="eggs"), "teaser", "fibber").err


@pytest.mark.parametrize(
    "using", ["import random\nrandom.randint(1, 2)", "from random import randint"]
)
def test_a_file_that_hides_one_of_pythons_is_named(judge, write, using):
    write("print('my dice lesson')", "random.py")
    assert "random.py hides Python's module random. Rename" in judge(f"{using}\n{HALVING}").out


def test_a_slip_in_another_file_is_told_with_that_file(judge, write):
    source = "import helper\n" + bot("return helper.half(high)")
    write("def half(n):\n    return len(n)", "helper.py")
    assert is_told_truly(
        (Path("helper.py").read_text(), 2, "len works"), judge(source).out.splitlines()
    )
    write("def half(n)\n    return n", "helper.py")
    assert judge(source).err.startswith("helper.py, line 1: Python cannot read")


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (bot("return low", HALVE), "line 3: This never runs: the return on line 2"),
        (
            HALVING + bot("return low"),
            "line 1: The game never calls this guess. It calls the one on line 3",
        ),
        (
            bot("return low") + HALVING,
            "line 1: The game never calls this guess. It calls the one on line 3",
        ),
    ],
)
def test_code_that_never_runs_is_pointed_out(judge, source, said):
    assert said in judge(source, *FEW).out


@pytest.mark.slow
@pytest.mark.parametrize(
    "slip",
    [
        (bot("while low < high:", "    middle = low"), 2, "nothing in it changes low or high"),
        (bot("while low < high:", "    low += 0"), 2, "still running"),
        (bot("for n in range(10 ** 12): pass"), 2, ""),
        (TOLL.replace("@cache", "#").replace("def guess", "@cache\ndef guess"), 7, "coins calls"),
        (bot("while True:", "    try: input()", "    except: pass"), 3, "remove input()"),
    ],
    ids=range(5),
)
def test_a_slow_bot_is_told_only_what_its_code_shows(judge, monkeypatch, slip):
    monkeypatch.setattr("guess_tui.bot.judge.MAX_STOPS", 1)
    shown = judge(slip[0], "--step", "6").out
    assert is_told_truly(slip, shown.splitlines()), shown


@pytest.mark.slow
@pytest.mark.parametrize("way_out", ["break", "return low", "raise ValueError"])
def test_a_loop_with_a_way_out_is_not_said_to_have_none(judge, monkeypatch, way_out):
    monkeypatch.setattr("guess_tui.bot.judge.MAX_STOPS", 1)
    source = bot("while True:", f"    if low > high: {way_out}")
    shown = judge(source, "--step", "6").out
    assert is_told_truly((source, 2, "still running"), shown.splitlines()), shown


def test_each_fault_has_its_own_secrets(judge):
    shown = judge(bot("if high < 5: return 1 // 0", "if low > 5: return", "return 5"), *FEW).out
    assert shown.index("line 2") < shown.index("the secrets 1 to 4.") < shown.index("line 3")
    assert shown.endswith("That lost 5 games, with the secrets 6 to 10.\n")


def test_only_the_first_few_faults_are_told(judge):
    lines = [f"if (low, high) == ({n}, {n}): return" for n in range(1, 101)]
    shown = judge(bot(*lines, HALVE)).out
    assert (shown.count("That lost"), "There are 37 problems" in shown) == (5, True)


def test_a_return_that_is_too_far_in_is_not_told_to_go(judge):
    shown = judge(bot("if low == high:", "    return low", "    return high - 1")).out
    assert ("starts under the if" in shown, "Keep only" in shown) == (True, False)


def test_a_guess_inside_the_first_is_said_never_to_play(judge):
    shown = judge(bot("def guess(low, high):", "    return low")).out
    assert "line 2: The game never calls this guess. It calls the one on line 1." in shown


@pytest.mark.parametrize("step", [1, 4])
def test_a_run_that_crashes_does_not_do_a_step(judge, step):
    assert judge(bot("return low"), "--step", step).status == 0
    crashed = judge(bot("return (low + high) / 2"), "--step", step)
    assert (crashed.status, "is done" in crashed.out) == (1, False)


@pytest.mark.parametrize(
    "calculation",
    ["low + (high - low) // 2 + 1", "round((high - low) / 2)", "low + high // 2", "high // 2"],
)
def test_a_refused_guess_is_told_with_a_call_that_the_bot_really_made(figures, calculation):
    lost = figures(bot(f"return {calculation}"), "--range", "1-30")["lost"]
    refused = [game for game in lost if "bot.py, line 2" in game["why"]]
    assert refused
    for game in refused:
        call = re.search(r"guess\(low=(\d+), high=(\d+)\) returned (\d+)\. (.*)", game["why"])
        low, high, returned = map(int, call.groups()[:3])
        assert eval(calculation, {"low": low, "high": high}) == returned
        assert low <= game["secret"] <= high
        where = f"is from {low} to {high}" if low < high else f"can only be {low}"
        assert call[4] == f"The secret {where}."  # and no change is suggested


def test_a_game_lost_after_an_impossible_guess_shows_that_call(judge):
    shown = judge(bot("return 5 - left", facts="left"), *FEW).out
    assert "It ran out of lives.\nThat lost" in shown  # 1, 2, 3 and 4 were all possible
    shown = judge(bot("return left", facts="left"), *FEW).out
    assert "lives.\nguess(left=3) returned 3. The secret is from 5 to 10.\n" in shown


def test_the_recursion_limit_is_named(judge):
    assert "limit of 1,000 calls" in judge(bot("return guess(low, high)"), "--range", "1-2").out


@pytest.mark.parametrize(
    ("step", "source", "said"),
    [
        (1, bot("return low"), "Look at a game that it lost."),
        (1, HALVING, "no lost game to look at"),
        (4, HALVING, "while it still had lives"),
        (4, bot("return low"), "used all of its lives"),
        (4, EGGS, "no lost game to look at"),
    ],
    ids=range(5),
)
def test_the_closing_words_fit_the_run(judge, step, source, said):
    shown = " ".join(judge(source, "--step", step).out.split())
    assert said in shown.partition(f"Step {step} is done.")[2]


@pytest.mark.parametrize(("first", "nearest"), [(15, 14), (5, 9)])
def test_the_safe_guess_that_is_named_is_the_nearest_to_the_bots(judge, first, nearest):
    opening = f"if left == 14: return {first}"
    source = EGGS.replace("    if eggs", f"    {opening}\n    if eggs")
    shown = judge(source, "--step", "5").out
    assert re.search(rf"^\D*{nearest}\b.*= 14\b", shown, re.MULTILINE), shown
