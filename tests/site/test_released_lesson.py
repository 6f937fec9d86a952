"""The lesson's stored items, version 1, open whole in every later release.

The site of commit 737ea7c wrote the file. Never make it anew: add one for each new version.
"""

import json
from pathlib import Path

from tests.site.test_lesson import Desk

RELEASED = Path(__file__).parents[1] / "released"
ITEMS = json.loads((RELEASED / "lesson-items-1.json").read_bytes())
STORE_ITEMS = "(items) => Object.assign(localStorage, items)"


def best_code(step):
    return json.loads(ITEMS[f"guess-tui/lesson/{step}"])["code"]


def test_version_1_gives_the_draft_the_ticks_and_each_steps_best_code(visit, profile, address):
    page = profile.new_page()
    page.goto(address + "licences.txt")  # at the site's address, but without the lesson
    page.evaluate(STORE_ITEMS, ITEMS)

    desk = Desk(visit("?play=bot"))
    assert desk.page.url.endswith("step=3")  # the first that is not done
    assert desk.ticks == 2
    assert desk.code == ITEMS["guess-tui/lesson/code"]

    desk.press("Copy my work")
    desk.page.get_by_text("Your work is copied").wait_for()
    desk.box.press("Control+a")
    desk.box.press("Control+v")
    work = desk.page.evaluate("localStorage['guess-tui/lesson/code']")
    assert f"Wins 7 of 100. Done.\n\n{best_code(1)}" in work
    assert f"Wins 100 of 100. Done.\n\n{best_code(2)}" in work
    assert f"Wins 5 of 100. Not done yet.\n\n{best_code(3)}" in work
    assert work.count("No result yet.") == 3
