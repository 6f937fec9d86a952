"""A game carries on when the player changes between the full screen and the plain page."""

from tests.site.tab import CLASS_GAME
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
