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
# As a phone's keyboard does it, with no time between two letters.
TYPE_FAST = """(text) => [...text].forEach((letter) => {
    terminal.textarea.dispatchEvent(new KeyboardEvent("keydown", {keyCode: 229, bubbles: true}));
    document.execCommand("insertText", false, letter);
    terminal.textarea.dispatchEvent(new KeyboardEvent("keyup", {keyCode: 229, bubbles: true}));
})"""
NO_FONT_HEIGHT = """
    delete TextMetrics.prototype.fontBoundingBoxAscent;
    delete TextMetrics.prototype.fontBoundingBoxDescent;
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
LARGE_WINDOWS = [(1920, 1080), (1366, 650), (1280, 1024), (1280, 720), (1024, 768)]


def is_drawn_in_full(tab):
    return "Help" in "".join(tab.lines[-3:])


@pytest.mark.parametrize("webgl", [True, False], ids=["a new browser", "an old one"])
def test_the_game_fills_any_window_and_a_card_half_of_a_large_one(visit, profile, webgl):
    profile.add_init_script("window.hasWebgl = true" if webgl else NO_FONT_HEIGHT)
    tab = visit()
    assert (tab.page.locator(".xterm-rows").count() == 0) == webgl
    for width, height, fewest, most, fewest_rows in WINDOWS:
        tab.resize(width, height)
        tab.until(lambda: is_drawn_in_full(tab))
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

    def card_fills_half():
        rows = [row for row, line in enumerate(tab.lines) if re.search("[┬┴]", line)]
        is_large = "█" in tab.text and is_drawn_in_full(tab)
        return is_large and rows and (rows[-1] - rows[0]) * tab.cell[1] >= height / 2

    tab.type("m")
    for width, height in LARGE_WINDOWS:
        tab.resize(width, height)
        tab.press("ArrowRight")  # each has another deck
        tab.press("Enter")
        tab.sees("Card 1 of")
        tab.until(card_fills_half)
        tab.press("Escape")
        tab.until(lambda: tab.grid[0] < 120)  # the other screens keep their larger words


def test_a_long_page_scrolls_by_touch(visit):
    tab = visit()
    tab.resize(390, 200)
    tab.until(lambda: is_drawn_in_full(tab) and "Statistics" not in tab.text)
    for _ in range(4):
        tab.drag(200, 170, 30)
    tab.sees("Statistics")
    assert "Guess my number" not in tab.text  # it has scrolled away, and no drag was a tap
    for _ in range(4):
        tab.drag(200, 30, 170)
    tab.sees("Guess my number")


def test_the_device_keyboard_is_only_for_letters_and_loses_none(visit):
    def keyboard_is(mode):
        tab.until(lambda: tab.page.evaluate("document.activeElement.inputMode") == mode)

    tab = visit("?play=guess")
    tab.tap("Custom")
    tab.sees("Game code")
    keyboard_is("none")
    tab.tap("not needed")
    keyboard_is("text")
    phone = tab.page.context.new_cdp_session(tab.page)
    tab.page.evaluate(TYPE_FAST, "the 4b ")
    for word in ("o", "ow", "owk", "ow", "owl"):  # still being composed when Start is tapped
        phone.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "windowsVirtualKeyCode": 229})
        caret = {"selectionStart": len(word), "selectionEnd": len(word)}
        phone.send("Input.imeSetComposition", {"text": word, **caret})
    tab.sees("the 4b owl ")

    cell, (_, rows) = tab.cell, tab.grid
    tab.page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", {value: innerHeight / 3});
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    tab.until(lambda: tab.grid[1] == rows // 3 and is_drawn_in_full(tab))
    tab.sees("the 4b owl ")
    assert tab.cell == cell

    tab.tap("Start")
    tab.sees("Lives")
    keyboard_is("none")
    tab.until(lambda: "the 4b owl\\" in tab.page.evaluate("history.state.bookmark"))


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
    assert not re.search("Ctrl|Quit|Pause", tab.text)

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
