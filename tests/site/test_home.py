"""The ways from the site's home screen to its other pages."""

import pytest

from guess_tui.tui.ordered_input import DOUBLE_CLICK_SECONDS
from tests.site.tab import SKIP_AHEAD


def choose(tab, label, key, how):
    if how == "key":
        tab.sees(label)
        tab.press(key)
    elif how == "mouse":
        tab.page.mouse.click(*tab.find(label))
    else:
        if how == "help":
            tab.tap("Ayuda", "▸")
        tab.tap(label)


@pytest.mark.parametrize("how", ["touch", "mouse", "key", "help"])
def test_home_leads_to_the_teachers_page_and_to_the_plain_page(visit, address, how):
    tab = visit()
    tab.tap("Español", "Para docentes")
    tab.page.evaluate(SKIP_AHEAD, DOUBLE_CLICK_SECONDS)
    choose(tab, "Para docentes", "f", how)
    tab.page.wait_for_url(f"{address}teachers-es.html")
    tab.page.go_back()
    tab.started()
    choose(tab, "Página sencilla", "x", how)
    tab.page.get_by_role("link", name="Pantalla completa").wait_for()
