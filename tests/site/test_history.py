"""The page among others: Back and Forward, a second tab, and a frame."""

import pytest

from tests.site import hosting
from tests.site.tab import CLASS_GAME, Tab

HOME = ("Magic lists", "Statistics")
LESSON = '<input autofocus><iframe src="{}" width="800" height="500"></iframe>'


def test_back_closes_each_screen_and_then_leaves(profile, address):
    tab = Tab(profile.new_page())
    tab.page.goto(address + "licences.txt")
    tab.page.goto(address.replace("/year", "//year") + "?play=teaser")
    tab.started().type("e6\n")
    tab.press("F1")
    tab.is_at(3)
    tab.go(-1, "6 is too")
    tab.go(-1, "Fibber", "Lopsided")
    tab.go(-1, *HOME)
    assert tab.page.url.endswith("//year%204/games/")

    tab.page.evaluate("window.steps = 0; addEventListener('popstate', () => steps++)")
    tab.go(1)
    tab.until(lambda: tab.page.evaluate("steps") == 2)  # there and back
    tab.sees(*HOME)

    tab.type("m\nyn")
    tab.sees("Card 3 of 5")
    tab.reload().sees("Card 3 of 5")
    tab.go(-1, "Print cards")
    tab.press("Escape")  # which leaves no entry behind
    for _ in range(5):
        tab.type("s")
        tab.press("Escape")
    tab.type("r")
    tab.sees("50?")
    tab.is_at(1)
    tab.go(-1, *HOME)
    tab.page.go_back()
    assert tab.page.url == address + "licences.txt"


def test_a_link_means_what_it_says_and_another_tab_catches_up(visit, address):
    home, tab = visit(), visit(CLASS_GAME)
    tab.type("50\n")
    home.sees("Continue", "Lives 4/5")
    tab.type("30\n")
    home.until(lambda: "Continue" not in home.text)
    home.type("b")
    home.sees("Fibber")

    tab.sees("You won")
    tab.page.goto(address + CLASS_GAME)  # the very address at which it is
    tab.started().sees("Lives 5/5")
    tab.press("Escape")
    tab.type("bg16\n36\n49\n")
    tab.sees("You won")
    home.sees("✓1")


@pytest.fixture
def lesson(browser, address, tmp_path):
    (tmp_path / "index.html").write_text(LESSON.format(address + CLASS_GAME))
    with hosting.hosted(tmp_path) as port, hosting.tablet(browser) as profile:
        page = profile.new_page()
        page.goto(f"http://127.0.0.1:{port}/")
        yield page


def test_in_a_frame_it_takes_the_keyboard_only_when_clicked(lesson):
    entries = lesson.evaluate("history.length")
    lesson.locator("input").focus()
    lesson.keyboard.type("My ")
    tab = Tab(lesson.frames[1]).started()
    tab.sees("Lives 5/5")
    lesson.keyboard.type("answer")
    assert lesson.input_value("input") == "My answer"

    lesson.locator("iframe").click(position={"x": 400, "y": 10})
    lesson.keyboard.type("50\n")
    tab.sees("50 is too high")
    assert lesson.evaluate("history.length") == entries  # Back is the lesson's
    lesson.keyboard.press("Escape")
    lesson.keyboard.type("ss")
    tab.sees("Your browser was asked to download 1 game", "allow downloads")
