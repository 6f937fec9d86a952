"""A game carries on when the player changes between the full screen and the plain page."""

import pytest

from guess_tui.browser.plain_page.page import PlainPage
from guess_tui.session.state import State
from guess_tui.store.sqlite import SQLiteStore
from tests.plain.test_page import Closed, Document
from tests.site.tab import CLASS_GAME
from tests.site.test_places import noted, opened
from tests.site.test_plain import answer, hears


def to_plain_page(tab, *then):
    with tab.page.expect_navigation():
        tab.page.get_by_role("link", name="Plain page").press("Enter")
    hears(tab.page, *then)


def to_full_screen(tab, *then):
    with tab.page.expect_navigation():
        tab.page.get_by_role("link", name="Full screen").click()
    tab.started().sees(*then)


def test_a_linked_game_with_a_random_secret_carries_on(visit):
    tab = visit("?play=guess&range=1-999999&lives=5")
    tab.type("1\n2\n")
    tab.sees("Lives 3/5")
    to_plain_page(tab, "2 is too low", "Lives 3/5")
    answer(tab.page, 3, "Lives 2/5")
    to_full_screen(tab, "1 is too low", "3 is too low", "Lives 2/5")
    tab.go(-1, "Magic lists", "Statistics")


def test_a_trick_from_the_menu_keeps_its_answers(visit):
    tab = visit("?plain=1")
    tab.type("m\ny\n")
    tab.page.get_by_role("table", name="Card 2 of 5").wait_for()
    to_full_screen(tab, "Card 2 of 5")
    tab.type("nn")
    tab.sees("Card 4 of 5")
    to_plain_page(tab, "Card 4 of 5")
    answer(tab.page, "y\ny", "Your number is 19")
    tab.page.evaluate("history.back()")
    hears(tab.page, "What shall we play?")


def test_the_link_to_the_other_page_still_opens_in_a_new_tab(visit, profile):
    tab = visit(f"{CLASS_GAME}&plain=1")
    with profile.expect_page() as opening:
        tab.page.get_by_role("link", name="Full screen").click(modifiers=["ControlOrMeta"])
    opening.value.wait_for_url("**&plain=0")
    assert tab.page.url.endswith("&plain=1")


class ReloadedDocument(Document):
    """The plain page's stand-in, in a tab that has a link and a bookmark."""

    def __init__(self, place, answers):
        link, self.mark = place
        super().__init__(link, answers)

    def bookmark(self):
        return self.mark

    def note_place(self, depth, bookmark, link):
        self.address = link
        self.mark = bookmark


@pytest.mark.parametrize(
    ("link", "keys", "next_answer"),
    [
        ("", "gh?", "50"),
        ("", "gx50⏎", "25"),
        ("", "d?", "50"),
        ("", "be6⏎", "1"),
        ("", "m→⏎yn", "y"),
        ("", "rlh", "l"),
        ("play=guess&difficulty=hard", "", "50"),
        ("play=daily&date=2026-01-05", "?", "50"),
        ("play=teaser&name=market&prices=6,1,9,2,3,1,6,4", "", "2"),
        ("play=magic&max=63", "", "y"),
        ("play=liar", "⏎yny", "n"),
        ("play=magician", "", "1"),
    ],
)
async def test_every_kind_of_game_goes_there_and_back(monkeypatch, home, link, keys, next_answer):
    """A stand-in plays the page, so this needs no browser."""
    monkeypatch.setattr(
        "guess_tui.browser.full_screen.app.BrowserStore", lambda bridge: SQLiteStore(home)
    )
    async with opened(link, keys=keys) as player:
        before = player.app._round_in_play().game
        place = noted(player)

    document = ReloadedDocument(place, [next_answer])
    plain = PlainPage(document, State(SQLiteStore(home)))
    with pytest.raises(Closed):
        await plain.play()
    after = plain.current.game
    assert after.setup == before.setup
    assert len(after.moves) == len(before.moves) + 1
    assert after.moves[:-1] == before.moves

    async with opened(document.address, document.mark) as player:
        assert player.app.page.game == after
