"""The home screen, the calendar and the list of teasers."""

import re
from datetime import date, timedelta
from itertools import pairwise

import pytest

from guess_tui.engine.language import tr
from guess_tui.engine.span import Span
from guess_tui.games import catalogue, saved_game_words
from guess_tui.plain import days
from guess_tui.session import languages
from guess_tui.session.state import State
from tests.helpers import NEW_YEAR, state_with
from tests.tui.player import playing

PHONE = (44, 32)
SIZES = [(40, 12), PHONE, (70, 24), (80, 24), (120, 40)]
LOSE_THE_DAILY = "d1⏎2⏎3⏎4⏎5⏎6⏎7⏎⎋"


async def put_the_keyboard_away(player):
    player.app.has_keys = False
    player.app.page.redraw()
    await player.settle()


@pytest.mark.parametrize(
    ("played", "opens"), [("", "Daily puzzle"), ("d87⏎⎋", "Lopsided"), (LOSE_THE_DAILY, "Lopsided")]
)
async def test_todays_line_opens_a_puzzle_that_can_still_be_solved(played, opens):
    async with playing(played) as player:
        await player.click("Today's puzzles")
        player.sees(opens, "2027-01-01", "Hint")


async def test_days_with_different_puzzles_make_one_streak_everywhere(store):
    yesterday = State(store, today=lambda: NEW_YEAR - timedelta(1))
    teaser = yesterday.open(catalogue.SERIES["today"].request._replace(date=yesterday.today()))
    for guess in teaser.game.solution().guesses:
        teaser.play(guess)
    streak = "Days in a row with a solved puzzle: 2."
    async with playing("d87⏎⎋", state=state_with(store=store)) as player:
        player.sees(streak)
        await player.type("a")
        player.sees(streak, "A day counts when")
    lines = days.last_week(state_with(store=store))
    assert lines[lines.index(streak) + 1].startswith("A day counts when")


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("code", languages.codes())
async def test_no_description_on_home_is_cut(code, size):
    languages.use(code)
    second_try_of_a_past_day = "a↓→⏎1⏎?⏎⁴y?⏎1⏎⎋⎋"
    async with playing(second_try_of_a_past_day, size=size, by_english_keys=True) as player:
        home = player.app.page
        descriptions = {item: tr(item.option.description) for item in home.menu_items}
        descriptions[home.resume_item] = saved_game_words.label(home.unfinished_round.game)
        for item, description in descriptions.items():
            item.scroll_visible(animate=False, immediate=True)
            await player.settle()
            left, top, right, bottom = item.region.corners  # without the scroll bar
            shown = " ".join(line[left:right] for line in player.lines[top:bottom])
            assert description in " ".join(shown.split()), player.text


@pytest.mark.slow
@pytest.mark.parametrize("size", [PHONE, (45, 33), (48, 32), (64, 44), (85, 48)], ids=str)
async def test_an_upright_touch_screen_has_a_gap_between_the_rows_of_home(size):
    async with playing("gh50⏎⎋⎋", size=size) as player:
        await put_the_keyboard_away(player)
        rows = [item.virtual_region for item in player.app.page.menu_items]
        assert all(lower.y > upper.bottom for upper, lower in pairwise(rows))
        player.sees("Guess my number", "Magic lists", "Continue", "Be the magician")


def check_the_months(player):
    in_the_title = set(re.findall(r"([A-Z][a-z]{2})[a-z]* \d{4}", player.lines[0]))
    in_the_rows = re.findall(r"\d\d ([A-Z][a-z]{2}) ", "\n".join(player.lines[1:]))
    assert in_the_title == {in_the_rows[0], in_the_rows[-1]}, player.text


@pytest.mark.slow
@pytest.mark.parametrize("size", [(40, 12), PHONE, (80, 24)], ids=str)
async def test_the_calendars_title_names_the_months_in_view(size):
    state = State(today=lambda: date(2027, 1, 9))
    async with playing("a", state=state, size=size) as player:
        check_the_months(player)
        for label in ["Older"] * 5 + ["Newer"] * 2:
            await player.click(label)
            check_the_months(player)
        await player.pilot.resize_terminal(60, 90)
        await player.settle()
        check_the_months(player)


@pytest.mark.parametrize("width", [40, 44, 80])
async def test_the_calendar_fits_long_names_of_months(monkeypatch, width):
    def month_name(day, short=False):
        return "juil." if day.month == 12 else "mai"

    monkeypatch.setattr("guess_tui.tui.screens.calendar.month_name", month_name)
    monkeypatch.setattr("guess_tui.tui.screens.calendar.weekday_name", lambda day, short: "mercr.")
    async with playing("a", size=(width, 24)) as player:
        player.sees("30 juil.", "Daily Teaser Market")
        rows = [line for line in player.lines if re.search("Today|Yesterday|30 juil", line)]
        places = {tuple(cell.start() for cell in re.finditer("play", row)) for row in rows}
        assert [len(columns) for columns in places] == [3], player.text


async def test_nothing_on_the_list_of_teasers_starts_a_level_that_was_not_named():
    async with playing("b↓¹", size=(80, 40)) as player:
        await player.click("Level 3")
        player.sees("Eggs · Level 3")
        await player.type("⎋")
        await put_the_keyboard_away(player)
        player.does_not_see("Level", "New puzzle")
        await player.click("Help")
        player.does_not_see("Level", "New puzzle")


@pytest.mark.slow
@pytest.mark.parametrize("between", ["\n", "\r", "\r\n", "\t", "\u2028"])
async def test_two_pasted_numbers_are_not_read_as_one(between):
    languages.use("es")
    async with playing(command="guess", range=Span(1, 100_000)) as player:
        await player.paste(f"50{between}100")
        await player.type("⏎")
        assert player.app.page.error
        assert player.app.page.game.guesses == []
        for one_number in ("50 100", "50\u202f101", f"7{between}"):
            await player.paste(one_number)
            await player.type("⏎")
        assert player.app.page.game.guesses == [50_100, 50_101, 7]


@pytest.mark.parametrize("size", [(44, 40), (80, 24), (80, 40), (120, 36), (160, 50)], ids=str)
async def test_the_rows_of_home_start_in_one_column(size):
    async with playing(size=size) as player:
        titles = ("Calendar", "Brain teasers", "Reverse", "Be the magician", "Statistics")
        columns = [line.index(title) for title in titles for line in player.lines if title in line]
        assert columns == [columns[0]] * len(titles)
