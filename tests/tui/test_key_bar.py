"""The key bar of every screen, at every width."""

import pytest

from guess_tui.session import languages
from guess_tui.tui.widgets.key_bar import described_keys
from tests.tui.test_sizes import STATES, opened

WIDTHS = [*range(40, 121), 200]
CROWDED = "teaser --date 2026-12-01 1⏎?⏎⁴"  # the ending of a past day's teaser has the most keys
SCREENS = [pytest.param(name, marks=() if name == CROWDED else pytest.mark.slow) for name in STATES]


def check_bar(page, width, height):
    rows = page.key_bar._picture(width, height)
    lines = ["".join(piece[0] for piece in row).rstrip() for row in rows]
    where = f"in {width} columns: {lines}"
    assert len(lines) <= height, where
    assert max(map(len, lines)) <= width, where

    page_keys, app_keys = described_keys(page)
    for key in page_keys + app_keys:
        if not key.show:
            continue
        pieces = [piece[0] for row in rows for piece in row if piece[2:] == (key.action,)]
        hint = "".join(pieces).strip()
        assert hint in ("", key.description, f"{key.key_display} {key.description}"), where
        assert hint or key.action not in ("app.back", "app.help"), where


@pytest.mark.parametrize("name", SCREENS)
async def test_the_bar_fits_and_never_shows_a_key_without_its_word(name, store):
    async with opened(name, (80, 24), store) as player:
        for code in languages.codes():
            languages.use(code)
            for has_keys in (True, False):
                player.app.has_keys = has_keys
                player.app.page.redraw()
                for width in WIDTHS:
                    check_bar(player.app.page, width, height=1)
                    check_bar(player.app.page, width, height=2)
