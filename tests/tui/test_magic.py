import random
import re
from pathlib import Path

import pytest

from guess_tui.games.cards.deck import DECK_TOPS, binary_deck
from guess_tui.games.cards.lie_detector import liar_deck
from guess_tui.tui.widgets.card import draw_card
from guess_tui.tui.widgets.large_text import large_text
from tests.helpers import state_with
from tests.tui.player import playing


async def test_by_keyboard_with_a_slip_and_a_second_round():
    async with playing("m") as player:
        player.sees("Think of a number from 1 to 31")
        await player.type("⏎⏎yy⌫")
        player.sees("Card 2 of 5", "Is your number on this card?")
        await player.type("→⏎N←⏎y")
        player.sees("Your number is 19")
        player.does_not_see("binary")
        await player.type("⏎5r")
        player.sees("19 = 16 + 2 + 1 = 10011 in binary")
        await player.type("⎋ynnnnn")
        player.sees("No number from 1 to 31 fits")
        await player.type("⌫y")
        player.sees("Your number is 1!")


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_by_mouse_alone(size):
    async with playing(size=size) as player:
        await player.click("Magic lists")
        await player.click("15")
        await player.click("Start", within="Print cards")
        for answer in ("Yes", "No", "Yes", "Yes"):
            await player.click(f"{answer}", within="✓ Yes")
        player.sees("Your number is 11")
        await player.click("How it works")
        player.sees("11 = 8 + 2 + 1 = 1011")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
@pytest.mark.parametrize("top", [63, 100])
async def test_every_number_of_every_card_is_in_view(top, size):
    async with playing("⏎", command="magic", max=top, size=size) as player:
        for card in binary_deck(top).cards:
            words = " ".join(player.lines[1:]).replace("│", " ").split()
            assert tuple(int(word) for word in words if word.isdigit()) == card.numbers
            assert {"Yes", "No", "y", "n"} <= set(words)
            await player.type("y")


async def test_the_players_own_lists_are_shown_in_their_order(tmp_path):
    for place, card in enumerate(reversed(binary_deck(31).cards), start=1):
        (tmp_path / f"magicList{place}.txt").write_text(str(card.numbers[::-1]))
    async with playing("m⏎", state=state_with(lists_folder=tmp_path)) as player:
        player.sees("31 │ 29 │ 27 │ 25")
        await player.type("yynny")
        player.sees("Your number is 19")
        await player.type("np")  # the magician adds first numbers, so those cards stay in order
        player.sees("16 17 18 19", "4 5 6 7")


async def test_the_lie_detector():
    async with playing("l⏎nnnyynynyy") as player:
        player.sees("Your number is 19", "You lied on card 1", "16 17 18 19")
        await player.type("⌫n")
        player.sees("No number from 1 to 31 fits")


async def test_the_magician():  # the number is 7
    async with playing("px⏎") as player:
        player.sees('"x" is not a number')
        await player.type("7⏎y")
        await player.click("7", within="Del")
        await player.click("Answer", within="│")
        player.sees("Right!", "2 wins in a row")
        await player.type("y6⏎")
        player.sees("4 + 2 = 6, then 6 + 1 = 7")
        player.does_not_see("in a row")


async def test_printing_replaces_a_file_only_when_told_to(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Path("magic-cards-63.html")
    page.write_text("mine")
    async with playing("m→p⏎⏎") as player:
        player.sees("already exists")
        assert page.read_text() == "mine"
        await player.click("Replace", within="Save")
        player.sees("are saved in")
        assert "Card 6" in page.read_text()
        await player.type("⌫" * 30 + "[/]/x⏎")
        player.sees(f"{Path('[/]/x')} cannot be written")


async def test_a_letter_that_means_nothing_brings_the_keys_that_do():
    async with playing("m⏎д") as player:
        player.sees("Card 1 of 5", "Press y for yes, or n for no.")
        await player.type("y")
        player.does_not_see("Press y")


async def test_pilots_clicks_meet_the_same_guard_as_real_ones(monkeypatch):
    monkeypatch.setattr("guess_tui.tui.ordered_input.DOUBLE_CLICK_SECONDS", 60)
    async with playing("m⏎") as player:
        await player.pilot.double_click("ButtonRow Button")
        await player.settle()
        player.sees("Card 2 of 5")


@pytest.mark.parametrize(("key", "next_screen"), [("y", "Card 1 of 5"), ("n", "Brain teasers")])
async def test_one_key_too_many_does_not_lose_the_number(key, next_screen):
    async with playing(f"m⏎ynnyy{key}") as player:
        player.sees(next_screen, "your number was 19")
        await player.type("y" if key == "y" else "s⎋")
        player.does_not_see("your number was")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(120, 36), (160, 50)])
@pytest.mark.parametrize("top", DECK_TOPS)
async def test_in_a_large_window_a_card_fills_half_the_height(top, size):
    async with playing("⏎", command="magic", max=top, size=size) as player:
        assert sum("│" in line or "┼" in line for line in player.lines) >= size[1] / 2
        player.sees("█", "✓ Yes", "✗ No")
        assert not any(sign.isdigit() for line in player.lines[1:-1] for sign in line)


@pytest.mark.slow
@pytest.mark.parametrize("deck", [*map(binary_deck, DECK_TOPS), liar_deck()], ids=lambda d: d.top)
def test_at_any_size_large_numbers_stand_further_apart_than_their_digits(deck):
    chance, tried = random.Random(1), 0
    for _ in range(300):
        numbers = chance.choice(deck.cards).numbers
        width, height = chance.randint(40, 300), chance.randint(12, 80)
        rows = draw_card(numbers, deck.columns, width, height, is_large=True)
        lines = ["".join(piece[0] for piece in row) for row in rows]
        assert len(lines) <= height
        assert max(map(len, lines)) <= width
        for band in re.split("├.*┤", "\n".join(lines[1:-1])):
            # Seen from above: where there is ink, and where a wall parts two numbers.
            columns = map(set, zip(*filter(str.strip, band.splitlines()), strict=True))
            shadow = "".join("#" if signs & set("█▀▄") else max(signs) for signs in columns)
            gaps = re.findall("(?<=#)[ │]+(?=#)", shadow)
            within = [len(gap) for gap in gaps if "│" not in gap]
            assert all(len(gap) >= 3 * max(within, default=0) for gap in gaps if "│" in gap)
            tried += bool(within)
    assert tried > 100


async def test_on_an_upright_phone_the_largest_card_has_a_cell_for_each_number():
    async with playing("⏎nnnnnn", command="magic", max=100, size=(45, 34)) as player:
        player.sees("│ 1 │ 3 │ 5 │ 7 │ 9 │", "│ 91 │ 93 │ 95 │ 97 │ 99 │")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (45, 34), (128, 36)])
@pytest.mark.parametrize(("answers", "lie"), [("nnnyy", "1"), ("ynnyy", "0")])
async def test_the_verdict_is_as_large_as_the_number(size, answers, lie):
    async with playing(f"l⏎{answers}nynyy", size=size) as player:
        assert any(
            all(
                re.search(f"{number} +{verdict.rstrip()}", player.text)
                for number, verdict in zip(
                    large_text("19", scale), large_text(lie, scale), strict=True
                )
            )
            for scale in range(2, 7)
        )


async def test_the_magician_chooses_a_deck_and_keeps_the_run_after_a_visit_home(store):
    async with playing("p", state=state_with(store=store)) as player:
        await player.type(f"{player.app.page.game.secret}⏎y")
        await player.click("1 to 100")
        player.sees("is from 1 to 100", "1 win in a row")
        await player.type("37⏎y³")
        player.sees("is from 1 to 15", "2 wins in a row")
        await player.type("⎋p")
        player.sees("2 wins in a row")
        await player.type(f"{player.app.page.game.secret % 31 + 1}⏎np")
        player.sees("What is my number?")
        player.does_not_see("in a row")


async def test_the_smallest_screen_still_tells_the_magician_what_to_add():
    async with playing("p", size=(40, 12)) as player:
        player.sees("What is my number?", "first number")
