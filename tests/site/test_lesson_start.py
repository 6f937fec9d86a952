"""The lesson before Python arrives. Python's files are held back, so nothing here is timed."""

from pathlib import Path

import pytest

from guess_tui.bot.steps import STEPS
from tests.bot.sources import HALVING
from tests.site import axe
from tests.site.tab import PYTHON_HAS_STARTED, Tab
from tests.site.test_lesson import Desk

NEEDED_FIRST = ("lesson.json.bin", "editor.js.bin")
REFUSE_STORAGE = "Storage.prototype.setItem = () => { throw new Error('full'); }"


class HeldPython:
    """Holds back every large download but the lesson's words and its editor."""

    def __init__(self, page):
        self.page = page
        self.held = []
        self.answer = self.held.append
        page.route("**/*.bin", self._handle)

    def _handle(self, route):
        if route.request.url.endswith(NEEDED_FIRST):
            route.continue_()
        else:
            self.answer(route)

    def let_through(self):
        self._answer_all(lambda route: route.continue_())

    def break_connection(self):
        self._answer_all(lambda route: route.abort())

    def _answer_all(self, answer):
        self.answer = answer
        while self.held:
            answer(self.held.pop())


@pytest.fixture
def page(profile):
    return profile.new_page()


@pytest.fixture
def python(page):
    return HeldPython(page)


def open_lesson(page, address):
    page.goto(address)
    return Desk(Tab(page).started())


def test_a_learner_reads_and_types_first_and_an_early_run_waits(page, python, address):
    open_lesson(page, address + "?play=bot&step=2&lang=es")
    assert "Paso 2" in page.inner_text("main h1")
    desk = open_lesson(page, address + "?play=bot&step=2&lang=en")
    for step in reversed(STEPS[1:]):
        desk.go_to(step.number)
        for paragraph in step.paragraphs():
            assert paragraph.replace("`", "") in page.text_content(".desk")

    desk.write(HALVING)
    desk.press("Run")
    desk.press("Stop")
    assert "You stopped it" in desk.report
    desk.press("Run")
    assert "will run when Python is ready" in page.inner_text(".outcome")
    assert page.locator(".report progress").is_visible()
    assert axe.violations(page) == []
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    for _ in range(2):
        desk.box.press("Control+s")
    page.keyboard.type("# still typ")
    assert (len(python.held) > 0, page.workers, downloads) == (True, [], [])

    python.let_through()
    assert "Step 2 is done" in desk.report
    page.keyboard.type("ing")
    assert desk.code == HALVING + "# still typing"
    assert not page.locator(".report progress").is_visible()
    page.get_by_text("in your downloads").wait_for()
    desk.run()  # any second save would have come before this
    [download] = downloads
    assert "# still typ" in Path(download.path()).read_text(encoding="utf-8")


def test_a_failed_download_is_tried_again_and_loses_no_typing(page, python, address):
    page.add_init_script(REFUSE_STORAGE)  # so a reload would lose it
    desk = open_lesson(page, address + "?play=bot&step=2")
    desk.write(HALVING)
    python.break_connection()
    page.get_by_text("could not be downloaded").wait_for()
    page.keyboard.type("# typed on\n")
    typed = HALVING + "# typed on\n"
    assert "Python is not ready" in desk.run()

    python.let_through()
    desk.press("Try again")
    page.wait_for_selector(PYTHON_HAS_STARTED, state="attached")
    assert (desk.code, "not ready" in page.inner_text(".outcome")) == (typed, False)
    assert "Wins 100 of 100" in desk.run()


def test_a_download_that_stalls_can_be_tried_again(page, python, address):
    page.clock.install()
    desk = open_lesson(page, address + "?play=bot")
    desk.press("Run")
    page.clock.fast_forward("01:00")
    assert "could not be downloaded" in desk.report
    assert page.get_by_role("button", name="Try again").is_visible()


def test_python_has_the_last_word_on_a_link(visit):
    assert "Step 3" in visit("?play=bot&step=03").page.inner_text("main h1")
    page = visit("?play=bot&step=2&plain=7").page
    assert "Step 2" in page.inner_text("main h1")
    page.wait_for_selector(PYTHON_HAS_STARTED, state="attached")
    assert '"plain" must be' in page.inner_text(".notice")
