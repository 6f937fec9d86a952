"""The full-screen app, with the few things that a web page does differently."""

import traceback
from collections.abc import Callable
from typing import Any

from textual.binding import Binding

from guess_tui.browser import bookmark, links
from guess_tui.browser.bridge import Bridge
from guess_tui.browser.driver import driver_for
from guess_tui.browser.storage import BrowserStore
from guess_tui.cli.parser import UsageError
from guess_tui.games import catalogue
from guess_tui.games.cards import printing
from guess_tui.games.cards.deck import Deck
from guess_tui.games.request import Request
from guess_tui.session.round import Round
from guess_tui.session.state import State
from guess_tui.tui import internals, routes
from guess_tui.tui.app import GuessApp, T
from guess_tui.tui.game_page import GamePage
from guess_tui.tui.widgets.field import Field

NO_NEW_TAB = "The browser blocked the page of cards. Allow pop-ups for this site, and print again."
COPIED = "Copied."
NO_CLIPBOARD = "The browser did not allow the copy."


class BrowserApp(GuessApp):
    # The browser keeps every Ctrl key for itself.
    BINDINGS = [key for key in Binding.make_bindings(GuessApp.BINDINGS) if "ctrl" not in key.key]

    def __init__(self, bridge: Bridge) -> None:
        state = State(BrowserStore(bridge))
        self.bridge = bridge
        self._bookmark = bridge.bookmark()
        self._reloaded = bookmark.reopen(self._bookmark, state)
        self._is_uncovered = False
        super().__init__(state, self._first_request(state))
        self.driver_class = driver_for(bridge)
        internals.on_crash(self, self._report_crash)

    def _first_request(self, state: State) -> Request:
        if self._reloaded:
            return Request(catalogue.RESUME.id)  # `open` puts the reloaded game in its place
        try:
            return links.read(self.bridge.link())
        except UsageError as error:
            state.store.notices.post(links.complaint(error))
            return Request()

    async def open(self, request: Request) -> None:
        reloaded, self._reloaded = self._reloaded, None
        if reloaded:
            await self.put_over_home(routes.game_page(reloaded))
        else:
            await super().open(request)

    def on_ready(self) -> None:
        self.watch(self, "theme", lambda: self._match_background())
        self.call_after_refresh(self._uncover)

    def _match_background(self) -> None:
        self.bridge.set_background(str(self.current_theme.background))

    def _uncover(self) -> None:
        self._is_uncovered = True
        self.page_drawn()
        self.bridge.uncover()

    def on_resize(self) -> None:
        self.refresh()  # even if the size is as it was: meanwhile the terminal may have lost lines

    def page_drawn(self) -> None:
        if self._is_uncovered:  # before that, the home screen is drawn on the way to any game
            self._keep_bookmark()
            self._offer_keyboard()

    def on_descendant_focus(self) -> None:
        self._offer_keyboard()

    def _keep_bookmark(self) -> None:
        current = self._search_in_play()
        latest = bookmark.make(current) if current else ""
        if latest != self._bookmark:
            self._bookmark = latest
            self.bridge.set_bookmark(latest)

    def _search_in_play(self) -> Round[Any] | None:
        """It may lie under its help or its review."""
        rounds = (page.current for page in self.screen_stack if isinstance(page, GamePage))
        return next((each for each in rounds if catalogue.BY_MODE[each.game.mode].words), None)

    def _offer_keyboard(self) -> None:
        field = self.focused
        if isinstance(field, Field) and field.needs_letters:
            self.bridge.show_keyboard(True)
            self.call_after_refresh(field.scroll_visible, animate=False)  # above the keyboard
        else:
            self.bridge.show_keyboard(False)

    async def action_back(self, remark: str = "") -> None:
        await super().action_back(remark)
        if len(self.screen_stack) == 1:
            self.bridge.drop_link()  # or a reload would lead back to the link's game

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "quit" and super().check_action(action, parameters)

    async def print_cards(self, deck: Deck) -> None:
        if not self.bridge.open_page(printing.render(deck)):
            self.announce(NO_NEW_TAB)

    async def copy(self, text: str, request: Request) -> str:
        return COPIED if await self.bridge.copy(text) else NO_CLIPBOARD

    async def in_background(self, work: Callable[[], T]) -> T:
        return work()  # Pyodide has no threads

    def _report_crash(self) -> None:
        self.bridge.report_crash(traceback.format_exc())
        self.panic()


async def play(bridge: Bridge) -> None:
    columns, rows = bridge.size()
    await BrowserApp(bridge).run_async(size=(columns, rows))
