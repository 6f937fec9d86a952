import asyncio
import re
import threading

import pytest

from guess_tui.session.state import State
from tests.helpers import EXPERT, HARD, begin, play_out, state_with
from tests.tui.player import playing


async def test_reverse_names_the_clash_and_goes_back():
    async with playing("r") as player:
        player.sees("Is it 50?")
        await player.click("Lower", within="│")
        await player.type("hhhhhh")
        player.sees("No number from 1 to 100 fits", "On turn 7 you said higher than 49")
        await player.click("Undo")
        player.sees("Is it 49?")
        await player.type("cr")
        player.sees("binary search", "100 left ━━━", "49 left ━━━")


async def test_help_lists_the_keys_of_its_screen_and_they_can_be_clicked(store):
    async with playing("m⏎y¹", state=State(store)) as player:
        player.sees("Help · Magic lists", "Backspace Undo", "Ctrl-Z Pause")
        assert player.app.page.styles.background.brightness < 0.2
        await player.click("Light or dark")
        player.sees("Card 2 of 5")
        assert player.app.page.styles.background.brightness > 0.8
    async with playing(state=State(store)) as player:
        assert player.app.page.styles.background.brightness > 0.8


async def test_q_quits_except_in_a_field():
    async with playing("geq") as player:
        assert player.app.return_code is None
        await player.type("⎋q")
        assert player.app.return_code == 0


async def test_resume_with_nothing_to_resume_says_so():
    async with playing(command="resume") as player:
        player.sees("There is no unfinished game", "Magic lists")


async def test_one_notice_does_not_hide_another(store, home):
    home.mkdir()
    store.path.write_text("not a database" * 99)
    async with playing(command="resume", state=State(store)) as player:
        player.sees("saved games were damaged", "There is no unfinished game")


async def test_a_notice_goes_away_by_itself(monkeypatch):
    monkeypatch.setattr("guess_tui.tui.app.NOTICE_SECONDS", 0.01)
    async with playing(command="resume") as player:
        await player.pilot.pause(0.1)
        await player.settle()
        player.does_not_see("There is no unfinished game")


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_a_saving_fault_is_told_and_play_goes_on(store, home, size):
    home.write_text("in the way")
    async with playing("ge50⏎", state=state_with(37, store), size=size) as player:
        player.sees("Games are not being saved", "50 is too high", "Hint")
        await player.click("Games are not")
        await player.type("37⏎")
        player.sees("You won")
        player.does_not_see("being saved")


async def test_statistics_and_the_review_of_a_recent_game(store):
    state = state_with(37, store)
    play_out(begin(state, HARD), 50, 25, 37)
    begin(state, EXPERT).play(50)
    async with playing("s", state=state) as player:
        player.sees("Hard 1 1 0 1 (record 1) 100%", "perfect player wins 31%", "Hard: guesses used")
        await player.click("Expert")
        player.sees("Expert: guesses used", "No wins yet")
        player.does_not_see("Easy", "Custom", "Magic lists")
        await player.click("won in 3")
        player.sees("You played perfectly")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(44, 28), (44, 36), (60, 40), (80, 24), (120, 41)])
async def test_choosing_a_level_moves_nothing_in_the_statistics(store, size):
    state = state_with(37, store)
    play_out(begin(state, HARD), 50, 25, 37)
    begin(state, EXPERT).play(50)
    async with playing("s", state=state, size=size) as player:
        places = [player.app.page.table.region, player.app.page.recent_list.region]
        await player.click("Expert")
        player.sees("No wins yet")
        assert [player.app.page.table.region, player.app.page.recent_list.region] == places


async def test_empty_statistics_lead_to_a_game():
    async with playing("s") as player:
        player.sees("No games yet")
        await player.type("⎋s⏎")
        player.sees("Choose a level")


async def test_keys_work_while_the_statistics_are_counted(monkeypatch):
    state, may_finish = state_with(), threading.Event()
    monkeypatch.setattr(state, "stats_by_mode", may_finish.wait)
    async with playing(state=state) as player:
        try:
            await player.pilot.press("s")
            player.sees("Counting")
            await player.pilot.press("escape")
            player.sees("Magic lists")
        finally:
            may_finish.set()


async def test_reverse_takes_whole_words_and_y_for_correct():
    async with playing("rlower⏎Higher") as player:
        player.sees("Is it 37?", "▼ Lower", "▲ Higher", "36 37 38")
        await player.type("hhyes")
        player.sees("Your number is 46")
        await player.type("y")
        player.sees("your number was 46", "Is it 50?")
        await player.type("correct")
        player.sees("Your number is 50", "Play again?")


@pytest.mark.slow
@pytest.mark.parametrize("played", ["bo5⏎7⏎8⏎n⎋", "gh37⏎n", ""])
async def test_no_key_crashes_the_statistics_while_they_are_counted(monkeypatch, played):
    async def never(work):
        await asyncio.Event().wait()

    async with playing(played) as player:
        monkeypatch.setattr(player.app, "in_background", never)
        monkeypatch.setattr(player.app.workers, "wait_for_complete", lambda: asyncio.sleep(0))
        for key in "→←↑↓⇥ 15g⏎¹²":
            await player.type(f"s{key}⎋⎋")
            player.sees("Magic lists")


@pytest.mark.slow
@pytest.mark.parametrize("games", range(7))
async def test_the_statistics_name_only_the_keys_that_have_a_game(games):
    async with playing("gh37⏎n" * games + "s") as player:
        named = re.findall(r"(\S+) Review", player.lines[-1])
        assert named == [[], ["1"], ["1-2"], ["1-3"], ["1-4"], ["1-5"], ["1-5"]][games]
