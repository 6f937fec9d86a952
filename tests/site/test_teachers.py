"""The page for teachers, which is made from the docs."""

import re
from datetime import date
from pathlib import Path

from guess_tui.browser import links
from tests.site import axe

TEXT = (Path(__file__).parents[2] / "docs/teachers.md").read_text(encoding="utf-8")
LINKS = re.findall(r"`\?(.*?)`", TEXT)


def test_every_link_to_a_game_is_one_that_the_site_takes():
    games = [link for link in LINKS if link.startswith("play=") and "play=bot" not in link]
    assert {links.read(link, date.today()).command for link in games} >= {"magic", "teaser"}


def test_its_links_are_live_and_it_prints_a_sheet_for_each_lesson(visit, address):
    page = visit("?play=bot").page
    page.get_by_role("link", name="For teachers").click()
    page.get_by_role("heading", name="Three lessons").wait_for()
    live = page.locator("main a").evaluate_all("(all) => all.map((link) => link.href)")
    assert live == [f"{address}?{link}" for link in LINKS]
    assert axe.violations(page) == []
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 4
    page.get_by_role("link", name="?play=bot&step=5").click()
    page.get_by_role("heading", name="Step 5").wait_for()
