import re

import pytest
from textual.geometry import Offset

from guess_tui.engine.search import Search
from guess_tui.engine.span import Span
from guess_tui.games.guessing.rules import custom
from guess_tui.session.state import State
from guess_tui.tui.widgets.large_text import large_text
from guess_tui.tui.widgets.spotlight import LAST_FRAME, SpotlightCanvas
from tests.helpers import EASY, EXPERT, HARD, seed_for, state_with
from tests.tui.player import playing


def in_a_game(keys="", level=HARD, **options):
    own = {"range": level.span, "lives": level.lives} if level.mode == "custom" else {}
    return playing(keys, command="guess", difficulty=level.mode, **own, **options)


async def test_a_win_by_keyboard_with_textuals_own_key_presses():
    async with playing() as player:
        await player.pilot.press("enter", "down", "enter", "5", "0", "enter")
        player.sees("Lives 4/5", "50 is too high", "49 numbers left", "best guesses: 31%")
        await player.type("25⏎37⏎")
        player.sees("25 is too low", "You won", "The number was 37", "Lives used: 3 of 5")
        await player.type("⏎5 ")
        player.sees("You won", "Play again?")
        await player.type("y")
        player.sees("Lives 5/5")
        player.does_not_see("too high", "You won")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_a_win_by_mouse_alone(size):
    async with playing(size=size) as player:
        await player.click("Guess my number")
        await player.click("Easy")
        await player.click(
            "Picture" if size == (40, 12) else "Hide picture"
        )  # the keypad takes the place of the board
        for text, beside in (("3", " 2 "), ("8", " 9 "), ("Del", ""), ("7", " 9 ")):
            await player.click(text, within=beside)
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
        player.sees("Lie detector")


async def test_bad_entries_cost_nothing_and_stay_text():
    async with in_a_game("50⏎") as player:
        for typed, message in {
            "": "Type a number from 1 to 100",
            "q[/]": '"q[/]" is not a number',
            "[@click=app.quit]x": '"[@click=app.quit]x" is not a number',
            "5.5": "5.5 is not a whole number",
            "101": "101 is not allowed",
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
    async with in_a_game("50⏎25⏎", size=(80, 17)) as player:
        y, line = next((y, line) for y, line in enumerate(player.lines) if "━" in line)
        picks = []
        for x in (line.index("·"), line.index("━"), line.rindex("━"), line.rindex("·")):
            await player.click_at(x, y)
            picks.append(player.app.focused.value)
        assert picks == ["1", "26", "48", "100"]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (44, 36), (120, 36), (160, 50)])
@pytest.mark.parametrize("span", [Span(1, 100), Span(37, 83), Span(0, 99)], ids=str)
async def test_every_number_on_the_board_can_be_clicked(size, span):
    async with in_a_game(level=custom(span), size=size) as player:
        arena, lines, picks = player.app.page.arena, player.lines, []
        for y in arena.region.line_range:
            board = re.match(r"(\s*│)?[\d ]*(│|$)", lines[y])
            for number in re.finditer(r"\d+", board[0] if board else ""):
                await arena.press(Offset(number.start(), y))
                picks.append((number[0], player.app.focused.value))
        assert picks == [(str(number), str(number)) for number in span.numbers]


@pytest.mark.parametrize("span", [Span(1, 100), Span(37, 83)], ids=str)
async def test_a_click_in_the_boards_margin_picks_nothing(span):
    async with in_a_game(level=custom(span)) as player:
        arena = player.app.page.arena
        left, top, _, bottom = arena.region.corners
        right, bottom = player.lines[top].index("╮") + 1, bottom - 2
        sides = [Offset(x, y) for x in (left, right - 1) for y in range(top, bottom)]
        ends = [Offset(x, y) for x in range(left, right) for y in (top, bottom - 1)]
        for place in sides + ends:
            await arena.press(place)
        assert player.app.focused.value == ""


async def test_the_board_fades_what_is_ruled_out_and_plays_a_click():
    async with in_a_game("50⏎25⏎") as player:
        player.sees("· · · · ▲ 26 27 28 29 30", "48 49 ▼", "24 numbers left, 26 to 49")
        await player.click("49", within="48")
        await player.click("Guess", within="Hint")
        player.sees("49 is too high", "48 ▼ ▼")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_the_number_line_zooms_and_names_both_ends(size):
    level = custom(Span(1, 10**6))
    game = Search(level, seed_for(37))
    async with in_a_game(level=level, size=size) as player:
        while game.possible.size > 1:
            player.sees(f"{game.possible.low} to {game.possible.high}", "━━")
            game = game.play(game.possible.middle)
            await player.type(f"{game.guesses[-1]}⏎")


async def test_a_win_has_large_digits_and_a_loss_has_none():
    async with in_a_game("50⏎25⏎37⏎") as player:
        player.sees("██████")
        await player.type("y50⏎25⏎30⏎33⏎35⏎")
        player.sees("You lost", "Good try. Only 14 numbers were left.")
        player.does_not_see("█")


@pytest.mark.parametrize(("level", "moves"), [("full", True), ("none", False)])
async def test_the_motion_is_brief_and_optional(monkeypatch, level, moves):
    frames, spotlight = set(), SpotlightCanvas.spotlight

    def recording(stage, *what):
        frames.add(stage._frame)
        return spotlight(stage, *what)

    monkeypatch.setattr(SpotlightCanvas, "spotlight", recording)
    async with in_a_game() as player:
        player.app.animation_level = level
        await player.type("37⏎")
        while LAST_FRAME not in frames:
            await player.pilot.pause(0.05)
        await player.pilot.pause(0.2)
        assert (len(frames - {0}) > 1, max(frames)) == (moves, LAST_FRAME)


async def test_a_key_does_not_wait_for_the_motion(monkeypatch):
    monkeypatch.setattr("guess_tui.tui.widgets.spotlight.FRAME_SECONDS", 999)
    async with in_a_game() as player:
        player.app.animation_level = "full"
        await player.type("37⏎y50⏎")
        player.sees("Lives 4/5")


async def test_a_large_window_has_the_latest_answer_in_large_digits():
    async with in_a_game("50⏎", size=(120, 36)) as player:
        assert all(row.strip() in player.text for row in large_text("50 ▼", 2))


async def test_expert_says_when_it_cannot_be_won_and_giving_up_shows_the_ending(store):
    state = state_with(37, store)
    async with in_a_game("50⏎", level=EXPERT, state=state) as player:
        player.does_not_see("no longer", "Give up")
        await player.type("99⏎")
        player.sees("can no longer win")
        await player.click("Give up")
        player.sees("You lost", "Lives used: 2 of 7")
        await player.type("r")
        player.sees("After turn 2, you could no longer win")
        await player.type("⎋y")
        player.sees("Lives 7/7")
    expert = state.stats_by_mode()["expert"]
    assert (expert.played, expert.won, state.resume()) == (1, 0, None)


async def test_custom_remembers_its_last_range_and_lives(store):
    async with playing("gc5⇥500⇥3⏎", state=State(store)):
        pass
    async with playing("gc", state=State(store)) as player:
        player.sees("5 to 500 with 3 lives")
        await player.type("⇥1000")
        player.sees("5 to 1000 with 10 lives")


async def test_the_review_is_in_words_with_the_figures_behind_a_key():
    guesses = "37⏎70⏎53⏎61⏎65⏎67⏎68⏎"
    async with in_a_game(f"{guesses}r", level=EXPERT, seed="a") as player:
        player.sees("37 ▲ 100 → 63", "lost the game", "With a guess of 69,")
        player.does_not_see("%")
        await player.type("s")
        player.sees("38 to 100 70 69 99% 100% → 0%")


async def test_the_aids_come_and_go():
    async with in_a_game(state=state_with(no_aids=True)) as player:
        player.does_not_see("numbers left", "chance")
        await player.type("²")
        player.sees("100 numbers left", "chance to win with the best guesses: 31%")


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
        player.sees("2 to 1000000000", "It is in the middle", "are left.", "Del")
        await player.type("x" * 30 + "⏎")
        player.sees("from 0 to 1000000000.", "Del")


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
        player.sees("Lives: 0 is not allowed", "class 4b")
        await player.type("⌫3⏎30⏎")
        player.sees('game code "class 4b"', "You won", "Lives used: 1 of 3")
        await player.type("⎋")
        player.sees("Lie detector")


async def test_the_custom_form_by_mouse():
    async with playing("gc") as player:
        await player.click("100", within="up to")
        await player.click("8", within=" 9 ")
        player.sees("1 to 8 with 4 lives")
        await player.click("Start", within="│")
        player.sees("Lives 4/4")


async def test_the_daily_result_is_shown_copied_and_kept(store):
    result = "guess-tui daily 2027-01-01  2/7  ★◆  skill 93%"
    async with playing("d50⏎87⏎c", state=state_with(store=store)) as player:
        assert player.app.clipboard == result
        await player.type("⎋d")
        assert result in player.text
        await player.type("n")
        player.sees("solved puzzle: 1.", "Daily ✓")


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
        player.sees("continued in another window", "25 is too low", "Lives 8/10")


async def test_a_seed_from_the_command_line_waits_for_one_game():
    async with playing("⎋m⎋ge30⏎", command="guess", seed="class 4b") as player:
        player.sees('game code "class 4b"', "You won")
        await player.type("nge")
        player.does_not_see("game code")
