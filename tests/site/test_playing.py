"""Whole games in the browser by keyboard, and what leads out of them."""

import re

from tests.site.hosting import PLAIN_HTTP
from tests.site.tab import CARDS_OF_19


def test_a_bad_link_then_both_main_games_by_keyboard_and_the_statistics(visit):
    tab = visit("?play=guess&difficulty=<img src=x>[/]%1b[2J")
    tab.sees("This link does not work.", r'"<img src=x>[/]\x1b[', "Magic lists")
    assert tab.page.locator("img").count() == 0

    tab.type("gh1\n2\n3\n4\n5\n")
    tab.sees("Hard", "Play again?")
    tab.press("Escape")
    tab.type("m\n" + CARDS_OF_19)
    tab.sees("Your number is 19")
    tab.type("ns")
    tab.sees("Statistics", "Hard", "1 round of Magic lists")


def test_print_opens_the_page_of_cards_and_any_failure_is_said_plainly(visit):
    tab = visit("?play=magic&max=63")
    with tab.page.expect_popup() as opened:
        tab.tap("Print cards")
    opened.value.wait_for_load_state()
    assert opened.value.locator(".card").count() == 6
    opened.value.close()

    tab.page.evaluate("() => { window.open = () => null; }")
    tab.tap("Print cards", "Allow pop-ups")

    tab.page.evaluate("() => { window.open = () => { throw new Error('on purpose'); }; }")
    with tab.page.expect_console_message(lambda message: "on purpose" in message.text):
        tab.tap("Print cards")
    assert "Something went wrong" in tab.page.get_by_role("status").inner_text()
    assert tab.page.get_by_role("button", name="Try again").is_visible()


def test_a_result_is_copied_or_shared_with_its_link(visit, profile, address):
    def copied():
        return trusted.page.evaluate("navigator.clipboard.readText()")

    def finish_the_daily(tab):
        tab.sees("Daily")
        for guess in range(1, 101):
            if "Play again?" in tab.text:
                break
            tab.type(f"{guess}\n")
            tab.until(lambda: re.search(rf"\b{guess} is |Play again", tab.text))  # noqa: B023

    profile.grant_permissions(["clipboard-read", "clipboard-write"])
    trusted = visit("?play=daily", at=address.replace(PLAIN_HTTP, "127.0.0.1"))
    plain = visit("?play=daily")
    assert plain.page.evaluate("navigator.clipboard") is None
    for tab in (trusted, plain):
        trusted.page.evaluate("navigator.clipboard.writeText('')")
        finish_the_daily(tab)
        tab.type("c")
        tab.sees("Copied.")
        result, link = tab.until(copied).splitlines()
        assert re.fullmatch(re.escape(tab.page.url) + r"&date=\d{4}-\d\d-\d\d", link)
        assert result.startswith("guess-tui")
        assert any(result in line for line in tab.lines)

    plain.page.evaluate("() => { document.execCommand = () => false; }")
    plain.type("c")
    plain.sees("did not let me copy")

    trusted.page.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    trusted.type("c")
    shared = trusted.until(lambda: trusted.page.evaluate("window.shared"))
    assert "\n" + trusted.page.url in shared["text"]
    trusted.sees("Shared.")
    trusted.page.evaluate("() => { navigator.share = () => Promise.reject({name: 'AbortError'}); }")
    trusted.type("c")
    trusted.sees("Nothing was shared.")


def test_a_held_key_answers_once_but_moves_and_rubs_out_again_and_again(visit):
    def hold(key, times=3):
        for _ in range(times):
            tab.page.keyboard.down(key)
        tab.page.keyboard.up(key)

    tab = visit("?play=magic&max=15")
    hold("ArrowRight")
    tab.sees("from 1 to 100")
    for key in ("Enter", "y", "Y", "n", "Backspace"):
        hold(key)
    tab.type("z")
    tab.sees("Press y for yes", "Card 3 of 7")
    for _ in range(2):
        tab.press("Escape")
    tab.type("gh1234")
    hold("Backspace")
    hold("5")
    hold("Enter")
    tab.sees("15 is ", "Lives")
