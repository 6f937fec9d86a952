"""The page of cards, on a screen and as it is laid out for paper."""

import pytest

from guess_tui.games.cards import printing
from guess_tui.games.cards.deck import DECK_TOPS, binary_deck
from guess_tui.games.cards.lie_detector import liar_deck

DECKS = [*map(binary_deck, DECK_TOPS), liar_deck()]
OVERFLOWING = """() => [...document.querySelectorAll("html, .card, p, td, li")]
    .filter((part) => part.scrollWidth > part.clientWidth)
    .map((part) => part.innerText.slice(0, 40))"""


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page() as page:
        yield page


@pytest.mark.parametrize("font", ["Arial", "DejaVu Sans", "DejaVu Sans Mono"])
def test_in_any_font_nothing_runs_out_of_its_place(page, font):
    for deck in DECKS:
        page.set_content(printing.render(deck))
        page.add_style_tag(content=f"body {{ font-family: {font}; }}")
        for media, width in (("print", 800), *(("screen", px) for px in (320, 390, 700, 1280))):
            page.emulate_media(media=media)
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate(OVERFLOWING) == [], (deck.top, media, width)


def test_its_button_prints_it(page):
    page.set_content(printing.render(DECKS[0]))
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed")
