import pytest

from guess_tui.core.guessing import EASY, HARD, custom
from guess_tui.core.span import Span
from guess_tui.state import State
from tests.games import state_with
from tests.tui.player import playing


def in_a_game(keys="", level=HARD, **options):
    own = {"range": level.span, "lives": level.lives} if level.mode == "custom" else {}
    return playing(keys, command="guess", difficulty=level.mode, **own, **options)


async def test_a_win_by_keyboard_with_textuals_own_key_presses():
    async with playing() as player:
        await player.pilot.press("enter", "down", "enter", "5", "0", "enter")
        player.sees("Lives 4/5", "50 is too high", "49 numbers left", "best play wins 31%")
        await player.type("25⏎37⏎")
        player.sees("25 is too low", "You won", "The number was 37", "Lives used: 3 of 5")
        await player.type("⏎5 ")
        player.sees("You won", "Play again?")
        await player.type("y")
        player.sees("Lives 5/5")
        player.does_not_see("too high", "You won")


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_a_win_by_mouse_alone(size):
    async with playing(size=size) as player:
        await player.click("Guess my number")
        await player.click("Easy")
        for text in ("3", "8", "Del", "7"):
            await player.click(text, within="Del")
        await player.click("Guess", within="Hint")
        player.sees("You won", "Lives used: 1 of 10")
        await player.click("Review", within="Yes")
        player.sees("Review")
        await player.click("Back")
        await player.click("No", within="Yes")
        player.sees("Magic lists")


async def test_a_loss_keeps_the_log_in_view_and_n_goes_home():
    async with in_a_game("1⏎2⏎3⏎4⏎5⏎37⏎") as player:
        player.sees("1 is too low", "You lost", "The number was 37", "Lives used: 5 of 5")
        await player.type("n")
        player.sees("Daily puzzle")


async def test_bad_entries_cost_nothing_and_stay_text():
    async with in_a_game("50⏎") as player:
        for typed, message in {
            "": "Type a number from 1 to 100",
            "q[/]": '"q[/]" is not a number',
            "[@click=app.quit]x": '"[@click=app.quit]x" is not a number',
            "5.5": "5.5 is not a whole number",
            "101": "101 is out of range",
            "50": "You already tried 50",
        }.items():
            await player.type(f"{typed}⏎")
            player.sees(message, "Lives 4/5")
        for pasted, message in {
            "9" * 5000: "too long",
            "2\n5": '"2 5"',
            "\x1b[2J": r'"\x1b[2J"',
        }.items():
            await player.paste(pasted)
            await player.type("⏎")
            player.sees(message, "Lives 4/5")
        assert player.app.page.game.guesses == [50]


async def test_the_field_can_be_edited():
    async with in_a_game("78⌫←3⏎") as player:
        player.sees("You won")


async def test_a_click_on_the_number_line_picks_a_number():
    async with in_a_game("50⏎25⏎") as player:
        y, line = next((y, line) for y, line in enumerate(player.lines) if "━" in line)
        picks = []
        for x in (2, line.index("━"), line.rindex("━"), 77):
            await player.click_at(x, y)
            picks.append(player.app.focused.value)
        assert picks == ["1", "26", "48", "100"]


async def test_the_aids_come_and_go():
    async with in_a_game(state=state_with(no_aids=True)) as player:
        player.does_not_see("numbers left", "best play")
        await player.type("²")
        player.sees("100 numbers left", "best play wins 31%")


async def test_hints():
    async with in_a_game("?⏎") as player:
        player.sees("Hint: try 50", "Lives 5/5")
        await player.type("50⏎")
        await player.click("Hint")
        player.sees("Hint: try 25")
        await player.type("37⏎")
        player.sees("You won, with a hint")


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_nothing_is_cut_short_on_a_billion_numbers(size):
    async with in_a_game("1⏎?⏎", level=custom(Span(0, 10**9), 99), size=size) as player:
        player.sees("best play wins 100%", "rules out half.", "Del")
        await player.type("x" * 30 + "⏎")
        player.sees("Try 0 to 1000000000.", "Del")


async def test_a_long_log_shows_the_latest_guess_and_scrolls_back():
    guesses = "".join(f"{guess}⏎" for guess in range(100, 70, -1))
    async with in_a_game(guesses, level=custom(lives=99)) as player:
        player.sees("71 is too high", "Lives 69/99")
        await player.type("↑" * 30)
        player.sees("100 is too high")


async def test_resizing_loses_nothing():
    async with in_a_game("50⏎3") as player:
        for size in ((40, 12), (3, 2), (160, 50)):
            await player.pilot.resize_terminal(*size)
        await player.type("7⏎")
        player.sees("50 is too high", "You won")


async def test_the_custom_form_keeps_what_was_typed():
    async with playing("gc1⇥100⇥0⇥class 4b⏎") as player:
        player.sees("Lives: 0 is out of range", "class 4b")
        await player.type("⌫3⏎30⏎")
        player.sees('seed "class 4b"', "You won", "Lives used: 1 of 3")
        await player.type("⎋")
        player.sees("Daily puzzle")


async def test_the_custom_form_by_mouse():
    async with playing("gc") as player:
        await player.click("100", within="up to")
        await player.click("8", within="Del")
        player.sees("1 to 8 with 4 lives")
        await player.click("Start", within="│")
        player.sees("Lives 4/4")


async def test_the_daily_result_is_shown_copied_and_kept(store):
    result = "guess-tui daily 2027-01-01  2/7  ↑→  skill 93%"
    async with playing("d50⏎87⏎c", state=state_with(store=store)) as player:
        assert player.app.clipboard == result
        await player.type("⎋d")
        assert result in player.text


async def test_continue_is_offered_only_for_an_unfinished_game(store):
    async with playing(state=state_with(37, store)) as player:
        player.does_not_see("Continue")
        await player.type("gh50⏎⎋")
        await player.click("Continue")
        player.sees("Lives 4/5", "50 is too high")
        await player.type("37⏎n")
        player.does_not_see("Continue")


async def test_a_game_that_went_on_elsewhere(store):
    async with in_a_game("50⏎", level=EASY, state=state_with(37, store)) as player:
        State(store).resume().play(25)
        await player.type("10⏎")
        player.sees("went on in another window", "25 is too low", "Lives 8/10")


async def test_a_seed_from_the_command_line_waits_for_one_game():
    async with playing("⎋m⎋ge30⏎", command="guess", seed="class 4b") as player:
        player.sees('seed "class 4b"', "You won")
        await player.type("nge")
        player.does_not_see("seed")
