from datetime import timedelta

import pytest

from guess_tui.session.state import State
from tests.helpers import NEW_YEAR, state_with
from tests.tui.player import playing


@pytest.mark.parametrize(
    ("keys", "before", "after"),
    [
        ("n", "1 Daily ✓ 2 Teaser", "1 Daily 2 Teaser"),
        ("na", "Today ✓ solved", "Yesterday ✓ solved"),
    ],
)
async def test_the_day_turns_with_no_key_pressed(monkeypatch, store, keys, before, after):
    monkeypatch.setattr("guess_tui.tui.app.DATE_CHECK_SECONDS", 0.01)
    clock = [NEW_YEAR]
    async with playing(f"d87⏎{keys}", state=State(store, today=lambda: clock[0])) as player:
        player.sees(before)
        clock[0] += timedelta(1)
        await player.pilot.pause(0.1)
        await player.settle()
        player.sees(after)


async def test_the_calendar_opens_any_day_by_key_and_comes_back_to_it(store):
    async with playing("a↓↓←⏎", state=state_with(store=store)) as player:
        player.sees("Market · Wed 2026-12-30")
        await player.type("1⏎⎋")
        player.sees("Wed 30 Dec · play · play … started")
        await player.type("↓" * 370 + "→⏎")
        player.sees("Daily puzzle · Thu 2025-12-25")


async def test_the_calendar_by_touch_on_a_phone():
    async with playing("a", size=(44, 36)) as player:
        await player.click("Older")
        player.does_not_see("Today")
        await player.click("play", within="18 Dec")
        player.sees("Daily puzzle · Fri 2026-12-18")
        await player.click("Back")
        await player.click("Newer")
        player.sees("Today", "Yesterday")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (44, 36), (40, 16), (120, 40)])
async def test_home_invites_a_newcomer_and_each_puzzle_is_a_key_or_a_click_away(size):
    async with playing(size=size) as player:
        player.sees("Today's puzzles")
        for key, chip, title in zip(
            "123", ("Daily", "Teaser", "Market"), ("Daily", "Lopsided", "Market"), strict=True
        ):
            await player.type(key)
            player.sees(title, "2027-01-01")
            await player.type("⎋")
            await player.click(chip, within="Teaser")
            player.sees(title, "2027-01-01")
            await player.type("⎋")
        await player.click("Calendar")
        player.sees("Yesterday")
        await player.type("⎋d87⏎n21⏎⎋312⏎11⏎9⏎?⏎⁴⎋")
        player.sees("Daily ✓", "Teaser …", "Market ✗")


@pytest.mark.slow
@pytest.mark.parametrize("leave", ["n", "⎋"])
@pytest.mark.parametrize(
    ("there", "play"),
    [
        ("↓↓", "d87⏎"),
        ("b↓↓↓", "⏎5⏎7⏎8⏎"),
        ("a↓↓↑↑", "⏎87⏎"),
        ("a", "⏎87⏎b1⏎?⏎⁴"),
        ("↓", "m⏎ynnyy"),
    ],
)
async def test_no_and_esc_lead_back_to_where_the_game_was_opened(there, play, leave):
    async with playing(there) as player:
        page, focused = player.app.page, player.app.focused
        await player.type(play)
        assert "n No" in player.lines[-1]
        await player.type(leave)
        assert (player.app.page, player.app.focused) == (page, focused)


async def test_on_the_calendar_a_lost_day_opens_on_its_ending_and_elsewhere_on_another_try():
    async with playing("312⏎11⏎9⏎?⏎⁴na←⏎") as player:
        player.sees("You lost", "Review", "same puzzle")
        player.does_not_see("solution")
        await player.type("y")
        player.sees("try 2")
        await player.type("⎋⎋3")
        player.sees("try 2", "your guess")


async def test_a_past_day_shows_its_solution_and_then_its_review_holds_nothing_back():
    async with playing("a↓←⏎1⏎?⏎⁴r") as player:
        player.sees("I hide this", "You had", "? ?")
        await player.type("⎋")
        await player.click("Show the solution")
        await player.type("y")
        player.sees("Solution", "On turn 1, guess")
        await player.type("→")
        player.sees("On turn 2, guess")
        await player.type("⎋r")
        player.sees("With a guess of", "If you had guessed")


async def test_a_day_that_has_not_begun_says_when_it_opens_and_offers_todays():
    async with playing(command="teaser", name="market", date=NEW_YEAR + timedelta(1)) as player:
        player.sees("opens on Saturday, 2027-01-02")
        await player.click("Play today's")
        player.sees("Market · Fri 2027-01-01")
