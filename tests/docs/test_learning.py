"""Follows docs/learning.md step by step, and checks each figure that it gives."""

import re
import shlex
import shutil
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "learning.md").read_text(encoding="utf-8")


def test_every_step_gives_what_the_page_says(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    answers = dict(re.findall(r"^\| (\d) \| \[.*\]\((.*)\)", PAGE, re.MULTILINE))
    steps = re.findall(r"^## (\d)\. (.*?)(?=^## )", PAGE, re.MULTILINE | re.DOTALL)
    assert len(steps) == 6
    for number, text in steps:
        if number in answers:
            shutil.copy(DOCS / answers[number], "mybot.py")
        commands = re.findall(r"^guess-tui (.*)", text, re.MULTILINE)
        shown = "".join(run(*shlex.split(command)).out for command in commands)
        promised = re.findall(r"\*\*(Wins .*?)\*\*", text)
        assert re.findall(r"Wins \d+ of \d+", shown) == promised != []


def test_without_the_cache_only_the_last_level_is_too_slow(run, tmp_path):
    source = (DOCS / "examples/bots/toll.py").read_text(encoding="utf-8")
    (slow := tmp_path / "slow.py").write_text(source.replace("@cache", ""), encoding="utf-8")
    assert run("bot", slow, "teaser", "toll", "--level", "1").status == 0
    assert "functools.cache" in run("bot", slow, "teaser", "toll", "--level", "3").out
