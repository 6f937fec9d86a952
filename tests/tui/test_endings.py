"""The end of a guessing game, the way to its solution, and guesses that cannot be paid for."""

from datetime import timedelta

import pytest

from guess_tui.session.state import State
from tests.helpers import NEW_YEAR, state_with
from tests.tui.player import playing

SIZES = [(80, 24), (44, 36), (40, 12)]
WARNING = "will count as won with help"


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_the_dailys_ending_has_its_result_a_legend_and_three_buttons(size):
    async with playing("50⏎87⏎", command="daily", size=size) as player:
        player.sees("You won!", "The number was 87", "Lives used: 2 of 7", "★◆", "★ best")
        player.sees("Copy", "Next puzzle", "Review", "Play again?")
        player.does_not_see("streak", "tomorrow")
        assert player.text.count("50") == (0 if size == (40, 12) else 1)
        await player.click("Yes", within="Play again?")
        player.sees("Custom", "Lives 7/7")


async def test_next_puzzle_leads_through_todays_three():
    async with playing("87⏎", command="daily") as player:
        for title in ("Lopsided", "Market"):
            await player.click("Next puzzle", within="│")
            player.sees(f"{title} · Fri 2027-01-01")
            await player.type("".join(f"{n}⏎" for n in player.app.page.game.solution().guesses))
        player.sees("solved in 1 try")
        player.does_not_see("Next puzzle")


async def test_the_chance_appears_once_a_loss_is_possible():
    async with playing(command="guess", lives=7) as player:
        player.does_not_see("chance")
        await player.type("1⏎")
        player.sees("chance to win with the best guesses: 64%")


@pytest.mark.parametrize("way_back", ["n", "⎋"])
@pytest.mark.parametrize(
    ("keys", "request_"),
    [
        ("9⏎5⏎", {"command": "teaser", "name": "eggs"}),
        ("", {"command": "daily", "date": NEW_YEAR - timedelta(1)}),
    ],
    ids=["lost level", "past day"],
)
async def test_going_back_from_the_warning_changes_nothing(keys, request_, way_back):
    async with playing(keys, **request_) as player:
        page = player.app.page
        await player.click("Show the solution")
        player.sees(WARNING, "Show the solution?")
        await player.type(way_back)
        assert player.app.page is page
        assert not page.game.saw_solution


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_a_lost_level_shows_its_solution_and_the_win_after_it_says_so(size, store):
    state = state_with(store=store)
    async with playing("9⏎5⏎", command="teaser", name="eggs", state=state, size=size) as player:
        await player.click("olution", within="Review")
        player.sees(WARNING, "does not mark the level as solved")
        await player.click("✓ Yes")
        assert player.app.page.is_solution
        await player.type("⎋³")
        assert player.app.page.is_solution  # there is nothing left to warn of
        await player.type("⎋y4⏎7⏎9⏎10⏎")
        player.sees("You won, after seeing the solution.", "Level 2")
        player.does_not_see("hint")
    assert not State(store).mode_stats("eggs-1").solved


@pytest.mark.parametrize("way", ["typed", "keypad"])
async def test_a_guess_that_cannot_be_paid_for_is_refused(way):
    async with playing(command="teaser", name="toll", level=2) as player:
        await player.type("10⏎")
        before = player.app.page.game
        if way == "typed":
            await player.type("12")
        else:
            await player.type("²")
            await player.click("1", within=" 3 ")
            await player.click("2", within=" 3 ")
        await player.click("Guess", within="Hint")
        player.sees(f"Guessing 12 costs 12 coins, but you have {before.budget_left}.", "cheaper")
        assert player.app.page.game == before


async def test_a_number_on_the_board_that_cannot_be_paid_for_is_refused():
    async with playing(command="teaser", name="market", level=1, size=(40, 12)) as player:
        await player.click("3", within=next(n for n in player.lines if n.split() == [*"12345"]))
        await player.click("Guess", within="Hint")
        player.sees("Guessing 3 costs 9 coins, but you have 5.", "Coins 5/5")


@pytest.mark.parametrize("width", [40, 44, 48])
async def test_a_mark_stays_on_the_line_of_its_word(width):
    async with playing("50⏎75⏎1⏎2⏎3⏎4⏎80⏎", command="daily", size=(width, 36)) as player:
        lines = [" ".join(line.split()) for line in player.lines]
        for entry in ("★ best", "○ weak", "· no grade"):
            assert any(entry in line for line in lines), player.text
