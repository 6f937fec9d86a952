"""Where a reload or a link leads. The page is played by a stand-in, so this needs no browser."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import call, create_autospec

import pytest
from textual import events

from guess_tui.browser.bridge import Bridge
from guess_tui.browser.full_screen.app import BrowserApp
from guess_tui.store.sqlite import SQLiteStore
from tests.site.tab import CLASS_GAME
from tests.tui.player import Player

CLASS_LINK = CLASS_GAME.removeprefix("?")
MARKET = "play=teaser&name=market&prices=6,1,9,2,3,1,6,4"


@pytest.fixture(autouse=True)
def _saved_on_disk(monkeypatch, home):
    monkeypatch.setattr(
        "guess_tui.browser.full_screen.app.BrowserStore", lambda bridge: SQLiteStore(home)
    )


@asynccontextmanager
async def opened(link="", bookmark="", keys="", has_keys=True, on_home_screen=False):
    bridge = create_autospec(Bridge, instance=True)
    bridge.link.return_value, bridge.bookmark.return_value = link, bookmark
    bridge.language.return_value = "en"
    bridge.has_keys.return_value = has_keys
    bridge.is_on_home_screen.return_value = on_home_screen
    bridge.news = asyncio.Queue()
    bridge.next_news = bridge.news.get
    async with BrowserApp(bridge).run_test() as pilot:
        player = Player(pilot)
        await player.settle()
        await player.type(keys)
        yield player


def noted(player):
    """The link in the address, and the bookmark."""
    _, bookmark, link = player.app.bridge.note_place.call_args.args
    return link, bookmark


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        *("gh", "gh50⏎", "d50⏎", "be6⏎", "a↓⏎50⏎"),
        *("m→", "m⏎", "m→⏎yn", "m⏎ynnyy", "l⏎yny"),
        *("rlh", "rlh⌫", "rc"),
    ],
)
async def test_a_reload_brings_back_the_screen(keys):
    async with opened(keys=keys) as player:
        screen, place = player.text, noted(player)
    async with opened(*place) as player:
        assert player.text == screen
        assert noted(player) == place


async def test_a_reload_keeps_the_magicians_run():
    async with opened("play=magician") as player:
        await player.type(f"{player.app.page.game.secret}⏎y")
        player.app.action_dismiss_notice()
        await player.settle()
        screen, place = player.text, noted(player)
    async with opened(*place) as player:
        assert player.app.page.game.run == 1
        assert player.text == screen


@pytest.mark.parametrize("bookmark", ["{", "[]", "7", '["k", "hard", "{}", "[]", [], 0]'])
async def test_a_bookmark_that_cannot_be_read_leaves_it_to_the_link(bookmark):
    async with opened(CLASS_LINK, bookmark) as player:
        player.sees("Hard", "Lives 5/5")


async def test_a_link_stays_in_the_address_only_for_its_own_game():
    async with opened(CLASS_LINK, keys="50⏎¹⎋30⏎") as player:
        assert noted(player)[0] == CLASS_LINK
        await player.type("y50⏎")
        assert noted(player)[0] == ""
    async with opened(CLASS_LINK, keys="30⏎") as player:
        player.sees("You won", "Lives used: 1 of 5")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("begun", "link", "continues"),
    [
        (CLASS_LINK, CLASS_LINK, True),
        ("play=teaser&name=eggs&level=2", "play=teaser&name=eggs&level=2", True),
        (MARKET, MARKET, True),
        (MARKET, MARKET + ",1", False),
        ("play=guess&range=1-50&seed=a", "seed=a&play=guess&range=1+to+50", True),
        ("play=guess&range=1-50&seed=a", "play=guess&range=1-50&seed=b", False),
        ("play=guess&range=1-50&seed=a", "play=guess&range=1-50&seed=a&lives=9", False),
        ("play=teaser&name=eggs&level=2", "play=teaser&name=eggs&level=1", False),
        ("play=guess&range=1-999999", "play=guess&range=1-999999", False),
    ],
)
async def test_a_link_continues_its_own_game_and_no_other(begun, link, continues):
    async with opened(begun, keys="6⏎⎋gx50⏎") as player:
        player.sees("Expert", "50 is too")
    async with opened(link) as player:
        assert player.app.page.game.moves == ((6,) if continues else ())


async def test_the_message_about_a_bad_link_stays_behind():
    async with opened("play=chess") as player:
        player.sees("This link does not work.")
        for keys in ("m", "⎋"):
            await player.type(keys)
            player.does_not_see("This link")


async def test_on_an_iphones_home_screen_it_says_where_safaris_games_are():
    async with opened(on_home_screen=True) as player:
        player.sees("Games played in Safari")
        await player.type("gh50⏎")
    async with opened(on_home_screen=True) as player:
        player.does_not_see("Safari")


async def test_home_leads_to_the_lesson_by_key_or_click():
    async with opened(keys="w") as player:
        await player.click("Write a bot")
        assert player.app.bridge.go_to.call_args_list == [call("play=bot")] * 2


async def test_the_game_learns_whether_the_device_has_keys():
    async with opened(has_keys=False) as player:
        assert not player.app.has_keys
        player.app.bridge.has_keys.return_value = True
        player.app.bridge.news.put_nowait(None)
        await player.settle()
        assert player.app.has_keys


async def test_a_double_tap_is_one_tap_even_if_the_grid_changes_under_it():
    async def tap(text, time):
        y, line = next((y, line) for y, line in enumerate(player.lines) if text in line)
        press = events.MouseDown(None, line.index(text), y, 0, 0, 1, False, False, False)
        press.time = time
        player.app.post_message(press)
        await player.settle()

    async with opened() as player:
        await tap("Magic lists", time=1.0)
        await player.pilot.resize_terminal(140, 36)
        await tap("Start", time=1.2)
        player.sees("Print cards")
        await tap("Start", time=2.0)
        player.sees("Card 1 of 5")


async def test_delete_all_says_that_it_leaves_the_lessons_code():
    async with opened("play=stats", keys="d") as player:
        player.sees(
            "You cannot undo this", 'does not delete your code in "Write a bot"', "Start again"
        )
