"""The lesson's stored items and its work file open whole in every later release.

The site wrote these files, and that of commit 737ea7c wrote the items of version 1. Never make one
anew: add one for each new version.
"""

import json
from pathlib import Path

from guess_tui.browser.lesson import files
from tests.bot.sources import HALVING, bot
from tests.site.test_lesson import FILL_STORAGE, Desk

RELEASED = Path(__file__).parents[1] / "released"
ITEMS = json.loads((RELEASED / "lesson-items-1.json").read_bytes())
STORE_ITEMS = "(items) => Object.assign(localStorage, items)"


def best_code(step):
    return json.loads(ITEMS[f"guess-tui/lesson/{step}"])["code"]


def store(profile, address, items):
    page = profile.new_page()
    page.goto(address + "licences.txt")  # at the site's address, but without the lesson
    page.evaluate(STORE_ITEMS, items)
    return page


def shows_version_1_whole(desk):
    assert desk.page.url.endswith("step=3")  # the first that is not done
    assert (desk.ticks, desk.code) == (2, ITEMS["guess-tui/lesson/code"])
    desk.page.get_by_text("The code of that run").click()
    assert best_code(3).strip() in desk.report

    work = desk.copied_work()
    assert f"Wins 7 of 100. Done.\n\n{best_code(1)}" in work
    assert f"Wins 100 of 100. Done.\n\n{best_code(2)}" in work
    assert f"Wins 5 of 100. Not done yet.\n\n{best_code(3)}" in work
    assert work.count("No result yet.") == 3
    for step in (1, 2):
        desk.go_to(step)
        assert desk.code == best_code(step)
    desk.go_to(3)


def test_version_1_opens_whole_even_in_a_full_storage_and_is_never_changed(visit, profile, address):
    other_tab = store(profile, address, ITEMS)
    other_tab.evaluate(FILL_STORAGE)
    desk = Desk(visit("?play=bot"))
    shows_version_1_whole(desk)
    assert desk.page.get_by_text("not keeping your work").is_visible()

    desk.page.goto(address + "licences.txt")
    desk.page.evaluate("localStorage.removeItem('filler')")
    desk.page.goto(address + "?play=bot")
    shows_version_1_whole(Desk(desk.tab.started()))
    assert not desk.page.get_by_text("not keeping your work").is_visible()

    desk.run(HALVING)  # which finishes step 3. The old draft must not turn up again in step 4.
    desk.page.goto(address + "?play=bot")
    desk.tab.started()
    assert (desk.page.url.endswith("step=4"), desk.code) == (True, HALVING)
    assert desk.page.evaluate("({...localStorage})").items() >= ITEMS.items()


def test_version_1_keeps_no_unearned_tick_and_a_damaged_item_spoils_no_other(
    visit, profile, address
):
    crashing = bot("return lwo")
    changes = {
        "guess-tui/lesson/1": json.dumps({"won": 0, "code": crashing}),
        "guess-tui/lesson/3": '{"won":31,"code":"def gue',
    }
    store(profile, address, ITEMS | changes)
    desk = Desk(visit("?play=bot"))
    assert (desk.page.url.endswith("step=1"), desk.ticks) == (True, 1)
    assert desk.code == ITEMS["guess-tui/lesson/code"]
    assert f"Wins 0 of 100. Not done yet.\n\n{crashing}" in desk.copied_work()
    assert desk.page.evaluate("({...localStorage})").items() >= changes.items()


def test_version_2_opens_whole_and_holds_the_same_work_as_its_work_file(visit, profile, address):
    store(profile, address, json.loads((RELEASED / "lesson-items-2.json").read_bytes()))
    desk = Desk(visit("?play=bot"))
    assert (desk.ticks, desk.code) == (2, HALVING + "# ¿Cuántos? Not run yet\n")
    assert desk.page.get_by_label("Name").input_value() == "Zoë"
    assert "Your last run: The bot could not play." in desk.report

    with desk.page.expect_download() as saving:
        desk.press("Save my work")
    saved = files.read("now.txt", Path(saving.value.path()).read_bytes())
    assert saved == files.read("then.txt", (RELEASED / "lesson-work-1.txt").read_bytes())
