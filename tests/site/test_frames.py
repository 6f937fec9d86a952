"""The game in a frame on another site, where it has storage of its own, as in a real browser."""

import json
from pathlib import Path

import pytest

from tests.site import hosting
from tests.site.tab import CLASS_GAME, Tab
from tests.site.test_plain import hears

OUTER_PAGE = '<iframe src="{address}" sandbox="{sandbox}" width="900" height="600"></iframe>'
STRICT = "allow-scripts allow-same-origin allow-forms"


@pytest.fixture(scope="module")
def browser(site):
    """Chromium with ThirdPartyStoragePartitioning on.

    Playwright lists that under --disable-features. This later flag replaces its whole list.
    """
    with hosting.chromium("--disable-features=HttpsUpgrades") as browser:
        yield browser


@pytest.fixture
def page(browser):
    with hosting.tablet(browser) as profile:
        yield profile.new_page()


@pytest.fixture
def embed(page, address, tmp_path):
    """Open a page of another site with the game in a frame, and return that frame."""
    with hosting.hosted(tmp_path) as port:

        def embed(link, sandbox):
            name = f"{sandbox.replace(' ', '_')}.html"  # a new name, so that no cache answers
            (tmp_path / name).write_text(OUTER_PAGE.format(address=address + link, sandbox=sandbox))
            page.goto(f"http://127.0.0.1:{port}/{name}")
            frame = Tab(page.frames[1]).started()
            page.locator("iframe").click(position={"x": 450, "y": 3})
            return frame

        yield embed


def test_the_advice_after_a_blocked_download_saves_the_frames_games(page, embed, address):
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    frame = embed(CLASS_GAME, STRICT)
    page.keyboard.type("50\n30\nns")
    frame.sees("Hard, won in 2")
    page.keyboard.type("s")
    frame.sees("to allow downloads. Then save again here. A new tab may not have your games.")

    own_tab = page.context.new_page()
    own_tab.goto(address + "licences.txt")
    assert own_tab.evaluate("Object.keys(localStorage)") == []
    assert downloads == []
    own_tab.close()

    frame = embed("?play=stats&plain=1", f"{STRICT} allow-downloads")
    frame.page.get_by_role("textbox").click()
    hears(frame.page, "Hard: you won 1 of 1 game")
    with page.expect_download() as saving:
        page.keyboard.type("s\n")
    [game] = json.loads(Path(saving.value.path()).read_bytes())["games"]
    assert game["moves"] == [50, 30]


def test_blocked_cards_lead_to_a_new_tab_since_allowing_pop_ups_would_not_help(
    page, embed, address
):
    frame = embed("?play=magic", STRICT)
    page.keyboard.type("p")
    frame.sees("blocked the page of cards", address, "in a new tab")


def test_changing_the_page_in_a_frame_keeps_the_game(page, embed):
    frame = embed("?play=magic", STRICT)
    page.keyboard.type("\nyn")
    frame.sees("Card 3 of 5")
    frame.page.get_by_role("link", name="Plain page").press("Enter")
    frame.page.get_by_role("table", name="Card 3 of 5").wait_for()
