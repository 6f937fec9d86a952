"""The full-screen app, with the few things that a web page does differently."""

import asyncio
import traceback
from collections.abc import Callable
from typing import Any

from textual import events
from textual.binding import Binding

from guess_tui.browser import bookmark, links
from guess_tui.browser.bridge import Bridge
from guess_tui.browser.full_screen.driver import BrowserDriver, HeldKey
from guess_tui.browser.full_screen.stats import SiteStatsScreen
from guess_tui.browser.storage import BrowserStore
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import current_language, tr, translatable
from guess_tui.games import catalogue
from guess_tui.games.cards import printing
from guess_tui.games.cards.deck import Deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.entry import MenuOption
from guess_tui.games.request import Request
from guess_tui.session import languages
from guess_tui.session.round import Round
from guess_tui.session.state import State
from guess_tui.tui import internals, routes
from guess_tui.tui.app import GuessApp, T
from guess_tui.tui.game_page import GamePage
from guess_tui.tui.keys import key
from guess_tui.tui.page import Page
from guess_tui.tui.screens.home import HomeScreen
from guess_tui.tui.screens.magic import MagicScreen
from guess_tui.tui.screens.opening import OpeningScreen
from guess_tui.tui.widgets.field import Field

MOVING_KEYS = {"up", "down", "left", "right", "pageup", "pagedown", "tab", "shift+tab"}
NOT_STARTED = "not started"  # in a bookmark, the key of a trick that is at its opening screen
LESSON = MenuOption(
    "bot", "w", translatable("Write a bot"), translatable("Teach Python to play, in six steps.")
)


class SiteHomeScreen(HomeScreen):
    EXTRAS = (LESSON,)
    BINDINGS = [
        *HomeScreen.BINDINGS,
        key(LESSON.key, f"choose('{LESSON.id}')", LESSON.title, bar=False),
    ]


class BrowserApp(GuessApp):
    # The browser keeps every Ctrl key for itself.
    BINDINGS = [each for each in Binding.make_bindings(GuessApp.BINDINGS) if "ctrl" not in each.key]

    def __init__(self, bridge: Bridge) -> None:
        languages.use(bridge.language())
        state = State(BrowserStore(bridge))
        self.bridge = bridge
        self._link = bridge.link()  # it stays in the address for as long as it is true
        self._reloaded = bookmark.reopen(bridge.bookmark(), state)
        self._first_place: object = None  # until the loading screen goes
        self._greeting = ""
        if bridge.is_on_home_screen() and not state.saver.summaries():
            self._greeting = tr(
                "Games played in Safari are kept apart from these. To bring them, go to"
                " Statistics: Save a copy there, then Load a copy here."
            )
        super().__init__(state, self._first_request(state))
        self.has_keys = bridge.has_keys()
        self.driver_class = BrowserDriver
        internals.on_crash(self, self._report_crash)

    def _first_request(self, state: State) -> Request:
        if self._reloaded:
            return Request(catalogue.RESUME.id)  # `open` puts the reloaded game in its place
        try:
            return links.read(self._link, state.today())._replace(resumes=True)
        except InputError as refusal:
            self._greeting = str(refusal)
            return Request()

    def get_default_screen(self) -> Page:
        home = SiteHomeScreen()
        home.remark = self._greeting  # so it stays until the player leaves, and no longer
        return home

    async def on_event(self, event: events.Event) -> None:
        """A held key may move about, or edit a field. It answers nothing."""
        if isinstance(event, HeldKey):
            edits = event.key in ("backspace", "delete") and isinstance(self.focused, Field)
            if not (edits or event.key in MOVING_KEYS):
                return
            event = events.Key(event.key, event.character)
        await super().on_event(event)

    async def open(self, request: Request) -> None:
        if request is self.request and self._reloaded:
            await self._bring_back(self._reloaded)
        elif request.command == LESSON.id:
            self.bridge.go_to(f"play={LESSON.id}")
        elif request.command == catalogue.STATS.id:
            await self.put_over_home(SiteStatsScreen(self.bridge))
        else:
            await super().open(request)

    async def _bring_back(self, current: Round[Any]) -> None:
        await self.put_over_home(routes.game_page(current))
        if isinstance(self.page, OpeningScreen) and current.key != NOT_STARTED:
            await self.push_screen(MagicScreen(current))

    def on_ready(self) -> None:
        self.watch(self, "theme", lambda: self._match_background())
        self.call_after_refresh(self._uncover)
        self._following = asyncio.create_task(self._follow_news())

    async def _follow_news(self) -> None:
        while True:
            await self.bridge.next_news()
            self.has_keys = self.bridge.has_keys()
            # Later, so that it runs between two keys, and never during a change of screen.
            self.call_later(self.refresh_pages)

    def _match_background(self) -> None:
        self.bridge.set_background(str(self.current_theme.background))

    def _uncover(self) -> None:
        self._first_place = self._place()
        self.page_drawn()
        self.bridge.uncover()

    def page_drawn(self) -> None:
        shows_a_card = isinstance(self.screen, MagicScreen) and not self.screen.game.over
        self.bridge.make_room_for_digits(shows_a_card)
        if self._first_place:  # before that, the home screen is drawn on the way to any game
            self._note_place()
            self._offer_keyboard()

    def on_descendant_focus(self) -> None:
        self._offer_keyboard()

    def _note_place(self) -> None:
        if self._place() != self._first_place:
            self._link = ""
        current = self._round_in_play()
        depth = len(self.screen_stack) - 1
        self.bridge.note_place(
            depth, bookmark.make(current, self.state) if current else "", self._link
        )

    def _place(self) -> object:
        """It changes with another round, or another way from home, but not with a look at help."""
        current = self._round_in_play()
        return self.screen_stack[:2], current and current.key

    def _round_in_play(self) -> Round[Any] | None:
        """It may lie under its help or its review."""
        for page in reversed(self.screen_stack):
            if isinstance(page, GamePage):
                return page.current
            if isinstance(page, OpeningScreen):
                return self.state.start(Magic(page.deck), NOT_STARTED)
        return None

    def _offer_keyboard(self) -> None:
        field = self.focused
        if isinstance(field, Field) and field.needs_letters:
            self.bridge.show_keyboard(True)
            self.call_after_refresh(field.scroll_visible, animate=False)  # above the keyboard
        else:
            self.bridge.show_keyboard(False)

    def action_switch_language(self) -> None:
        super().action_switch_language()
        self.bridge.set_language(current_language())
        self._note_place()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "quit" and super().check_action(action, parameters)

    async def print_cards(self, deck: Deck) -> None:
        if self.bridge.open_page(printing.render(deck)):
            return
        blocked = tr("The browser blocked the page of cards.")
        if self.bridge.is_in_a_frame():  # the outer page can block pop-ups that the player allows
            address = self.bridge.address("")
            advice = tr("Open {address} in a new tab, and print there.", address=address)
        else:
            advice = tr("Allow pop-ups for this site, and print again.")
        self.announce(f"{blocked} {advice}")

    async def copy(self, text: str, request: Request) -> str:
        text += f"\n{self.bridge.address(links.write(request))}"
        if outcome := await self.bridge.share(text):
            said = {"shared": tr("Shared."), "cancelled": tr("Nothing was shared.")}
            return said.get(outcome, "")  # a sheet that is still open speaks for itself
        if await self.bridge.copy(text):
            return tr("Copied.")
        return tr("The browser did not allow the copy.")

    async def in_background(self, work: Callable[[], T]) -> T:
        return work()  # Pyodide has no threads

    def _report_crash(self) -> None:
        self.bridge.report_crash(traceback.format_exc())
        self.panic()


async def play(bridge: Bridge) -> None:
    columns, rows = bridge.size()
    await BrowserApp(bridge).run_async(size=(columns, rows))
