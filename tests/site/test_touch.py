"""Every game by touch alone, on a tablet."""

import pytest

from tests.site.tab import CARDS_OF_19, CLASS_GAME

COUNT_KEYBOARDS = """
    window.keyboards = 0;
    addEventListener("focusin", ({target}) => (keyboards += target.inputMode !== "none"));
"""


@pytest.fixture
def touch(visit, profile):
    """Open the site. None of these games may bring up the device's keyboard."""
    profile.add_init_script(COUNT_KEYBOARDS)
    tabs = []
    yield lambda link="": tabs.append(visit(link)) or tabs[-1]
    assert [tab.page.evaluate("keyboards") for tab in tabs] == [0]


def go_home(tab, by="Esc Back"):
    tab.tap(by, "Magic lists", "Statistics", "Light or dark")


def pick(tab, number, *then):
    tab.tap(rf"^ *│[^│]*(?<!\d)({number})(?!\d)[^│]*││")  # on the board, left of the guesses
    tab.tap("│ +(Guess) +│", *then)


def key_in(tab, digits):
    for digit in digits:
        tab.tap(rf"({digit}) [ \d]+Del")


def answer_cards(tab, answers):
    for card, answer in enumerate(answers, start=1):
        tab.sees(f"ard {card} of {len(answers)}")
        tab.tap("✓ Yes" if answer == "y" else "✗ No")


def test_guessing_with_its_help_review_and_statistics(touch):
    tab = touch(CLASS_GAME)
    pick(tab, 50, "50 is too high")
    tab.tap("F1 Help", "Help ·")
    tab.tap("Esc Back", "50 is too high")
    go_home(tab)
    tab.tap("Continue", "50 is too high")
    pick(tab, 30, "You won")
    tab.tap("│ +(Review)", "Review ·")
    tab.tap("Esc Back", "Play again?")
    go_home(tab, by="✗ No")
    tab.tap("Statistics", "Recent games")
    tab.tap(r"1  (Hard)", "Review ·")
    tab.tap("Esc Back", "Recent games")
    go_home(tab)

    tab.tap("Guess my number", "Expert")
    tab.tap("Custom", "Seed")
    tab.tap("To .*(100)")
    key_in(tab, "5009")
    tab.tap("Del", "1 to 500 ")
    tab.tap("│ +(Start)", "Enter Guess")
    key_in(tab, "250")
    tab.tap("│ +(Guess) +│", "250 is ")
    go_home(tab)
    tab.tap("Daily puzzle", "Enter Guess")
    pick(tab, 50, "50 is ")


def test_the_teasers(touch):
    tab = touch()
    tab.tap("Brain teasers", "Fibber")
    tab.tap("Gaps .* (1) +2", "Gaps · Level 1")
    for guess in (16, 36, 49):
        pick(tab, guess, f"{guess} is ")
    tab.tap("│ +(Why)", "Gaps · Why")
    tab.tap("Esc Back", "Play again?")
    for row, heading in (
        ("Eggs .* (2) +3", "Eggs · Level 2"),
        ("Lopsided .* (3) +new", "Lopsided · Level 3"),
        ("Toll", "Toll · Level 1"),
        ("Fibber .* (1) +2", "Fibber · Level 1"),
    ):
        tab.tap("Esc Back", "✓1")
        tab.tap(row, heading)
        pick(tab, 4, "4 is ")
    for row in ("Gaps .* (new)", "Today's teaser"):
        tab.tap("Esc Back", "✓1")
        tab.tap(row, "Enter Guess")
    tab.tap("Esc Back", "✓1")
    go_home(tab)


def test_the_tricks_and_reverse(touch):
    tab = touch()
    tab.tap("Magic lists", "Print the cards")
    tab.tap("│ +(Start)")
    answer_cards(tab, CARDS_OF_19)
    tab.sees("Your number is 19")
    go_home(tab, by="✗ No")

    tab.tap("Lie detector", "Print the cards")
    tab.tap("│ +(Start)")
    answer_cards(tab, "ynnyynnnyy")
    tab.sees("Play again?", "19")
    go_home(tab, by="✗ No")

    tab.tap("Be the magician", "Del")
    key_in(tab, "12")
    tab.tap("│ +(Answer)", "Play again?")
    go_home(tab, by="✗ No")

    tab.tap("Reverse", "50?")
    tab.tap("▼ Lower", "25?")
    tab.tap("▲ Higher", "37?")
    tab.tap("✓ Correct", "Play again?")
