"""Makes copies of the project, and changes them just as docs/adding.md says."""

import re
import shutil
from pathlib import Path

PROJECT = Path(__file__).parents[2]
MANUAL = (PROJECT / "docs/adding.md").read_text(encoding="utf-8")
TEASERS = "app/guess_tui/games/teasers"
TOLL_EGGS = Path(__file__).with_name("tolleggs.py")


def snippet(heading):
    """Return the first block of code under a heading of the manual."""
    section = MANUAL.split(f"# {heading}\n")[1]
    return re.search(r"```\w+\n(.*?)```", section, re.DOTALL)[1]


def insert(path, text, before):
    source = path.read_text(encoding="utf-8")
    assert source.count(before) == 1, f"{path} must have {before!r} just once"
    path.write_text(source.replace(before, text + before), encoding="utf-8")


def copy_project(copy):
    for folder in ("app", "assets", "docs", "magic_lists"):
        shutil.copytree(PROJECT / folder, copy / folder)
    shutil.copy(PROJECT / "pyproject.toml", copy)


def list_teaser(copy, import_line, list_line):
    listing = copy / TEASERS / "__init__.py"
    insert(listing, import_line, before="\n# In the order of the menu.")
    insert(listing, list_line, before="]\n\n")


def with_the_manuals_level(copy):
    copy_project(copy)
    levels = copy / "app/guess_tui/games/guessing/levels.py"
    insert(levels, snippet("A level"), before='    Difficulty(\n        Level("hard"')
    return copy


def with_the_manuals_teaser(copy):
    copy_project(copy)
    path = re.search(r"Save this as `(.+?)`", MANUAL)[1]
    (copy / path).write_text(snippet("1. Write its file"), encoding="utf-8")
    added_lines = re.findall(r"^\+(.*\n)", snippet("2. List it"), re.MULTILINE)
    list_teaser(copy, *added_lines)
    return copy


def with_toll_eggs(copy):
    """Return a copy that has Toll eggs, a teaser that builds on another one."""
    copy_project(copy)
    shutil.copy(TOLL_EGGS, copy / TEASERS)
    list_teaser(copy, "from guess_tui.games.teasers.tolleggs import TollEggs\n", "    TollEggs,\n")
    return copy
