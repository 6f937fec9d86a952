"""The full-screen app: the keys that work everywhere, and the way between screens.

The open screens form a stack, with the home screen at the bottom. A request says what to open, such
as a game and its level. It comes from the command line, or from a choice on a screen. Its
`command` names the game or the screen, and an empty request means the home screen.

`state` holds what outlasts a screen: the settings, and the store in which games are saved.
"""

import asyncio
import gc
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from textual import events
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
DATE_CHECK_SECONDS = 2


class GuessApp(OrderedApp):
    """What the app does both in a terminal and on the site."""

    TITLE = "guess-tui"
    CSS_PATH = files.bundled_folder("assets") / HomeScreen.STYLES
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None  # it comes late; each screen sets its own before the next key is read
    BINDINGS = [
        key("escape", "app.back", translatable("Back"), shown="Esc"),
        key("f1", "app.help", translatable("Help"), shown="F1"),
        key(
            "ctrl+t",
            "app.switch_theme",
            translatable("Light or dark"),
            shown="Ctrl-T",
            in_bar=False,
        ),
        key(
            "ctrl+z",
            "app.suspend_process",
            translatable("Pause. Type fg to come back"),
            shown="Ctrl-Z",
            in_bar=False,
        ),
        key("q", "app.quit", translatable("Quit")),
        key("ctrl+q,ctrl+c", "app.quit", translatable("Quit"), shown="Ctrl-Q"),
    ]

    def __init__(self, state: State, request: Request) -> None:
        self.state = state  # first, since Textual asks for the theme as it starts
        super().__init__()
        internals.drop_tooltips_and_toasts(self)
        self.first_request = request
        # A request such as `guess --seed 7` first leads to a menu of levels. It is kept until its
        # game opens, so that the seed still applies if the player goes home and chooses that game.
        self._pending_request = request
        self.notice = ""  # every screen shows it at its top, for a while or until it is clicked
        self._date_shown = state.today()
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
        self.call_later(self._start)  # first in the queue, ahead of any key that was typed early

    async def _start(self) -> None:
        """Wait for the home screen, open the first request, and start listening for changes."""
        home_is_mounted = AwaitMount(self.screen, [self.screen])
        if self.first_request.command:
            with self.batch_update():  # so that the home screen does not flash by
                await home_is_mounted
                await self.open(self.first_request)
        else:
            await home_is_mounted
        # The store posts a notice when it cannot read or save. Each is shown between two keys.
        self.state.store.notices.listen(partial(self.call_later, self.announce))
        self.set_interval(DATE_CHECK_SECONDS, self._check_the_date)

    def _check_the_date(self) -> None:
        """Redraw if a new day has begun.

        This is polled, since no timer for midnight outlasts a sleep or a change of the clock.
        """
        if self._date_shown != self.state.today():
            self._date_shown = self.state.today()
            self.call_later(self.reload_page)

    def on_ready(self) -> None:
        """Restart the garbage collector, which the command line pauses for a quicker start."""
        if not gc.isenabled():
            gc.freeze()  # what is loaded by now stays, so it need never be searched
            gc.enable()

    def on_resize(self) -> None:
        """Paint it all again, even at the same size: meanwhile the terminal may have lost lines."""
        self.refresh()

    async def open(self, request: Request) -> None:
        """Show the screen that the request leads to, or a notice that says why there is none."""
        from guess_tui.tui import routes  # it imports every screen, which would slow the start

        names_only_the_pending_game = request == Request(self._pending_request.command)
        if names_only_the_pending_game:
            request = self._pending_request
        try:
            page = routes.first_page(self.state, request)
        except ListError as error:
            self.announce(str(error))
            return
        if page is None:  # no game to continue was found, perhaps because the store cannot be read
            self.announce(tr(UNREADABLE if self.state.store.failing else NOTHING_TO_RESUME))
            return
        # A chooser only asks for the level, so the pending request is not used up yet.
        if request.command == self._pending_request.command and not page.IS_A_CHOOSER:
            self._pending_request = Request()
        await self.open_page(page)

    @property
    def return_point(self) -> Page:
        """The page that leaving a game leads to: the list that opened the game, or else home."""
        home, *others = cast(list[Page], self.screen_stack)
        return next((page for page in reversed(others) if page.IS_RETURN_POINT), home)

    async def open_page(self, page: Page) -> None:
        """Show the page straight above the return point.

        The screens in between are closed, so the way back skips any question that led here.
        """
        with self.batch_update():
            while self.screen is not self.return_point:
                await self.pop_screen()
            await self.push_screen(page)

    async def print_cards(self, deck: Deck) -> None:
        from guess_tui.tui.screens.printing import PrintScreen  # deferred for a quick start

        await self.push_screen(PrintScreen(deck))

    async def copy(self, text: str, request: Request) -> str:
        """Copy a game's result to the clipboard, and return what to tell the player.

        `request` opens the same game. The site makes a link from it.
        """
        self.copy_to_clipboard(text)
        # No terminal says whether it worked.
        return tr("Now try to paste it. Some terminals cannot copy.")

    async def in_background(self, work: Callable[[], T]) -> T:
        """Do slow work in a thread, so that keys still act. The site has none, and overrides it."""
        return await asyncio.to_thread(work)

    def reload_page(self) -> None:
        """Read the saved games again, since they may have changed, and redraw the screen."""
        self.page.reload()
        self.page.redraw()

    def page_drawn(self) -> None:
        """Do nothing here. Every redraw calls this, so that the site can keep in step."""

    def announce(self, notice: str) -> None:
        """Add a sentence to the notice at the top of every screen, and restart its time."""
        if notice not in self.notice:
            self.notice = f"{self.notice} {notice}".strip()
        self.set_timer(NOTICE_SECONDS, partial(self._expire_notice, self.notice))
        self.page.redraw()

    def _expire_notice(self, notice: str) -> None:
        """Dismiss the notice, unless it has changed since this timer was set."""
        if notice == self.notice:
            self.action_dismiss_notice()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Tell Textual whether an action is possible now. If not, its key is left unbound."""
        if action == "suspend_process":
            return terminal.CAN_SUSPEND
        if action == "back":
            return len(self.screen_stack) > 1  # there is nothing behind the home screen
        return True

    def action_suspend_process(self) -> None:
        terminal.suspend(self)

    async def action_back(self, remark: str = "") -> None:
        await self._return_to(self.page.previous_page, remark)

    async def action_leave(self, remark: str = "") -> None:
        await self._return_to(self.return_point, remark)

    async def _return_to(self, page: Page, remark: str) -> None:
        """Close every screen above this page, and show the remark at its top."""
        with self.batch_update():
            while self.screen is not page:
                await self.pop_screen()
            page.remark = remark
            self.reload_page()

    async def action_help(self) -> None:
        """Open the screen's help. On the help itself, which has none, go back."""
        from guess_tui.tui.screens.help import HelpScreen  # deferred for a quick start

        if self.page.help():
            await self.push_screen(HelpScreen(self.page))
        else:
            await self.action_back()

    def action_dismiss_notice(self) -> None:
        self.notice = ""
        self.page.remark = ""
        self.page.redraw()

    def action_switch_language(self) -> None:
        code = languages.next_code()
        languages.use(code)
        self.state.store.save_setting("language", code)
        self.action_dismiss_notice()  # it is in the old language. This also redraws.

    def action_switch_theme(self) -> None:
        self.state.settings.toggle_theme()
        self.mutate_reactive(App.theme)  # Textual then reads `current_theme` again


class TerminalApp(GuessApp):
    """The app in a real terminal."""

    def on_mount(self) -> None:
        terminal.handle_signals(self)

    async def on_event(self, event: events.Event) -> None:
        """Make every Resize carry the terminal's present size.

        Textual measures the terminal in a signal handler, which the next resize's signal can
        interrupt. The newer size is then sent first, and the app would end at the older one.
        """
        if isinstance(event, events.Resize):
            size = terminal.present_size()
            event = events.Resize(size, size)
        await super().on_event(event)


def play(state: State, request: Request) -> int:
    """Run the app in the terminal until the player quits, and return its exit status."""
    terminal.prepare()
    app = TerminalApp(state, request)
    app.run()
    return app.return_code or 0
