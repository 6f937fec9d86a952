"""The plain page with large text, measured in a browser."""

import pytest

from guess_tui.games.cards.deck import DECK_TOPS, binary_deck
from guess_tui.games.cards.lie_detector import liar_deck
from guess_tui.session import languages
from tests.site import axe
from tests.site.tab import CLASS_GAME

ZOOMED = {"width": 320, "height": 256}  # a window of 1280 by 1024 pixels, at 400% zoom
PHONE = {"width": 320, "height": 568}
CARD_COUNTS = {f"play=magic&max={top}": len(binary_deck(top).cards) for top in DECK_TOPS}
CARD_COUNTS["play=liar"] = len(liar_deck().cards)

# Returns a name for each thing that a reader would miss.
FAULTS = """() => {
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (element) => element.getBoundingClientRect();
    const typeSize = (element) => parseFloat(getComputedStyle(element).fontSize);
    for (const part of all("label, #standing, #answer")) {
        if (box(part).top < -1 || box(part).bottom > innerHeight + 1) faults.push(part.outerHTML);
    }
    for (const cell of all("td, th[scope=row], caption, button")) {
        const isCut = box(cell).left < 0 || box(cell).right > innerWidth;
        const spills = cell.scrollWidth > cell.clientWidth + 1;
        if (isCut || spills) faults.push(`cut: ${cell.textContent}`);
    }
    for (const number of all(".card td")) {
        if (typeSize(number) < typeSize(document.body)) faults.push(`small: ${number.textContent}`);
    }
    const turnTop = box(all("[role=log] > p").at(-1)).top;
    const isPinned = all("form.pinned").length > 0;
    if (isPinned && turnTop < -1) faults.push("the start of the turn");
    if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
    return faults;
}"""
NUMBERS_IN_VIEW = """() => {
    const questionTop = document.querySelector("form").getBoundingClientRect().top;
    const isInView = ({ top, bottom }) => top >= 0 && bottom <= questionTop;
    const cells = [...document.querySelectorAll(".card td")];
    return cells.filter((cell) => isInView(cell.getBoundingClientRect())).map((it) => it.innerText);
}"""
AWAIT_SCROLL = """() => {
    const start = scrollY;
    window.scrolled = new Promise((done) => (onscrollend = () => scrollY > start && done()));
}"""


def open_zoomed(visit, link, code):
    page = visit(f"?{link}&plain=1&lang={code}").page
    page.set_viewport_size(ZOOMED)
    return page


def answer(page, typed):
    """Type an answer, wait for the next turn, and check that nothing is out of view."""
    page.evaluate("window.lastTurn = document.querySelector('[role=log] > p:last-child')")
    page.keyboard.type(f"{typed}\n")
    page.wait_for_function("document.querySelector('[role=log] > p:last-child') !== lastTurn")
    assert page.evaluate(FAULTS) == [], typed


@pytest.mark.parametrize("code", languages.codes())
@pytest.mark.parametrize("link", CARD_COUNTS)
def test_the_question_and_the_field_are_in_view_wherever_a_card_is_read(visit, link, code):
    page = open_zoomed(visit, link, code)
    for size in (PHONE, ZOOMED):
        page.set_viewport_size(size)
        answer(page, "?")
    for _ in range(CARD_COUNTS[link]):
        for number in (page.locator(".card td").first, page.locator(".card td").last):
            number.evaluate("(cell) => cell.scrollIntoView()")
            assert set(page.evaluate(FAULTS)) <= {"the start of the turn"}
        answer(page, "y")


@pytest.mark.parametrize("code", languages.codes())
def test_every_other_game_and_table_fits(visit, code):
    page = open_zoomed(visit, CLASS_GAME.removeprefix("?"), code)
    visits = [
        ["50", "?", "help", "30", "review", "skill"],
        ["guess", "custom", "", "", "", "1"],
        ["daily", *"1234567"],
        ["teaser", "market", "1", "?", "1"],
        ["teaser", "fibber", "", "1"],
        ["reverse", "higher", "correct", "review"],
        ["magician", "cards", "1"],
        ["calendar", "today"],
        ["stats", "1", "delete", "no"],
    ]
    for answers in visits:
        for typed in [*answers, "quit"]:
            answer(page, typed)
    for place in ("calendar", "stats"):
        answer(page, place)
        assert page.get_by_role("rowheader").count() > 0
        assert axe.violations(page) == []
        answer(page, "quit")


def test_a_table_is_a_list_only_while_it_is_too_wide(visit):
    page = open_zoomed(visit, "play=calendar", "es")
    page.locator(".stacked").wait_for()
    page.set_viewport_size({"width": 1024, "height": 768})
    page.locator(".figures:not(.stacked)").wait_for()


def test_page_down_hides_no_number_behind_the_question(visit):
    page = open_zoomed(visit, "play=magic&max=100", "es")
    page.evaluate("scrollTo(0, 0)")
    seen = set()
    while page.evaluate("scrollY + innerHeight < document.documentElement.scrollHeight - 1"):
        page.evaluate(AWAIT_SCROLL)
        page.keyboard.press("PageDown")
        page.evaluate("scrolled")
        seen.update(page.evaluate(NUMBERS_IN_VIEW))
    assert seen == set(page.locator(".card td").all_inner_texts())
