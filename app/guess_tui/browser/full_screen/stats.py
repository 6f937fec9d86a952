"""The site's statistics, which also move and delete games, as a terminal does with flags."""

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

SECONDS_A_STEP = 0.1  # of an import, between which the page is drawn and hears keys
KEYS = [
    key("s", "save_copy", translatable("Save a copy"), bar=False),
    key("l", "load_copy", translatable("Load a copy"), bar=False),
    key("d", "delete_all", translatable("Delete all"), bar=False),
]


class SiteStatsScreen(StatsScreen):
    BINDINGS = [*StatsScreen.BINDINGS, *KEYS]

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge

    def help(self) -> str:
        about_copies = tr(
            "A copy is a file with all your games. Load it on another device, or keep it in case"
            " this browser forgets."
        )
        return f"{super().help()}\n\n{about_copies}"

    def content(self) -> ComposeResult:
        chips = (
            link(Content.styled(f" {tr(each.description)} ", "bold on $panel"), each.action)
            for each in KEYS
        )
        return [Clickable(Content(" ").join(chips), id="copies"), *super().content()]

    def action_save_copy(self) -> None:
        try:
            self._say(*copies.download(self.bridge, self.state))
        except InputError as refusal:
            self._say(str(refusal))

    def action_load_copy(self) -> None:
        self.app.run_worker(self._load(), exclusive=True)  # it goes on if this screen is closed

    async def _load(self) -> None:
        try:
            if not (arrival := await copies.choose(self.bridge)):
                return
            for progress in arrival.steps(SECONDS_A_STEP):
                self.app.call_later(self._say, progress)
                await asyncio.sleep(SECONDS_A_STEP / 5)
            said = arrival.finish(self.state.saver)
        except InputError as refusal:
            said = [str(refusal)]
        self.app.call_later(self._say, *said)
        self.app.call_later(self.app.refresh_pages)

    def _say(self, *sentences: str) -> None:
        self.app.notice = ""  # it would stand in the way
        self.app.page.remark = " ".join(sentences)
        self.app.page.redraw()

    async def action_delete_all(self) -> None:
        await self.app.push_screen(DeleteScreen())


class DeleteScreen(Page):
    BINDINGS = [
        key("y", "delete", translatable("Delete")),
        key("n", "app.back", translatable("Keep")),
    ]

    def heading(self) -> list[str]:
        return [tr("Delete all games")]

    def help(self) -> str:
        return tr(
            "This deletes the games in this browser. To keep them, go back and save a copy first."
        )

    def content(self) -> ComposeResult:
        yield Label(tr(words.DELETE_ALL), classes="question above")
        yield Label(words.lesson_is_kept(), id="detail", classes="above")
        yield ButtonRow(Button(tr("Delete them"), "delete"), Button(tr("Keep them"), "app.back"))

    async def action_delete(self) -> None:
        is_done = self.state.saver.forget_games()
        self.app.notice = ""
        await self.app.action_back(tr(words.DELETED if is_done else words.NOT_DELETED))
