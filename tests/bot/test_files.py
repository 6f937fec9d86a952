"""The learner's file: writing the starter, and reading whatever they save."""

from pathlib import Path

import pytest

from tests.bot.sources import HALVE, HALVING, bot

FEW = "--range", "1-5"
ACCENTED = "# café\n" + HALVING


def test_the_starter_plays_badly_and_replaces_nothing(run, write):
    assert 'guess-tui bot "my bot.py"' in run("bot", "my bot.py", "--new").out
    assert "Wins 7 of 100" in run("bot", "my bot.py").out
    status, _, err = run("bot", write("mine"), "--new")
    assert (status, "already exists" in err, Path("bot.py").read_text()) == (1, True, "mine")


def test_a_name_whose_quotation_marks_were_forgotten_writes_nothing(run, write):
    status, _, err = run("bot", "my", "bot.py", "--new")
    assert (status, "quotation marks" in err, Path("my").exists()) == (2, True, False)


@pytest.mark.parametrize("name", ["my bot.py", "json.py", "guess.py", "1st-try.txt", "bot", "é.py"])
def test_any_name_will_do(run, write, name):
    assert run("bot", write(HALVING, name), *FEW).status == 0


@pytest.mark.parametrize(
    "content",
    [
        ACCENTED.encode("utf-8-sig"),
        ACCENTED.replace("\n", "\r\n").encode(),
        ACCENTED.replace("\n", "\r").encode(),
        f"# coding: latin-1\n{ACCENTED}".encode("latin-1"),
        HALVING + "if __name__ == '__main__':\n    input()",
        "from functools import cache\n@cache\n" + HALVING,
        "guess = lambda low, high: (low + high) // 2",
        "import dataclasses\n@dataclasses.dataclass\nclass A:\n    n: 'int'\n" + HALVING,
    ],
    ids=range(8),
)
def test_it_is_read_as_python_reads_it(judge, content):
    assert judge(content, *FEW).status == 0


def test_it_can_import_its_neighbours(judge, write):
    write(HALVING, "helper.py")
    assert judge("import helper\n" + bot("return helper.guess(low, high)"), *FEW).status == 0
    assert not Path("__pycache__").exists()


@pytest.mark.parametrize("file", ["numbers.py", "inspect.py", "pickle.py", "threading/__init__.py"])
def test_its_neighbour_may_have_the_name_of_a_module_that_the_judge_uses(judge, write, file):
    Path(file).parent.mkdir(exist_ok=True)
    write("def middle(a, b):\n    return (a + b) // 2", file)
    module = Path(file).parts[0].removesuffix(".py")
    source = f"from {module} import middle\n" + bot("return middle(low, high)")
    assert judge(source, *FEW).status == 0


def test_a_neighbour_that_plain_python_would_not_import_hides_nothing(judge, write):
    Path("numbers").mkdir()
    write("", "time.py")
    assert judge(f"from numbers import Real\nfrom time import sleep\n{HALVING}", *FEW).status == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ACCENTED.encode("utf-16"), "in UTF-8"),
        (ACCENTED.encode("cp1252"), "in UTF-8"),
        (f"\n\n{ACCENTED}".encode("cp1252"), "in UTF-8"),
        (f"# coding: hex\n{HALVING}", "in UTF-8"),
        (r"{\rtf1\ansi def guess", "plain text"),
        ("#" * 1_000_001, "too large"),
        (bot(HALVE + " + 1" * 100_000), "too complicated"),
    ],
    ids=range(7),
)
def test_what_python_cannot_read_is_refused_with_the_cause(judge, content, cause):
    status, out, err = judge(content)
    assert (status, out, cause in err) == (2, "", True)


@pytest.mark.parametrize(
    ("name", "cause"), [("none.py", "no file called"), (".", "cannot be read")]
)
def test_no_file(run, write, name, cause):
    status, _, err = run("bot", name)
    assert (status, cause in err) == (2, True)


def test_a_file_that_was_saved_with_no_ending(run, write):
    write(HALVING, "mybot")
    assert "saved without .py: rename it to mybot.py" in run("bot", "mybot.py").err


@pytest.mark.parametrize("typed", ["mybot.py", "mybot", "Mybot.py.TXT"])
def test_a_misnamed_file_is_found_and_no_new_one_is_advised(run, tmp_path, typed):
    (tmp_path / "mybot.py.txt").write_text(HALVING)
    status, _, err = run("bot", tmp_path / typed)
    assert (status, "Did you mean mybot.py.txt?" in err, "--new" in err) == (2, True, False)
