"""The game in its window: size, touch, and the keys that belong to the browser."""

import re

import pytest

from app.site.build import PAGE
from app.site.packages import PROJECT
from tests.site.tab import CLASS_GAME

# Whether the page let the browser have the key. No real browser sees a test's keys.
LEFT_TO_BROWSER = """(key) => terminal.textarea.dispatchEvent(
    new KeyboardEvent("keydown", {...key, bubbles: true, cancelable: true})
)"""
NO_WEBGL = """
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
"""
# Each window, with the fewest and the most columns and the fewest rows that suit it.
WINDOWS = [
    (390, 844, 44, 50, 30),
    (844, 390, 80, 125, 24),
    (768, 1024, 44, 50, 30),
    (1920, 1080, 80, 95, 24),
    (1366, 650, 80, 110, 24),
    (320, 480, 44, 50, 30),
    (1024, 768, 80, 90, 24),
]


def resize(tab, width, height):
    before = tab.grid, tab.cell
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.until(lambda: (tab.grid, tab.cell) != before)


@pytest.mark.parametrize("webgl", [True, False], ids=["WebGL", "no WebGL"])
def test_the_game_fills_any_window(visit, profile, webgl):
    if not webgl:
        profile.add_init_script(NO_WEBGL)
    tab = visit()
    assert (tab.page.locator(".xterm-rows").count() == 0) == webgl
    for width, height, fewest, most, fewest_rows in WINDOWS:
        resize(tab, width, height)
        tab.until(lambda: tab.lines[-1].endswith("F1 Help "))  # in the bottom right corner
        (columns, rows), (cell_width, cell_height), box = tab.grid, tab.cell, tab.box
        assert fewest <= columns <= most
        assert rows >= fewest_rows
        assert 0 <= width - box["width"] <= cell_width
        assert 0 <= height - box["height"] <= cell_height
    assert min(2 * round(cell_width), cell_height) >= 24  # on the tablet, which came last

    # There and back before the game looks: the terminal has still lost what did not fit.
    before = tab.lines
    tab.page.evaluate("""() => {
        const {cols, rows} = terminal;
        terminal.resize(20, 5);
        terminal.resize(cols, rows);
    }""")
    tab.until(lambda: tab.lines == before)


def test_a_long_page_scrolls_by_touch(visit):
    tab = visit()
    resize(tab, 390, 200)
    tab.until(lambda: tab.lines[-1].endswith("F1 Help ") and "Statistics" not in tab.text)
    for _ in range(4):
        tab.drag(200, 170, 30)
    tab.sees("Statistics")
    assert "Guess my number" not in tab.text  # it has scrolled away, and no drag was a tap
    for _ in range(4):
        tab.drag(200, 30, 170)
    tab.sees("Guess my number")


def test_the_device_keyboard_is_only_for_a_field_that_needs_letters(visit):
    def keyboard_is(mode):
        tab.until(lambda: tab.page.evaluate("document.activeElement.inputMode") == mode)

    tab = visit("?play=guess")
    tab.tap("Custom")
    tab.sees("Seed")
    keyboard_is("none")
    tab.tap("none")
    keyboard_is("text")
    tab.page.keyboard.insert_text("class 4b")  # as such a keyboard does, with no key presses
    tab.sees("class 4b")

    cell, (_, rows) = tab.cell, tab.grid
    tab.page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", {value: innerHeight / 3});
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    tab.until(lambda: tab.grid[1] == rows // 3 and "F1 Help" in tab.lines[-1])
    tab.sees("class 4b")
    assert tab.cell == cell

    tab.tap("Enter Start")
    tab.sees("Enter Guess")
    keyboard_is("none")


def test_the_browser_keeps_its_shortcuts_and_the_game_offers_none_of_them(visit):
    tab = visit(CLASS_GAME)
    for key in (
        {"key": "r", "keyCode": 82, "ctrlKey": True},
        {"key": "l", "keyCode": 76, "metaKey": True},
        {"key": "-", "keyCode": 189, "ctrlKey": True},
        {"key": "Tab", "keyCode": 9, "ctrlKey": True},
        {"key": "ArrowLeft", "keyCode": 37, "altKey": True},
        {"key": "F5", "keyCode": 116},
        {"key": "F11", "keyCode": 122},
    ):
        assert tab.page.evaluate(LEFT_TO_BROWSER, key), key
    assert "Quit" not in tab.text
    assert not tab.page.evaluate(LEFT_TO_BROWSER, {"key": "F1", "keyCode": 112})
    tab.sees("Help", "Back")
    assert not re.search("Ctrl|Quit|Suspend", tab.text)

    tab.press("Escape")
    tab.press("Escape")
    tab.type("qs")
    tab.sees("Statistics")
    tab.until(lambda: "Magic lists" not in tab.text)


def test_the_page_passes_on_just_the_function_keys_that_the_game_uses():
    sources = (PROJECT / "app" / "guess_tui" / "tui").rglob("*.py")
    used = re.findall(r'key\(\s*"f(\d+)"', "".join(path.read_text("utf-8") for path in sources))
    passed = re.findall(r'"F(\d+)"', (PAGE / "modules" / "keyboard.js").read_text("utf-8"))
    assert set(passed) == set(used)
