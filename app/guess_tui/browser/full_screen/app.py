"""The full-screen app, with the few things that a web page does differently.

The bridge is the app's way to the page's JavaScript. Two things tell the app where to start. The
link is the part of the address that names a game. The bookmark is a note of the round in play,
which the page keeps so that a reload can bring that round back.

A round is a game being played, with the key that it is saved under. A request says what to open.
"""

import asyncio
import traceback
from collections.abc import Callable
from typing import Any, NamedTuple

from textual import events
from textual.binding import Binding
from textual.screen import Screen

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
DELETING_KEYS = {"backspace", "delete"}
# The card trick has no round until its opening screen is passed. A bookmark then has this key.
NOT_STARTED = "not started"
LESSON = MenuOption(
    "bot", "w", translatable("Write a bot"), translatable("Write a Python program that plays.")
)


class Place(NamedTuple):
    """Where the player is. Another round is another place, but a look at the help is not."""

    first_screens: list[Screen[Any]]  # home, and whatever was opened from it
    round_key: str | None


class SiteHomeScreen(HomeScreen):
    """The home screen, with what only the site has: the lesson, and the ways to its other pages.

    Those two are in the key bar, which stays in view however small the window is.
    """

    EXTRA_OPTIONS = (LESSON,)
    BINDINGS = [
        key("f", "follow_link('to_teachers')", translatable("For teachers")),
        key("x", "follow_link('to_plain')", translatable("Plain page")),
        *HomeScreen.BINDINGS,
        key(LESSON.key, f"choose('{LESSON.id}')", LESSON.title, in_bar=False),
    ]

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge

    def help(self) -> str:
        other_pages = tr(
            "For teachers has lessons for a class. Plain page has the same games as ordinary text,"
            " for screen readers and large letters."
        )
        return f"{super().help()}\n\n{other_pages}"

    def action_follow_link(self, link_id: str) -> None:
        self.bridge.follow_link(link_id)


class BrowserApp(GuessApp):
    """The app on the site. It saves in the browser, and keeps the page in step with the screen."""

    # The browser keeps every Ctrl key for itself.
    BINDINGS = [
        binding for binding in Binding.make_bindings(GuessApp.BINDINGS) if "ctrl" not in binding.key
    ]

    def __init__(self, bridge: Bridge) -> None:
        languages.use(bridge.language())
        state = State(BrowserStore(bridge))
        self.bridge = bridge
        self._link = bridge.link()  # it stays in the address until the player moves on
        self._bookmarked_round = bookmark.reopen(bridge.bookmark(), state)
        self._first_place: Place | None = None  # known once the loading screen goes
        self._greeting = ""  # shown at the top of the home screen
        # An icon on an iPhone's home screen has its own storage, which starts with no games.
        if bridge.is_on_home_screen() and not state.saver.summaries():
            self._greeting = tr(
                "Games played in Safari are not here yet. To bring them, open Statistics in Safari"
                " and choose Save a copy. Then open Statistics here and choose Load a copy."
            )
        super().__init__(state, self._first_request(state))
        self.has_keys = bridge.has_keys()
        self.driver_class = BrowserDriver
        internals.on_crash(self, self._report_crash)

    def _first_request(self, state: State) -> Request:
        """Return what to open first: the bookmarked round, or else what the link names.

        A bad link opens nothing, and its error becomes the greeting.
        """
        if self._bookmarked_round:
            return Request(catalogue.RESUME.id)  # `open` opens that round in its place
        try:
            request = links.read(self._link, state.today())
            return request._replace(resumes=True)  # a link continues its own unfinished game
        except InputError as error:
            self._greeting = str(error)
            return Request()

    def get_default_screen(self) -> Page:
        home = SiteHomeScreen(self.bridge)
        home.remark = self._greeting  # so it stays until the player leaves, and no longer
        return home

    async def on_event(self, event: events.Event) -> None:
        """Ignore a held key's repeats unless they move or delete, so that they answer nothing."""
        if isinstance(event, HeldKey):
            edits_a_field = event.key in DELETING_KEYS and isinstance(self.focused, Field)
            if not (edits_a_field or event.key in MOVING_KEYS):
                return
            event = events.Key(event.key, event.character)  # from here on it is an ordinary key
        await super().on_event(event)

    async def open(self, request: Request) -> None:
        """Open the bookmarked round, the lesson or the site's statistics, or else as usual."""
        if request is self.first_request and self._bookmarked_round:
            await self._reopen(self._bookmarked_round)
        elif request.command == LESSON.id:
            self.bridge.go_to(f"play={LESSON.id}")
        elif request.command == catalogue.STATS.id:
            await self.open_page(SiteStatsScreen(self.bridge))
        else:
            await super().open(request)

    async def _reopen(self, game_round: Round[Any]) -> None:
        """Show a bookmarked round. A card trick that had started goes past its opening screen."""
        await self.open_page(routes.game_page(game_round))
        if isinstance(self.page, OpeningScreen) and game_round.key != NOT_STARTED:
            await self.push_screen(MagicScreen(game_round))

    def on_ready(self) -> None:
        """Start following the theme and the page's news, and uncover the first screen."""
        self.watch(self, "theme", lambda: self._match_background())
        self.call_after_refresh(self._uncover)
        self._news_task = asyncio.create_task(self._follow_news())

    async def _follow_news(self) -> None:
        """Redraw whenever the page reports a change, such as a game that another tab saved."""
        while True:
            await self.bridge.next_news()
            self.has_keys = self.bridge.has_keys()
            # Later, so that it runs between two keys, and never during a change of screen.
            self.call_later(self.reload_page)

    def _match_background(self) -> None:
        self.bridge.set_background(str(self.current_theme.background))

    def _uncover(self) -> None:
        """Take the loading screen away, now that the first screen is drawn."""
        self._first_place = self._place()
        self.page_drawn()
        self.bridge.uncover()

    def page_drawn(self) -> None:
        """Keep the page in step: its size of text, its address and bookmark, and its keyboard."""
        shows_a_card = isinstance(self.screen, MagicScreen) and not self.screen.game.over
        self.bridge.make_room_for_digits(shows_a_card)
        if self._first_place:  # before that, the home screen is drawn on the way to any game
            self._note_place()
            self._offer_keyboard()

    def on_descendant_focus(self) -> None:
        self._offer_keyboard()

    def _note_place(self) -> None:
        """Tell the page where the player is, for its Back button, its address and a reload."""
        if self._place() != self._first_place:
            self._link = ""  # the player has moved on, so a reload must not open that link again
        game_round = self._round_in_play()
        new_bookmark = bookmark.make(game_round, self.state) if game_round else ""
        steps_from_home = len(self.screen_stack) - 1
        self.bridge.note_place(steps_from_home, new_bookmark, self._link)

    def _place(self) -> Place:
        game_round = self._round_in_play()
        round_key = game_round.key if game_round else None
        return Place(first_screens=self.screen_stack[:2], round_key=round_key)

    def _round_in_play(self) -> Round[Any] | None:
        """Return the round that is being played, even if its help or its review covers it."""
        for page in reversed(self.screen_stack):
            if isinstance(page, GamePage):
                return page.round
            if isinstance(page, OpeningScreen):
                return self.state.start(Magic(page.deck), NOT_STARTED)
        return None

    def _offer_keyboard(self) -> None:
        """Show a touch screen's own keyboard only while a field needs letters."""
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
        if action == "quit":
            return False  # a page is left by closing its tab
        return super().check_action(action, parameters)

    async def print_cards(self, deck: Deck) -> None:
        """Open the cards in a new tab, or say what to do if the browser blocks that."""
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
        """Share a result and a link to its game, or else copy them. Return how that went."""
        text += f"\n{self.bridge.address(links.write(request))}"
        if outcome := await self.bridge.share(text):
            messages = {"shared": tr("Shared."), "cancelled": tr("Nothing was shared.")}
            return messages.get(outcome, "")  # none while the share dialog is still open
        if await self.bridge.copy(text):
            return tr("Copied.")
        return tr("This browser did not let me copy it.")

    async def in_background(self, work: Callable[[], T]) -> T:
        return work()  # Pyodide has no threads

    def _report_crash(self) -> None:
        self.bridge.report_crash(traceback.format_exc())
        self.panic()


async def play(bridge: Bridge) -> None:
    columns, rows = bridge.size()
    await BrowserApp(bridge).run_async(size=(columns, rows))
