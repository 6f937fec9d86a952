"""The site's statistics screen, which can also export, import and delete the saved games.

In a terminal, flags on the command line do those. A "remark" is a message at the top of one screen.
A "notice" is a warning in the same place on every screen.
"""

import asyncio

from textual.app import ComposeResult
from textual.content import Content

from guess_tui.browser import copies
from guess_tui.browser.bridge import Bridge
from guess_tui.engine import stats_words as words
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.tui.keys import key
from guess_tui.tui.page import Page
from guess_tui.tui.screens.stats import StatsScreen
from guess_tui.tui.widgets.controls import Button, ButtonRow, Clickable, link
from guess_tui.tui.widgets.label import Label

# A copy is loaded in steps. In the pause after each, the page is drawn and hears keys.
STEP_SECONDS = 0.1
PAUSE_SECONDS = 0.02
YES_DELETE = translatable("Yes, delete")
NO_KEEP = translatable("No, keep")
SAVED_GAMES_KEYS = [
    key("s", "save_copy", translatable("Save a copy"), in_bar=False),
    key("l", "load_copy", translatable("Load a copy"), in_bar=False),
    key("d", "delete_all", translatable("Delete all"), in_bar=False),
]


class SiteStatsScreen(StatsScreen):
    """The statistics, under buttons that save a copy of the games, load one, or delete them."""

    BINDINGS = [*StatsScreen.BINDINGS, *SAVED_GAMES_KEYS]

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge

    def help(self) -> str:
        about_copies = tr(
            "A copy is a file with all your games. You can load it on another device, or load it"
            " here if this browser loses your games."
        )
        return f"{super().help()}\n\n{about_copies}"

    def content(self) -> ComposeResult:
        buttons = (
            link(Content.styled(f" {tr(binding.description)} ", "bold on $panel"), binding.action)
            for binding in SAVED_GAMES_KEYS
        )
        return [Clickable(Content(" ").join(buttons), id="copies"), *super().content()]

    def action_save_copy(self) -> None:
        try:
            self._show_remark(*copies.download(self.bridge, self.state))
        except InputError as error:
            self._show_remark(str(error))

    def action_load_copy(self) -> None:
        # The worker belongs to the app, so that it goes on if this screen is closed.
        self.app.run_worker(self._load_copy(), exclusive=True)

    async def _load_copy(self) -> None:
        """Ask for a file, add its games while showing the progress, and say how it went."""
        try:
            incoming = await copies.choose_import(self.bridge)
            if not incoming:  # the player chose no file
                return
            for progress in incoming.steps(STEP_SECONDS):
                self.app.call_later(self._show_remark, progress)
                await asyncio.sleep(PAUSE_SECONDS)
            sentences = incoming.finish(self.state.saver)
        except InputError as error:
            sentences = [str(error)]
        self.app.call_later(self._show_remark, *sentences)
        self.app.call_later(self.app.reload_page)

    def _show_remark(self, *sentences: str) -> None:
        """Show the sentences at the top of whichever screen is in front by now."""
        self.app.notice = ""  # a notice would hide the remark
        self.app.page.remark = " ".join(sentences)
        self.app.page.redraw()

    async def action_delete_all(self) -> None:
        await self.app.push_screen(DeleteScreen())


class DeleteScreen(Page):
    """Asks whether the player really wants to delete every game in this browser."""

    BINDINGS = [
        key("y", "delete", YES_DELETE),
        key("n", "app.back", NO_KEEP),
    ]

    def heading(self) -> list[str]:
        return [tr("Delete all games")]

    def help(self) -> str:
        return tr(
            "This deletes all the games that are saved in this browser. To keep them in a file, go"
            " back and save a copy first."
        )

    def content(self) -> ComposeResult:
        yield Label(tr(words.DELETE_ALL), classes="question above")
        yield Label(words.lesson_is_kept(), id="detail", classes="above")
        yield ButtonRow(Button(tr(YES_DELETE), "delete"), Button(tr(NO_KEEP), "app.back"))

    async def action_delete(self) -> None:
        were_deleted = self.state.saver.delete_games()
        self.app.notice = ""  # a notice would hide the remark
        await self.app.action_back(tr(words.DELETED if were_deleted else words.NOT_DELETED))
