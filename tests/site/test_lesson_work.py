"""A learner who goes back a step, returns next week, or shares the computer with another."""

import re
from pathlib import Path

from tests.bot.sources import EGGS, HALVING, bot
from tests.site import axe, hosting
from tests.site.tab import Tab
from tests.site.test_lesson import FILL_STORAGE, Desk

NAME = "<b>Zoë</b> $& {date}"
DROP_FILE = """(box, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    box.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""
STORED = "({...localStorage})"
EGGS_BY_RECURSION = """\
from functools import cache

@cache
def lives(count, eggs):
    if count < 2 or eggs == 1:
        return count
    return min(worst(count, eggs, step) for step in range(count))

def worst(count, eggs, step):
    return 1 + max(lives(step, eggs - 1), lives(count - step - 1, eggs))

def guess(low, high, eggs):
    count = high - low + 1
    return low if eggs == 1 else low + min(range(count), key=lambda step: worst(count, eggs, step))
"""


def test_each_step_has_its_own_code_and_a_tick_only_if_it_was_earned(visit):
    desk = Desk(visit("?play=bot"))
    starter = desk.code
    report = desk.run(bot("return lwo"))
    assert ("Did you mean low?" in report, "is done" in report, desk.ticks) == (True, False, 0)
    assert "Wins 0 of 100. Not done yet." in desk.copied_work()
    assert "Step 1 is done" in desk.run(starter)

    desk.go_to(4)
    assert (desk.code, "code from step 1." in desk.page.inner_text(".origin")) == (starter, True)
    assert ("is done" in desk.run(bot("return lwo")), desk.ticks) == (False, 1)
    assert "used all of its lives" in desk.run(starter)
    desk.go_to(5)
    desk.write(EGGS)
    desk.go_to(1)
    desk.press("Undo")
    assert (desk.code, "Wins 7 of 100" in desk.report) == (starter, True)
    assert "Wins 100 of 100" in desk.run(HALVING)

    desk.tab.reload()
    assert "Your last run: Wins 100 of 100." in desk.report
    assert "You have finished this step. Wins 7 of 100." in desk.report
    assert f"Wins 7 of 100. Done.\n\n{starter}" in desk.copied_work()
    desk.go_to(4)
    assert (desk.code, desk.page.inner_text(".origin")) == (starter, "")
    desk.press("Use my code from step 1")
    assert desk.code == HALVING
    desk.go_to(5)
    assert desk.code == EGGS
    assert "Wins 100 of 100" in desk.run(EGGS_BY_RECURSION)


def test_work_moves_in_a_file_and_start_again_leaves_nothing_behind(visit, tmp_path):
    desk = Desk(visit("?play=bot"))
    page, starter = desk.page, desk.code
    name = page.get_by_label("Name")
    name.press_sequentially(NAME)
    desk.run()
    desk.go_to(2)
    desk.run(HALVING)
    desk.write(HALVING + "# not run")
    handed_in = desk.copied_work()
    assert re.match(rf".*\nName: {re.escape(NAME)}\nDate: \w+ \d+, \d{{4}}\n", handed_in)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    assert page.inner_text("body").split() == handed_in.split()
    page.emulate_media(media="screen")

    with page.expect_download() as saving:
        desk.box.press("Control+s")
    saved = Path(saving.value.path()).read_bytes()
    stored = page.evaluate(STORED)
    (tmp_path / "cut.txt").write_bytes(saved[:-20])
    desk.open(tmp_path / "cut.txt")
    page.get_by_text("part of it is missing").wait_for()
    assert page.evaluate(STORED) == stored

    other = Desk(visit("?play=bot&step=2"))
    other.write(HALVING + "# from another tab")
    desk.box.get_by_text("another tab").wait_for()
    desk.start_again()
    other.box.get_by_text("return low").wait_for()
    for each in (desk, other):
        each.press("Undo")
        each.page.get_by_label("Name").press("Control+z")
        assert (each.code, each.ticks) == (starter, 0)
        assert each.page.get_by_label("Name").input_value() == ""
        assert not re.search(r"Zoë|low \+ high", each.page.inner_html("body"))
    assert page.evaluate(STORED) == {}

    desk.box.evaluate(DROP_FILE, ["mine.py", EGGS])
    page.get_by_text("The code from mine.py").wait_for()
    assert desk.code == EGGS
    desk.box.evaluate(DROP_FILE, ["my-work.txt", saved.decode()])
    desk.press("Keep my work")
    assert desk.code == EGGS
    (tmp_path / "my-work.txt").write_bytes(saved)
    desk.open(tmp_path / "my-work.txt")
    desk.press("Replace my work")
    page.get_by_text("is open").wait_for()
    assert page.evaluate(STORED).items() >= stored.items()
    assert (desk.ticks, name.input_value(), desk.copied_work()) == (2, NAME, handed_in)


def test_the_warning_is_in_view_for_as_long_as_it_is_true(visit, profile, address):
    desk = Desk(visit("?play=bot&step=6"))
    page = desk.page
    page.set_viewport_size({"width": 1366, "height": 768})
    warning = page.get_by_text("not keeping your work")

    def is_in_view(thing):
        return thing.is_visible() and 0 <= thing.bounding_box()["y"] < 768 - 40

    assert is_in_view(page.get_by_role("button", name="Start again"))
    assert not warning.is_visible()
    other_tab = profile.new_page()
    other_tab.goto(address + "licences.txt")
    other_tab.evaluate(FILL_STORAGE)
    size = other_tab.evaluate("localStorage.filler.length")
    # A tab hears late of another's changes, and until then it still has room.
    page.wait_for_function("(size) => localStorage.filler?.length === size", arg=size)
    desk.run(HALVING)
    assert is_in_view(warning)
    desk.go_to(1)
    assert (is_in_view(warning), axe.violations(page)) == (True, [])

    other_tab.evaluate("localStorage.removeItem('filler')")
    warning.wait_for(state="hidden")
    assert page.evaluate("localStorage['guess-tui/lesson/draft/6']") == HALVING


def test_in_a_sandboxed_frame_no_button_is_silent(browser, address, tmp_path):
    frame = f'<iframe src="{address}?play=bot" sandbox="allow-scripts allow-same-origin"'
    (tmp_path / "index.html").write_text(f'{frame} width="1000" height="700"></iframe>')
    with hosting.hosted(tmp_path) as port, hosting.tablet(browser) as profile:
        page = profile.new_page()
        page.goto(f"http://127.0.0.1:{port}/")
        desk = Desk(Tab(page.frames[1]).started())
        desk.run()
        desk.page.locator(".tools").get_by_role("button", name="Save my work").click()
        desk.page.get_by_text("to allow downloads").wait_for()
        desk.press("Print my work")
        desk.page.get_by_text("If nothing opened").wait_for()
        assert desk.ticks == 1
        desk.start_again()
        assert desk.ticks == 0


def test_a_host_that_forbids_only_the_worker_gets_the_policy_message(browser, site):
    with hosting.hosted(site, "worker-src 'self'") as port, hosting.tablet(browser) as profile:
        page = profile.new_page()
        page.goto(f"http://127.0.0.1:{port}/?play=bot")
        page.get_by_role("button", name="Try again").wait_for()
        assert "Content-Security-Policy" in page.inner_text("#status")
