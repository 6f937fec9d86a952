"""What a beginner reads after each common slip."""

import pytest

from tests.bot.sources import HALVE, HALVING, bot

FEW = "--range", "1-10"


@pytest.mark.parametrize(
    ("source", "line", "advice"),
    [
        ("def guess(low, high)\n    return low", 1, "Put a colon"),
        ("def guess(low, high):\nreturn low", 2, "four spaces further in"),
        ("def guess:\n    return 1", 1, "def guess(low, high):"),
        ("guess(low, high):\n    return low", 1, "def guess(low, high):"),
        (">>> " + HALVING, 1, "Leave out the >>>"),
        (bot("n = low") + "return n", 3, "inside the function"),
        (bot("n = low", "  return n"), 3, "Line it up"),
        (bot("n = low") + "\treturn n", 3, "spaces only"),
        (bot("return (low + high // 2"), 2, "Each bracket"),
        (bot("Return low"), 2, "small letter"),
        (bot("if low = high: return low"), 2, "write =="),
        (bot("if low => 2: return low"), 2, "with the = last"),
        (bot("if low: pass", "else if high: pass"), 3, "elif in place"),
        (bot("if low: pass", "else high > 1: pass"), 3, "else takes no test"),
        (bot("return (low + high) ÷ 2"), 2, "plain keys"),
        (bot(r"return (low + high) \\ 2"), 2, "leans the other way"),
        (bot("print low"), 2, "print(low)"),
        (bot("print('low)"), 2, "quotation mark"),
        (bot("return 2 x low"), 2, "missing or extra sign"),
        (HALVING + "guess = 50", 1, "cannot reach"),
        (bot(HALVE, facts="lo, high"), 1, "Did you mean low?"),
        (bot(HALVE, facts="secret"), 1, "Choose from low, high, numbers and left."),
        (bot(HALVE, facts="*facts"), 1, "asks for *facts"),
    ],
)
def test_a_file_that_cannot_play(judge, source, line, advice):
    status, out, err = judge(source, "--json")
    assert (status, out, err.startswith(f"bot.py, line {line}: ")) == (2, "", True)
    assert f"\n    {source.splitlines()[line - 1].strip()}\n" in err
    assert advice in err


def test_no_function_called_guess(judge):
    assert "no function called guess" in judge("").err
    assert judge("def Guess(low): pass").status == 2
    assert "It has Guess." in judge("def Guess(low): pass").err


def test_the_choices_are_those_of_the_game(judge):
    assert "left and eggs." in judge(bot("pass", facts="doubtful"), "teaser", "eggs").err
    assert "left and doubtful." in judge(bot("pass", facts="eggs"), "teaser", "fibber").err


@pytest.mark.parametrize(
    ("source", "line", "phrases"),
    [
        (bot("return (low + high) / 2"), 2, ["5.5 is not a whole number", "//"]),
        (bot("return high + high // 2"), 2, ["15 is out of range", "sum in brackets"]),
        (bot("if low == 1:", "    return 0", "return low"), 3, ["0 is out of range"]),
        (bot("return 5"), 2, ["guessed 5 again"]),
        (bot("return 10 ** 5000"), 2, ["Its guess is out of range"]),
        (bot("return float('nan')"), 2, ["Its guess is out of range"]),
        (bot("print(low)"), 2, ["gave back nothing", "print only shows"]),
        (bot("return 'low'"), 2, ["quotation marks"]),
        (bot("return low < high"), 2, ["True or False"]),
        (bot("return guess"), 2, ["gave back a function"]),
        (bot("return hihg"), 2, ["name hihg", "Did you mean high?"]),
        (bot("return randint(low, high)"), 2, ["from random import randint"]),
        (bot("Return (low + high) // 2"), 2, ["small letters: return"]),
        (bot("return low + 10"), 2, ["11 is out of range", "Never guess above high"]),
        (bot("return random.randint(low, high)"), 2, ["import random"]),
        (bot("return left"), 2, ["brackets of def guess"]),
        (bot("return secret"), 2, ["never told the secret"]),
        (bot("return int(input())"), 2, ["leave out input()"]),
        (bot("exit()"), 2, ["Leave out exit()"]),
        (bot("return guess(low, high)"), 2, ["calls itself"]),
        (bot("return low // 0"), 2, ["ZeroDivisionError", "divided by 0"]),
        (bot("return 2(low)"), 2, ["put * between"]),
        (bot("print('low is ' + low)"), 2, ["do not mix"]),
        (bot("return numbers[len(numbers) / 2]", facts="numbers"), 2, ["// gives a whole"]),
        (bot("return numbers[len(numbers)]", facts="numbers"), 2, ["no such place"]),
        ("import functools\n" + bot("functools.cache(len)([low])"), 3, ["cannot remember a list"]),
        ("n = 0\n" + bot("n += 1"), 3, ["global"]),
        ("import random\n" + bot("return random.randrange(low, low)"), 3, ["nothing to choose"]),
        ("import maths\n" + HALVING, 1, ["spelling of what you import"]),
        (HALVING + "print(guess(1))", 3, ["as many values"]),
        ("def half(n):\n    return n.half\n" + bot("return half(low)"), 2, ["after the dot"]),
    ],
)
def test_a_slip_in_play_is_told_once_with_its_line(judge, source, line, phrases):
    status, out, err = judge(source, *FEW)
    assert status == 1
    assert [out.count(text) for text in (f"bot.py, line {line}: ", *phrases)] == [1] * (
        len(phrases) + 1
    )
    assert f"\n    {source.splitlines()[line - 1].strip()}\n" in out
    assert not any(word in out + err for word in ("Traceback", "guess_tui", "Warning"))


def test_each_fault_has_its_own_secrets(judge):
    shown = judge(bot("if high < 5: return 1 // 0", "if low > 5: return", "return 5"), *FEW).out
    assert shown.index("line 2") < shown.index("4 secrets: 1 to 4.") < shown.index("line 3")
    assert shown.endswith("That lost 5 secrets: 6 to 10.\n")


def test_only_the_first_few_faults_are_told(judge):
    lines = [f"if (low, high) == ({n}, {n}): return" for n in range(1, 101)]
    shown = judge(bot(*lines, HALVE)).out
    assert (shown.count("That lost"), "there are 37 faults" in shown) == (5, True)
