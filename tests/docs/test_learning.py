"""Follows the lesson in a terminal, by the commands that it gives and the answers in the docs."""

import re
import shlex
import shutil
from pathlib import Path

from guess_tui.bot.steps import STEPS
from guess_tui.bot.timed import RECURSION_LIMIT, SAFE_RECURSION_LIMIT
from guess_tui.browser.lesson import work_file

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "learning.md").read_text(encoding="utf-8")


def test_each_step_gives_what_the_page_says_and_leads_to_the_next(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    answers = dict(re.findall(r"^\| (\d) \| \[.*\]\((.*)\)", PAGE, re.MULTILINE))
    promised = re.findall(r"^\| \d (.*?) \|.*(Wins \d+ of \d+)", PAGE, re.MULTILINE)
    shown = run("bot", "my bot.py", "--new").out
    for step, (title, wins) in zip(STEPS, promised, strict=True):
        assert f"Step {step.number}: {title}" in shown
        command = shlex.split(shown.splitlines()[-1].partition("guess-tui ")[2])
        if answer := answers.get(str(step.number)):
            before = run(*command)
            assert (before.status > 0, "is done" in before.out) == (True, False)
            assert before.err or before.out.endswith(f"--step {step.number}\n")
            shutil.copy(DOCS / answer, "my bot.py")
        status, shown, _ = run(*command)
        assert (status, wins in shown, f"Step {step.number} is done." in shown) == (0, True, True)
    assert "guess-tui bot" not in shown


def test_the_example_of_a_work_file_opens_as_the_page_says():
    [example] = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    first, second, *_ = work_file.read(example.encode(), "example")["steps"]
    assert first["finished"] == {"won": 7, "code": first["draft"]}
    assert second["finished"] is None
    assert second["last"]["code"] != second["draft"]


def test_the_page_names_the_limits_on_recursion():
    assert f"Calls may go {RECURSION_LIMIT:,} **deep**" in PAGE
    assert f"a limit of {SAFE_RECURSION_LIMIT:,} calls" in PAGE
