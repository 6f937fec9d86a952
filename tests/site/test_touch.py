"""Every game by touch alone, on a tablet."""

import time

import pytest

from guess_tui.tui.ordered_input import DOUBLE_CLICK_SECONDS
from tests.site import hosting
from tests.site.tab import CARDS_OF_19, CLASS_GAME, SKIP_AHEAD, Tab

COUNT_KEYBOARDS = """
    window.keyboards = 0;
    addEventListener("focusin", ({target}) => (keyboards += target.inputMode !== "none"));
"""


@pytest.fixture(scope="module")
def tablet(browser, address):
    with hosting.tablet(browser) as profile:
        profile.add_init_script(COUNT_KEYBOARDS)
        tab = Tab(profile.new_page())
        tab.page.goto(address + CLASS_GAME)
        yield tab.started()


@pytest.fixture
def tab(tablet):
    """All share one visit. None of these games may bring up the device's keyboard."""
    yield tablet
    assert tablet.page.evaluate("keyboards") == 0


def go_home(tab, by="Back"):
    tab.tap(by, "Magic lists", "Statistics", "Light or dark")


def start_at_home(tab):
    if depth := tab.page.evaluate("history.state?.depth"):
        tab.go(-depth, "Magic lists", "Statistics")


def pick(tab, number, *then):
    tab.tap(rf"^ *│[^│]*(?<!\d)({number})(?!\d)[^│]*││")  # on the board, left of the guesses
    tab.tap(r"\bGuess\b", *then)


def key_in(tab, digits):
    for digit in digits:  # no digit stands alone below the keypad
        tab.tap(rf"(?<![^ │]){digit}(?![^ │])")


def answer_cards(tab, answers):
    for card, answer in enumerate(answers, start=1):
        tab.sees(f"ard {card} of {len(answers)}")
        tab.tap("✓ Yes" if answer == "y" else "✗ No")


def test_guessing_with_its_help_review_and_statistics(tab):
    pick(tab, 50, "50 is too high")
    tab.tap("Help", "Help ·")
    tab.tap("Back", "50 is too high")
    go_home(tab)
    tab.tap("Continue", "50 is too high")
    pick(tab, 30, "You won")
    tab.tap("Review", "Review ·")
    tab.tap("Back", "Play again?")
    go_home(tab, by="✗ No")
    tab.tap("Statistics", "Recent games")
    tab.tap(r"1  (Hard)", "Review ·")
    tab.tap("Back", "Recent games")
    go_home(tab)

    tab.tap("Guess my number", "Expert")
    tab.tap("Custom", "Game code")
    tab.tap("To .*(100)")
    key_in(tab, "5009")
    tab.tap("Del", "1 to 500 ")
    tab.tap("Start", "your guess")
    key_in(tab, "250")
    tab.tap(r"\bGuess\b", "250 is ")
    go_home(tab)
    tab.tap("Daily", "your guess")
    pick(tab, 50, "50 is ")


def test_the_teasers(tab):
    start_at_home(tab)
    tab.tap("Brain teasers", "Fibber")
    tab.tap("Gaps .* (1) +2", "Gaps · Level 1")
    for guess in (16, 36, 49):
        pick(tab, guess, f"{guess} is ")
    tab.tap("Why", "Gaps · Why")
    tab.tap("Back", "Play again?")
    for row, heading in (
        ("Eggs .* (2) +3", "Eggs · Level 2"),
        ("Lopsided .* (3) +new", "Lopsided · Level 3"),
        ("Toll", "Toll · Level 1"),
        ("Fibber .* (1) +2", "Fibber · Level 1"),
    ):
        tab.tap("Back", "✓1")
        tab.tap(row, heading)
        pick(tab, 4, "4 is ")
    tab.tap("Back", "✓1")
    tab.tap("Gaps .* (new)", "your guess")
    tab.tap("Back", "✓1")
    go_home(tab)
    tab.tap("Teaser", "your guess")
    go_home(tab)


def test_the_tricks_and_reverse(tab):
    start_at_home(tab)
    tab.tap("Magic lists", "Print cards")
    tab.tap("Start")
    answer_cards(tab, CARDS_OF_19)
    tab.sees("Your number is 19")
    go_home(tab, by="✗ No")

    tab.tap("Lie detector", "Print cards")
    tab.tap("Start")
    answer_cards(tab, "ynnyynnnyy")
    tab.sees("Play again?", "19")
    go_home(tab, by="✗ No")

    tab.tap("Be the magician", "Del")
    key_in(tab, "12")
    tab.tap("Answer", "Play again?")
    go_home(tab, by="✗ No")

    tab.tap("Reverse", "50?")
    tab.tap("▼ Lower", "25?")
    tab.tap("▲ Higher", "37?")
    tab.tap("✓ Correct", "Play again?")


def test_a_double_tap_answers_one_card_however_slow_the_device(tab):
    start_at_home(tab)
    tab.tap("Magic lists", "Print cards")
    tab.tap("Start", "Card 1 of 5")
    x, y = tab.find("✓ Yes")
    touch, began = tab.page.context.new_cdp_session(tab.page), time.time()
    tab.page.evaluate(SKIP_AHEAD, DOUBLE_CLICK_SECONDS)
    for after in (0, DOUBLE_CLICK_SECONDS / 2):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": began + after}
            touch.send("Input.dispatchTouchEvent", event)
        tab.sees("Card 2 of 5")
        tab.page.wait_for_timeout(1000 * DOUBLE_CLICK_SECONDS)  # the device is busy
    tab.page.evaluate(SKIP_AHEAD, 60)
    for card in range(2, 6):
        tab.sees(f"Card {card} of 5")
        tab.tap("✗ No")
    tab.sees("Your number is 16")
