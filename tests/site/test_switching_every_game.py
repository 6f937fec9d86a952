"""Every game carries on between the full screen and the plain page, with no browser.

These are apart from test_switching.py because async tests cannot share Playwright's event loop.
"""

import pytest

from guess_tui.browser.plain_page.page import PlainPage
from guess_tui.session.state import State
from guess_tui.store.sqlite import SQLiteStore
from tests.plain.test_page import Closed, Document
from tests.site.test_places import noted, opened


class ReloadedDocument(Document):
    """The plain page's stand-in, in a tab that has a link and a bookmark."""

    def __init__(self, place, answers):
        link, self.saved_bookmark = place
        super().__init__(link, answers)

    def bookmark(self):
        return self.saved_bookmark

    def note_place(self, depth, bookmark, link):
        self.address = link
        self.saved_bookmark = bookmark


@pytest.mark.slow
@pytest.mark.parametrize(
    ("link", "keys", "next_answer"),
    [
        ("", "gh?", "50"),
        ("", "gx50⏎", "25"),
        ("", "d?", "50"),
        ("", "be6⏎", "1"),
        ("", "m→⏎yn", "y"),
        ("", "rlh", "l"),
        ("play=guess&difficulty=hard", "", "50"),
        ("play=daily&date=2026-01-05", "?", "50"),
        ("play=teaser&name=market&prices=6,1,9,2,3,1,6,4", "", "2"),
        ("play=magic&max=63", "", "y"),
        ("play=liar", "⏎yny", "n"),
        ("play=magician", "", "1"),
    ],
)
async def test_every_kind_of_game_goes_there_and_back(monkeypatch, home, link, keys, next_answer):
    """A stand-in plays the page, so this needs no browser."""
    monkeypatch.setattr(
        "guess_tui.browser.full_screen.app.BrowserStore", lambda bridge: SQLiteStore(home)
    )
    async with opened(link, keys=keys) as player:
        before = player.app._round_in_play().game
        place = noted(player)

    document = ReloadedDocument(place, [next_answer])
    plain = PlainPage(document, State(SQLiteStore(home)))
    with pytest.raises(Closed):
        await plain.play()
    after = plain.current.game
    assert after.setup == before.setup
    assert len(after.moves) == len(before.moves) + 1
    assert after.moves[:-1] == before.moves

    async with opened(document.address, document.saved_bookmark) as player:
        assert player.app.page.game == after
