"""The full-screen app: the keys that work everywhere, and the way between screens."""

import asyncio
import gc
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from textual.app import App
from textual.theme import Theme
from textual.widget import AwaitMount

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import UNREADABLE
from guess_tui.games.cards.deck import Deck
from guess_tui.games.cards.list_files import ListError
from guess_tui.games.catalogue import NOTHING_TO_RESUME
from guess_tui.games.request import Request
from guess_tui.session import languages
from guess_tui.session.state import State
from guess_tui.store import files
from guess_tui.tui import internals, terminal
from guess_tui.tui.keys import key
from guess_tui.tui.ordered_input import OrderedApp
from guess_tui.tui.page import Page
from guess_tui.tui.screens.home import HomeScreen
from guess_tui.tui.themes import THEMES

T = TypeVar("T")

NOTICE_SECONDS = 15
CLOCK_SECONDS = 2


class GuessApp(OrderedApp):
    TITLE = "guess-tui"
    CSS_PATH = files.bundled("assets") / HomeScreen.STYLES
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None  # it comes late; each screen sets its own before the next key is read
    BINDINGS = [
        key("escape", "app.back", translatable("Back"), shown="Esc"),
        key("f1", "app.help", translatable("Help"), shown="F1"),
        key("ctrl+t", "app.switch_theme", translatable("Light or dark"), shown="Ctrl-T", bar=False),
        key("ctrl+z", "app.suspend_process", translatable("Suspend"), shown="Ctrl-Z", bar=False),
        key("q", "app.quit", translatable("Quit")),
        key("ctrl+q,ctrl+c", "app.quit", translatable("Quit"), shown="Ctrl-Q"),
    ]

    def __init__(self, state: State, request: Request) -> None:
        self.state = state  # first, since Textual asks for the theme as it starts
        super().__init__()
        internals.drop_tooltips_and_toasts(self)
        self.request = request
        self._waiting = request  # so that a seed from the command line outlasts a trip home
        self.notice = ""  # every screen says it at its top, for a while or until it is clicked
        self._day = state.today()
        self.has_keys = True  # a touch screen has none, so its words must not name any

    @property
    def current_theme(self) -> Theme:
        return THEMES[self.state.settings.theme]

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    def get_default_screen(self) -> Page:
        return HomeScreen()

    def on_load(self) -> None:
        self.call_later(self._begin)  # first in the queue, ahead of any key that was typed early

    async def _begin(self) -> None:
        mounted = AwaitMount(self.screen, [self.screen])
        if self.request.command:
            with self.batch_update():  # so that the home screen does not flash by
                await mounted
                await self.open(self.request)
        else:
            await mounted
        self.state.store.notices.listen(partial(self.call_later, self.announce))
        self.set_interval(CLOCK_SECONDS, self.watch_the_day)

    def watch_the_day(self) -> None:
        """By looking, since no timer for midnight outlasts a sleep or a change of the clock."""
        if self._day != self.state.today():
            self._day = self.state.today()
            self.call_later(self.refresh_pages)

    def on_ready(self) -> None:
        if not gc.isenabled():  # the command line has paused it for the start
            gc.freeze()
            gc.enable()

    def on_resize(self) -> None:
        """Paint it all again, even at the same size: meanwhile the terminal may have lost lines."""
        self.refresh()

    async def open(self, request: Request) -> None:
        from guess_tui.tui import routes  # and so every other screen, which would slow the start

        if request == Request(self._waiting.command):
            request = self._waiting
        try:
            page = routes.first_page(self.state, request)
        except ListError as error:
            self.announce(str(error))
            return
        if page is None:
            self.announce(tr(UNREADABLE if self.state.store.failing else NOTHING_TO_RESUME))
            return
        if request.command == self._waiting.command and not page.LEAVES_A_CHOICE:
            self._waiting = Request()
        await self.put_over_home(page)

    @property
    def origin(self) -> Page:
        """Where the game was opened from: home, or a list that stays behind it."""
        home, *others = cast(list[Page], self.screen_stack)
        return next((page for page in reversed(others) if page.STAYS_BEHIND), home)

    async def put_over_home(self, page: Page) -> None:
        """The way back passes over any question that led here."""
        with self.batch_update():
            while self.screen is not self.origin:
                await self.pop_screen()
            await self.push_screen(page)

    async def print_cards(self, deck: Deck) -> None:
        from guess_tui.tui.screens.printing import PrintScreen

        await self.push_screen(PrintScreen(deck))

    async def copy(self, text: str, request: Request) -> str:
        """Pass on the result of the game that the request opens. Returns what to say of that."""
        self.copy_to_clipboard(text)
        return tr("Copied, if your terminal allows it.")  # it never says, and some cannot

    async def in_background(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    def refresh_pages(self) -> None:
        """The saved games may have changed."""
        self.page.reload()
        self.page.redraw()

    def page_drawn(self) -> None:
        """For a subclass that keeps something else in step with the screen."""

    def announce(self, notice: str) -> None:
        if notice not in self.notice:
            self.notice = f"{self.notice} {notice}".strip()
        self.set_timer(NOTICE_SECONDS, partial(self._expire, self.notice))
        self.page.redraw()

    def _expire(self, notice: str) -> None:
        if notice == self.notice:
            self.action_dismiss_notice()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "suspend_process":
            return terminal.CAN_SUSPEND
        return action != "back" or len(self.screen_stack) > 1

    def action_suspend_process(self) -> None:
        terminal.suspend(self)

    async def action_back(self, remark: str = "") -> None:
        await self._return_to(self.page.behind, remark)

    async def action_leave(self, remark: str = "") -> None:
        await self._return_to(self.origin, remark)

    async def _return_to(self, page: Page, remark: str) -> None:
        with self.batch_update():
            while self.screen is not page:
                await self.pop_screen()
            page.remark = remark
            self.refresh_pages()

    async def action_help(self) -> None:
        from guess_tui.tui.screens.reading import HelpScreen

        await (self.push_screen(HelpScreen(self.page)) if self.page.help() else self.action_back())

    def action_dismiss_notice(self) -> None:
        self.notice = self.page.remark = ""
        self.page.redraw()

    def action_switch_language(self) -> None:
        languages.use(code := languages.following())
        self.state.store.remember("language", code)
        self.action_dismiss_notice()

    def action_switch_theme(self) -> None:
        self.state.settings.toggle_theme()
        self.mutate_reactive(App.theme)


class TerminalApp(GuessApp):
    def on_mount(self) -> None:
        terminal.handle_signals(self)


def play(state: State, request: Request) -> int:
    terminal.prepare()
    app = TerminalApp(state, request)
    app.run()
    return app.return_code or 0
