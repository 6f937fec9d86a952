"""The plain page in a browser. tests/plain/test_page.py has what it says."""

import pytest

from tests.site import axe, hosting
from tests.site.tab import CARDS_OF_19, CLASS_GAME, Tab
from tests.site.test_offline import kept_builds

PLAIN_GAME = f"{CLASS_GAME}&plain=1"


def hears(page, *texts):
    """They are in the latest turn, and the field has the focus."""
    turn = page.locator("[role=log] > p:last-child")
    for text in texts:
        turn.filter(has_text=text).wait_for()
    assert page.evaluate("document.activeElement.id") == "answer"


def answer(page, typed, *then):
    page.keyboard.type(f"{typed}\n")
    hears(page, *then)


def is_sound(page):
    """A window of 1280 by 1024 pixels is this small at 400% zoom."""
    page.set_viewport_size({"width": 320, "height": 256})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    return axe.violations(page) == []


def test_by_keyboard_alone_it_plays_reloads_and_moves_its_games(profile, visit):
    asked = []
    profile.on("request", lambda request: asked.append(request.url))
    tab = visit(PLAIN_GAME)
    page = tab.page
    hears(page, "Lives 5/5")
    assert not [url for url in asked if any(it in url for it in ("textual", "xterm", ".ttf"))]
    assert page.get_by_role("log").count() == page.get_by_role("textbox").count() == 1
    assert page.get_by_label("Your guess").is_visible()

    answer(page, "<img src=x>", '"<img src=x>" is not a number')
    page.keyboard.type("50")
    for _ in range(4):
        page.keyboard.down("Enter")  # all but the first are repeats
    page.keyboard.up("Enter")
    hears(page, "50 is too high", "Lives 4/5")
    assert page.locator("[role=log] > p").count() == 3
    assert is_sound(page)

    tab.reload()
    hears(page, "50 is too high", "Lives 4/5")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    hears(page, "Hint: try 25")
    answer(page, 30, "You won")
    answer(page, "n", "What shall we play?")
    assert is_sound(page)

    answer(page, "m", "It has 16 to 31")
    answer(page, "maybe", "is not an answer")
    assert page.get_by_role("table", name="Card 1 of 5").get_by_role("cell").count() == 16
    assert is_sound(page)
    answer(page, "\n".join(CARDS_OF_19), "Your number is 19")
    assert page.get_by_role("table").count() == 0

    page.evaluate("history.back()")
    hears(page, "What shall we play?")
    answer(page, "a", "Which day?")
    assert is_sound(page)
    answer(page, "q\ns", "Hard: you won 1 of 1 game")
    assert page.get_by_role("rowheader").all_inner_texts() == ["Hard"]
    assert is_sound(page)
    with page.expect_download() as saved:
        answer(page, "s", "2 games")
    answer(page, "d\ny", "No games yet")
    with page.expect_file_chooser() as chooser:
        page.keyboard.type("l\n")
    chooser.value.set_files(saved.value.path())
    hears(page, "Added 2 games", "Hard: you won 1 of 1 game")


def test_the_two_pages_link_to_each_other_share_games_and_are_remembered(visit):
    tab = visit(CLASS_GAME)
    page = tab.page
    tab.sees("Lives 5/5")
    tab.press("Tab")
    assert page.evaluate("document.activeElement.textContent").startswith("Plain page")
    assert axe.violations(page) == []
    tab.press("Escape")
    tab.type("50\n")
    tab.sees("50 is too high")

    page.get_by_role("link", name="Plain page").press("Enter")
    hears(page, "50 is too high")
    answer(page, 25, "Lives 3/5")
    page.goto(page.url.replace("&plain=1", ""))
    hears(page, "25 is too low")

    with page.expect_navigation():
        page.get_by_role("link", name="Full screen").click()
    tab.started().sees("25 is too low")
    assert page.evaluate("localStorage['guess-tui/page/plain']") == "0"


def test_after_one_visit_it_plays_offline(browser, site):
    with hosting.tablet(browser) as profile:
        page = profile.new_page()
        with hosting.hosted(site) as port:
            page.goto(f"http://127.0.0.1:{port}/?plain=1")
            kept_builds(Tab(page))
        profile.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(f"http://127.0.0.1:{port}/{CLASS_GAME}")
        hears(page, "Lives 5/5")
        page.get_by_role("button", name="Hint").tap()
        hears(page, "Hint: try 50")


@pytest.mark.parametrize(("code", "title"), [("en", "For teachers"), ("es", "Para docentes")])
def test_the_menu_leads_to_the_page_for_teachers(visit, address, code, title):
    page = visit(f"?plain=1&lang={code}").page
    button = page.get_by_role("button", name=title)
    for choose in (button.click, button.tap, lambda: page.keyboard.type(f"{title}\n")):
        with page.expect_navigation():
            choose()
        assert page.url.startswith(f"{address}teachers")
        assert page.evaluate("document.documentElement.lang") == code
        page.go_back()
        button.wait_for()


def test_two_pasted_lines_do_not_join_into_one_number(profile, visit, address):
    profile.grant_permissions(["clipboard-read", "clipboard-write"])
    secure_address = address.replace(hosting.PLAIN_HTTP, "127.0.0.1")  # for the Clipboard API
    page = visit("?play=guess&range=1-100000&lives=9&seed=a&lang=es&plain=1", secure_address).page
    hears(page, "Vidas 9/9")
    for pasted, reply in [("50\n100", "no es un número"), ("50 100\n", "Vidas 8/9")]:
        page.evaluate("(text) => navigator.clipboard.writeText(text)", pasted)
        page.keyboard.press("Control+V")
        answer(page, "", reply)
