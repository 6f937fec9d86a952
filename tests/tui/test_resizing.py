"""Resizes that pile up while a screen is busy leave it at the window's last size."""

import asyncio

import pytest
from textual import events
from textual.geometry import Size

from tests.tui.player import playing

LARGE, SMALL = Size(200, 60), Size(50, 16)
MAX_REDRAWS = 20


def stop_an_endless_loop(page):
    """Make the page fail after too many redraws, since a locked app would hang the test."""
    redraw = page.redraw
    redraws = 0

    def counted_redraw():
        nonlocal redraws
        redraws += 1
        assert redraws <= MAX_REDRAWS, "the page redraws endlessly"
        redraw()

    page.redraw = counted_redraw


async def resize_while_busy(app, page, sizes):
    """Hold the page up until it has every resize in its queue."""
    is_busy, may_go_on = asyncio.Event(), asyncio.Event()
    page.call_later(is_busy.set)
    page.call_later(may_go_on.wait)
    await is_busy.wait()
    for size in sizes:
        app.post_message(events.Resize(size, size))
        await asyncio.sleep(0.05)  # the app waits 1/120 s before it tells the screens
        page.call_later(lambda: None)  # Textual would merge two resizes that are side by side
    may_go_on.set()


@pytest.mark.parametrize("sizes", [(LARGE, SMALL), (SMALL, LARGE)], ids=["shrink", "grow"])
@pytest.mark.parametrize("keys", ["", "¹"], ids=["in front", "behind the help"])
async def test_a_busy_screen_ends_at_the_last_size(keys, sizes):
    async with playing(keys, size=(100, 30)) as player:
        home = player.app.screen_stack[0]
        stop_an_endless_loop(home)
        with player.app.batch_update():  # as during a change of screen
            await resize_while_busy(player.app, home, sizes)
            await player.settle()
        await player.settle()
        assert {page.size for page in player.app.screen_stack} == {sizes[-1]}
