"""The lesson's work file, and the other files that its page may be given."""

import random

import pytest

from guess_tui.bot.steps import STEPS
from guess_tui.browser.lesson import files, work_file
from guess_tui.engine.errors import InputError
from tests.bot.sources import HALVING, bot

AWKWARD = ["'''", '"""', "'", "\\", "\n", "\r", "\t", "\x7f", "\0", "\n[end]\n", "é🥚", "#", " "]
UNTOUCHED = {"draft": None, "finished": None, "last": None}
FIRST_RUN = {"won": 7, "code": bot("return low")}
WORK = {
    "name": "Zoë",
    "steps": [
        {"draft": HALVING, "finished": FIRST_RUN, "last": {"won": 100, "code": HALVING}},
        {"draft": "def", "finished": None, "last": {"won": None, "code": "def"}},
        *[UNTOUCHED] * 4,
    ],
}
TEXT = work_file.write(WORK, "2026-12-30")


def refusal(name, content):
    with pytest.raises(InputError) as raised:
        files.read(name, content)
    return str(raised.value)


def random_work(seed):
    dice = random.Random(seed)

    def text():
        return "".join(dice.choices([*AWKWARD, HALVING], k=dice.randrange(4)))

    def step_work(step):
        finished = dice.choice([None, {"won": step.wins, "code": text()}])
        last = dice.choice([finished, {"won": dice.choice([None, 0, 3]), "code": text()}])
        return {"draft": dice.choice([None, text()]), "finished": finished, "last": last}

    return {"name": text(), "steps": [step_work(step) for step in STEPS]}


def test_any_work_is_read_back_as_it_was():
    for seed in range(100):
        work = random_work(seed)
        content = work_file.write(work, "2026-12-30").encode()
        assert files.read("any name", content) == {"work": work}


def test_a_person_can_read_it():
    assert "# Step 1: Watch a bot lose. Done.\n" in TEXT
    assert f"# Wins 7 of 100.\nwon = 7\ncode = '''\n{FIRST_RUN['code']}" in TEXT


def test_it_opens_after_notepad_has_saved_it():
    assert files.read("my-work.txt", TEXT.replace("\n", "\r\n").encode("utf-8-sig"))["work"] == WORK


def test_a_file_that_is_cut_anywhere_is_refused():
    content = TEXT.rstrip().encode()
    for length in range(len(content)):
        said = refusal("my-work.txt", content[:length])
        assert "part of it is missing" in said or length < len(work_file.FORMAT_LINE)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("version = 1", "version = 2", "newer version"),
        ("version = 1", "version = 0", "was changed"),
        ("won = 7", "won = 101", "was changed"),
        ("won = 7", "won = true", "was changed"),
        ("won = 7", "wins = 7", "was changed"),
        ("won = 7", "won = " + "[" * 5000, "was changed"),
        ("[step.6]", "[step.7]", "was changed"),
        ("[step.3]", "[step.3]\n[step.3.finished]\nwon = 30\ncode = ''", "was changed"),
        ("[step.3]", "[step.3]\n[step.3.last]\nwon = 30", "was changed"),
    ],
    ids=range(9),
)
def test_a_changed_file_is_refused(old, new, said):
    assert said in refusal("my-work.txt", TEXT.replace(old, new).encode())


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("games.json", b'{"version": 1, "games": []}', "cannot open games.json"),
        ("cat.png", b"\x89PNG\0", "cannot open cat.png"),
        ("pasted.txt", f"Step 2: Make it halve\n\n{HALVING}".encode(), "cannot open pasted.txt"),
        ("mybot.py", b"\n", "is empty"),
        ("mybot.py", HALVING.encode("utf-16"), "in UTF-8"),
    ],
)
def test_a_foreign_file_is_refused(name, content, said):
    assert said in refusal(name, content)


@pytest.mark.parametrize(
    ("name", "code"), [("a.py", "def guess("), ("A.PY.txt", "def guess("), ("mybot", HALVING)]
)
def test_python_opens_by_its_name_or_by_its_guess(name, code):
    assert files.read(name, code.encode()) == {"code": code}
