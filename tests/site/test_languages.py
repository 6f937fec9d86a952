"""Which language a page speaks. tests/languages/test_pages.py has what it says."""

import json
import re

import pytest

from app.site import words
from tests.site import axe
from tests.site.tab import CLASS_GAME


def language(page):
    """That of the page, which its links must be in too."""
    code = page.evaluate("document.documentElement.lang")
    tables = words.in_each_language(words.table)
    assert page.locator("nav a").first.text_content() == tables[code]["to_plain"]
    return code


@pytest.mark.parametrize(
    ("link", "chosen", "browsers", "spoken"),
    [
        ("?lang=es", "en", "en-GB", "es"),
        ("?lang=xx", "es", "en-GB", "es"),
        ("", "en", "es-MX", "en"),
        ("", "constructor", "es-MX", "es"),
        ("", "", "ja", "en"),
    ],
)
def test_the_link_decides_then_the_player_then_the_browser(
    browser, address, link, chosen, browsers, spoken
):
    with browser.new_context(locale=browsers) as profile:
        setting = f"JSON.stringify({{name: 'language', value: '{chosen}'}})"
        profile.add_init_script(f"localStorage['guess-tui/settings/language'] = {setting}")
        page = profile.new_page()
        page.route("**/main.js", lambda route: route.abort())  # the loading screen is enough
        page.goto(address + link)
        assert language(page) == spoken
        failure = words.in_each_language(words.table)[spoken]["download"]
        page.get_by_role("status").filter(has_text=failure).wait_for()


@pytest.mark.parametrize(
    ("wish", "spoken"), [("pt-BR", "pt-BR"), ("PT_br", "pt-BR"), ("pt-PT", "pt"), ("pt", "pt")]
)
def test_a_whole_code_comes_before_its_first_part(profile, address, site, wish, spoken):
    index = (site / "index.html").read_text(encoding="utf-8")
    tables = words.in_each_language(words.table)
    with_portuguese = tables | {"pt": tables["en"], "pt-BR": tables["en"]}
    index = index.replace(json.dumps(tables), json.dumps(with_portuguese))
    page = profile.new_page()
    page.route("**/main.js", lambda route: route.abort())
    page.route(
        re.compile("lang="), lambda route: route.fulfill(body=index, content_type="text/html")
    )
    page.goto(f"{address}?lang={wish}")
    assert page.evaluate("document.documentElement.lang") == spoken


def test_a_links_language_stays_until_the_player_chooses_another(visit):
    tab = visit(f"{CLASS_GAME}&lang=es")
    page = tab.page
    tab.sees("Vidas 5/5")
    tab.press("Escape")
    tab.until(lambda: page.url.endswith("/?lang=es"))
    tab.press("F2")
    tab.sees("Guess my number")
    tab.until(lambda: page.url.endswith("/"))
    assert language(page) == "en"

    page.goto(f"{page.url}?play=magic&plain=1")
    page.get_by_role("button", name="Yes").click()
    page.get_by_role("table", name="Card 2 of 5").wait_for()
    page.get_by_role("link", name="Español").click()
    page.get_by_role("table", name="2 de 5").wait_for()
    assert language(page) == "es"
    assert axe.violations(page) == []

    page.goto(page.url.split("?")[0] + "?play=bot")
    page.get_by_role("heading", name="Paso 1").wait_for()
    page.locator("#to_teachers").click()
    page.wait_for_url("**/teachers-es.html")
    assert page.locator("html").get_attribute("lang") == "es"
    page.goto(page.url + "?lang=en", wait_until="commit")
    page.get_by_role("heading", name="For teachers").wait_for()
