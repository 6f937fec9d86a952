"""The lesson's page. A visit is slow, so each test does a good deal."""

from pathlib import Path

from guess_tui.bot.steps import STEPS
from tests.bot.slips import CANNOT_PLAY, LOSE, is_told_truly
from tests.bot.sources import EGGS, HALVE, HALVING, TOLL, bot
from tests.site import axe, hosting

ENDLESS = bot("while True: pass")
OVERFLOWS_THE_BROWSER = "def f(n):\n    return min([n], key=f)\n" + bot("return f(low)")
CATCHES_ALL = bot("while True:", "    try:", "        while True: pass", "    except: pass")
# The page's own worker, but on the range that the slips are written for.
ON_1_TO_10 = """\
from guess_tui.bot.steps import STEPS
from guess_tui.engine.span import Span
from guess_tui.games.guessing.rules import custom
STEPS[0] = STEPS[0]._replace(rules=custom(Span(1, 10)))
"""
FILL_STORAGE = """() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
ASK_A_WORKER = """async ([setup, sources]) => {
    const folder = document.querySelector("script[type=module]").src;
    const {downloadAll} = await import(new URL("downloads.js", folder));
    const {PYTHON} = await import(new URL("python.js", folder));
    const files = await downloadAll([...PYTHON, "judge.js"], () => {});
    const worker = new Worker(URL.createObjectURL(files["judge.js"]), {type: "module"});
    const ask = (...question) => new Promise((resolve) => {
        worker.onmessage = ({data}) => "progress" in data || resolve(data.answer);
        worker.postMessage(question);
    });
    await ask("opening", files, "", "en");
    await ask("run", setup, 1);
    const reports = [];
    for (const source of sources) reports.push((await ask("run", source, 1)).faults);
    return reports;
}"""


class Desk:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.box = self.page.get_by_role("textbox", name="Your bot")

    @property
    def code(self):
        return "\n".join(self.box.locator(".cm-line").all_text_contents())

    @property
    def ticks(self):
        return self.page.get_by_role("img", name="done").count()

    @property
    def report(self):
        self.page.wait_for_selector("button:text('Stop'):disabled")
        return self.page.inner_text(".report")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def write(self, code):
        self.box.press("Control+a")
        self.page.keyboard.insert_text(code)

    def go_to(self, step):
        self.page.locator(".steps a").nth(step - 1).click()

    def open(self, path):
        with self.page.expect_file_chooser() as choosing:
            self.press("Open a file")
        choosing.value.set_files(path)

    def start_again(self):
        self.press("Start again")
        self.press("Delete my work")
        self.page.wait_for_selector("dialog", state="detached")

    def copied_work(self):
        """Press Copy my work, and return what that put on the clipboard."""
        self.press("Copy my work")
        self.page.get_by_text("Your work is copied").wait_for()
        self.page.evaluate("document.body.append(document.createElement('textarea'))")
        field = self.page.locator("textarea")
        field.press("Control+v")
        text = field.input_value()
        field.evaluate("(field) => field.remove()")
        return text

    def run(self, code=None):
        if code:
            self.write(code)
        self.press("Run")
        return self.report


def test_the_whole_lesson_and_handing_it_in(visit):
    desk = Desk(visit("?play=bot"))
    codes, wins = [None, HALVING, None, None, EGGS, TOLL], [7, 100, 31, 14, 100, 20]
    for step, code, won in zip(STEPS, codes, wins, strict=True):
        assert desk.page.url.endswith(f"?play=bot&step={step.number}")
        if step.number == 2:
            assert ("is done" in desk.run(), desk.ticks) == (False, 1)
        assert f"Wins {won} of" in desk.run(code)
        assert desk.ticks == step.number
        if step != STEPS[-1]:
            desk.page.get_by_role("link", name="Next step").click()
    assert "@cache" in desk.run(TOLL.replace("@cache", ""))
    assert "coins kept calling itself" in desk.run(TOLL.replace("number + 1", "number"))

    work = desk.copied_work()
    assert f"Step 3: Find the limit\nWins 31 of 100. Done.\n\n{HALVING}" in work
    assert work.endswith(f"Wins 20 of 20. Done.\n\n{TOLL}")

    desk.write(HALVING)
    desk.press("Start again")
    assert axe.violations(desk.page) == []
    desk.press("Keep my work")
    desk.tab.reload()
    assert (desk.code, desk.ticks) == (HALVING, 6)
    desk.start_again()
    assert (desk.code.endswith("    return low\n"), desk.ticks) == (True, 0)


def test_editing_files_and_the_board(visit, tmp_path):
    desk = Desk(visit("?play=bot&step=7"))
    page, keyboard = desk.page, desk.page.keyboard
    assert "no such step" in page.inner_text("main")
    desk.box.press("Control+a")
    keyboard.type("def guess(low, high):\nprint('<b>', low)\nreturn (low + high) / 2")
    keyboard.press("Control+Enter")
    assert "line 3: 50.5 is not a whole number" in desk.report
    assert page.text_content(".faulty") == "    return (low + high) / 2"
    assert axe.violations(page) == []
    typed = desk.code
    with_a_screen_reader = ["Shift+Tab", "End", "Escape", "Control", "Insert", "CapsLock", "Tab"]
    for keys in (["Tab", "Shift+Tab", "Escape", "Tab"], ["Shift+Tab", "Tab"], with_a_screen_reader):
        for key in keys:
            keyboard.press(key)
        assert (page.inner_text(":focus"), desk.code) == ("Run", typed)
    desk.box.press("End")
    keyboard.press("Tab")
    assert desk.code != typed

    desk.run(typed.replace("/", "//"))
    page.get_by_role("radio", name="Secret 75: won in 2 guesses").click()
    assert "75 is correct. Lives 5/7.\n\nIt printed: <b> 51" in page.inner_text(".replay")
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.get_by_text("press Esc and then Tab").is_visible()
    assert (page.locator(".faulty").count(), axe.violations(page)) == (0, [])

    with page.expect_download() as saving:
        desk.press("Save as mybot.py")
    saved = Path(saving.value.path()).read_text()
    assert (saving.value.suggested_filename, saved) == ("mybot.py", desk.code)
    for encoding, said, code in [("utf-16", "in UTF-8", saved), ("utf-8-sig", "Undo.", HALVING)]:
        (tmp_path / "mine.py").write_text(HALVING, encoding=encoding, newline="\r\n")
        desk.open(tmp_path / "mine.py")
        page.get_by_text(said).wait_for()
        assert desk.code == code
    other = Desk(visit("?play=bot&step=1"))
    desk.press("Undo")
    other.box.get_by_text("print").wait_for()
    assert desk.code == other.code == saved

    desk.write("def guess(low, high):\n\tlow += 0")
    keyboard.type("\nreturn low")
    assert desk.code == "def guess(low, high):\n    low += 0\n    return low"


def test_no_code_freezes_the_tab_or_spoils_the_next_run_even_offline(visit, profile, address):
    desk = Desk(visit("?play=bot&step=4", address.replace(hosting.PLAIN_HTTP, "127.0.0.1")))
    desk.page.evaluate("navigator.serviceWorker.ready")
    profile.set_offline(True)
    desk.tab.reload()
    desk.write(ENDLESS)
    desk.press("Run")
    desk.press("Stop")
    assert "You stopped it" in desk.report
    for code, said in [
        (CATCHES_ALL, "line 4: It took more than a second"),
        (bot("return sum(range(10 ** 15))"), "took too long"),
        (bot("return guess(low, high)"), "the limit of 1,000 calls"),
        (OVERFLOWS_THE_BROWSER, "f always calls itself"),
        ("kept = []\n" + bot("while True: kept.append(bytes(10 ** 8))"), "500 MB"),
        ("import os\n" + bot("os._exit(0)"), "gave no reason"),
        ("import math\nmath.floor = 0\n" + bot("return ..."), "three dots"),
        ("import math\n" + bot("low = math.floor(low)", HALVE), "Wins 14 of 21"),
    ]:
        assert (said in desk.run(code), desk.code) == (True, code), desk.report
    [worker] = desk.page.workers
    handles = "[typeof caches, typeof indexedDB, typeof localStorage, typeof fetch]"
    desk.run(HALVING)
    assert set(worker.evaluate(handles)) == {"undefined"}


def test_the_advice_is_as_true_on_the_pages_python(visit):
    slips = CANNOT_PLAY + LOSE
    reports = visit("?play=bot").page.evaluate(ASK_A_WORKER, [ON_1_TO_10, [s[0] for s in slips]])
    told = zip(slips, ([text for text, _ in report] for report in reports), strict=True)
    assert [each for each in told if not is_told_truly(*each)] == []
