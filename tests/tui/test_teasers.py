import pytest

from guess_tui.session.state import State
from tests.helpers import state_with
from tests.tui.player import playing


async def test_the_list_ticks_what_was_solved_without_a_hint(store):
    async with playing("bg16⏎36⏎49⏎y?⏎19⏎37⏎43⏎47⏎n", state=state_with(37, store)) as player:
        player.sees("I pick my number from a list. ✓1 2 3", "breaks an egg. 1 2 3")
        await player.type("g")
        player.sees("Gaps · Level 2")


async def test_any_level_opens_by_click_or_by_keys():
    async with playing("b") as player:
        await player.click("3", within="Toll")
        player.sees("Toll · Level 3", "Coins 49/49")
        await player.type("⎋↑↑2")
        player.sees("Eggs · Level 2")
        await player.type("⎋↓↓↓n")
        player.sees("Fibber · game code")


async def test_it_opens_with_its_rule_and_shows_what_each_answer_cost():
    async with playing(command="teaser", name="eggs") as player:
        player.sees("Lives 4/4", "Eggs 2/2", "Each guess costs a life")
        await player.type("5⏎")
        player.sees("Lives 3/4", "Eggs 1/2", "5 is too high", "−1 life −1 egg")
        player.does_not_see("%", "no longer win")
        await player.type("?⏎")
        player.sees("You can no longer win")
        await player.click("Give up")
        await player.type("y")
        player.sees("Level 1", "Lives 4/4")


async def test_fibbers_board_marks_what_needs_a_lie_and_takes_a_click_on_it():
    async with playing("3⏎", command="teaser", name="fibber") as player:
        player.sees("1? 2? ▲ 4 5", "only if I lied")
        await player.click("2?")
        await player.type("⏎")
        player.sees("2. 2 is too")


async def test_after_a_loss_come_the_review_the_idea_and_the_same_puzzle():
    async with playing("4⏎2⏎1⏎", command="teaser", name="lopsided") as player:
        player.sees("You lost.")
        player.does_not_see("○○●○○○○")
        await player.type("r")
        player.sees("lost the game", "After turn 1, you could no longer win. With a guess of 3,")
        await player.type("⎋w")
        player.sees("○○●○○○○", "guess below the middle")
        await player.type("⎋y")
        player.sees("Level 1", "Lives 4/4")


async def test_the_daily_leads_to_todays_teaser_whose_result_has_the_tries_and_no_guess(store):
    async with playing("d87⏎", state=state_with(37, store)) as player:
        player.sees("Next puzzle")
        await player.type("b1⏎2⏎3⏎y")
        player.sees("Lopsided · Fri 2027-01-01 · try 2")
        while not (game := player.app.page.game).over:
            await player.type(f"{game.rules.best_guess(game.possible)}⏎")
        player.sees("solved in 2 tries")
        await player.type("c")
        assert player.app.clipboard == "guess-tui teaser 2027-01-01  Lopsided  solved in 2 tries"
        await player.type("n")
        player.sees("Teaser ✓")


async def test_the_way_back_leads_to_the_list_with_its_new_tick(store):
    async with playing("bg16⏎36⏎49⏎⎋", state=state_with(37, store)) as player:
        player.sees("Fibber", "✓1")


async def test_a_win_with_a_hint_offers_the_same_level_again():
    async with playing("bo?⏎5⏎7⏎8⏎") as player:
        player.sees("You won, with a hint", "The same puzzle is next")
        await player.type("y")
        player.sees("Level 1", "Coins 12/12")
        await player.type("5⏎7⏎8⏎y")
        player.sees("Level 2")


async def test_the_list_continues_a_half_played_level_and_the_command_starts_afresh(store):
    async with playing("bo5⏎⎋↓↓↓29⏎⎋1", state=State(store)) as player:
        player.sees("Level 1", "Coins 7/12", "5 is too low")
        await player.type("⎋o")
        player.sees("Coins 7/12")
    async with playing(command="teaser", name="toll", level=1, state=State(store)) as player:
        player.sees("Coins 12/12")


@pytest.mark.parametrize("size", [(80, 24), (44, 40)])
async def test_the_review_draws_what_each_guess_needed_and_steps_through_the_turns(size):
    async with playing("4⏎5⏎7⏎r", command="teaser", name="market", level=2, size=size) as player:
        player.sees("That leaves 5, 6 and 7.", "needs 8 coins. 2 + 8 = 10. You had only 9")
        player.sees("3 + 6 = 9.")
        player.sees(
            "guess 1 2 3 4 5 6 7", "needs 15 10 18 10 ✓9 11 11", "Turn Guessed Possible Grade"
        )
        await player.type("→")
        player.sees("On turn 2 you guessed 5", "guess 5 6 7", "no guess could win")
        await player.click("lost the game")
        player.sees("On turn 1")
        has_bars = "━" in player.text
        assert ("possible numbers" in str(player.app.page.legend.content)) == has_bars
        assert has_bars == (size[0] == 80)


async def test_a_won_game_has_its_sums_too():
    async with playing("4⏎7⏎9⏎10⏎r→", command="teaser", name="eggs") as player:
        player.sees("On turn 2 you guessed 7", "with 2 eggs.", "needs 2 lives. 1 + 2 = 3.")


async def test_hint_stays_under_the_finger_once_no_win_is_left():
    async with playing("5⏎", command="teaser", name="eggs", size=(44, 36)) as player:
        for _ in range(2):
            await player.click("Hint", within="Guess")
        player.sees("You can no longer win", "Give up")
        assert not player.app.page.game.over
