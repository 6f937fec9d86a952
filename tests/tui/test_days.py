from datetime import timedelta

import pytest

from guess_tui.session.state import State
from tests.helpers import NEW_YEAR, state_with
from tests.tui.player import playing


@pytest.mark.parametrize(
    ("keys", "before", "after"),
    [
        ("n", "✓ Done today", "Not done today. Your streak is 1 day."),
        ("n", "To do: Teaser and Market.", "To do: Daily, Teaser and Market."),
        ("", "A new puzzle comes tomorrow", "Today's puzzle is still waiting"),
        ("na", "Today ✓ solved", "Yesterday ✓ solved"),
        ("nb", "Today's teaser Lopsided.", "Today's teaser Toll."),
    ],
)
async def test_the_day_turns_with_no_key_pressed(monkeypatch, store, keys, before, after):
    monkeypatch.setattr("guess_tui.tui.app.CLOCK_SECONDS", 0.01)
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
        player.sees("Wed 30 Dec · untried · untried … begun")
        await player.type("↓" * 370 + "→⏎")
        player.sees("Daily puzzle · 2025-12-25")


async def test_the_calendar_by_touch_on_a_phone():
    async with playing("a", size=(44, 36)) as player:
        await player.click("Older")
        player.does_not_see("Today")
        await player.click("untried", within="10 Dec")
        player.sees("Daily puzzle · 2026-12-10")
        await player.click("Back")
        await player.click("Newer")
        player.sees("Today", "Yesterday")
