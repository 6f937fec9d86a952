"""What the screens of all games share: making a move, the end, and another round."""

from typing import Generic

from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from guess_tui.core.refusal import Refusal
from guess_tui.state import G, Round
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.screens.page import Page
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import lines
from guess_tui.tui.widgets.number_entry import NumberEntry, complaint
from guess_tui.tui.widgets.turn_log import TurnLog
from guess_tui.wording import refusals

AGAIN = key("y", "again", "Again")
HOME = key("n", "home", "Home")
HOW = key("r", "review", "How?")
TAKE_BACK = key("backspace", "take_back", "Take back", shown="Bksp")
AIDS = key("f2", "switch_aids", "Aids", shown="F2")


def enter_submits(description: str) -> list[Binding]:
    """Enter sends the typed number while there is a game, and presses a button after it."""
    return [key(ENTER, "submit", description, shown="Enter"), key(f"{ENTER},space", "press")]


class GamePage(Page, Generic[G]):
    """A subclass makes `playing` and `ending` in `content`, and one of the two shows at a time.

    It also gives `review_page` and, if it has an `entry`, `read`.
    """

    WHICH_KEYS = ""  # said when a letter means nothing here
    playing: Widget
    ending: Ending
    entry: NumberEntry | None = None  # in the games where a number is typed

    def __init__(self, current: Round[G]) -> None:
        super().__init__()
        self.current = current
        self.refusal = ""

    @property
    def game(self) -> G:
        return self.current.game

    @property
    def can_review(self) -> bool:
        return self.game.over

    @property
    def shows_aids(self) -> bool:
        crowded_out = self.short and self.notice.display
        return self.state.aids and not self.game.over and not crowded_out

    def review_page(self) -> Page:
        raise NotImplementedError

    def first_focus(self) -> Widget | None:
        # Never a button, so that a stray Enter neither answers nor sweeps a result away.
        return self.entry.field if self.entry and not self.game.over else None

    def redraw(self) -> None:
        over = self.game.over
        if (self.playing.display, self.ending.display) != (not over, over):
            self.playing.display, self.ending.display = not over, over
            self.set_focus(self.first_focus(), scroll_visible=False)
            self.body.scroll_home(animate=False)
        super().redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "again" | "home":
                return self.game.over
            case "review":
                return self.can_review
            case "take_back":
                return bool(self.game.moves)
            case "move" | "answer" | "submit" | "pick" | "switch_aids":
                return not self.game.over
        return super().check_action(action, parameters)

    def read(self, typed: str) -> int | str:
        """The move that the typed text means."""
        raise NotImplementedError

    def action_submit(self) -> None:
        assert self.entry
        try:
            self.action_move(self.read(self.entry.take()))
        except Refusal as refusal:
            self._show(refusal)

    def action_move(self, move: int | str) -> None:
        try:
            self.current.play(move)
        except Refusal as refusal:
            self._show(refusal)
        else:
            self._show(None)

    def action_stray_key(self) -> None:
        if self.WHICH_KEYS and not self.game.over:
            self.refusal = self.WHICH_KEYS
            self.redraw()

    def asking(self, question: str) -> Content:
        return lines([question, complaint(self.refusal)] if self.refusal else [question])

    def action_take_back(self) -> None:
        self.current.take_back()
        self._show(None)

    def action_again(self) -> None:
        self.current = self.current.again()
        self._show(None)

    async def action_home(self) -> None:
        await self.guess_app.go_home()

    async def action_review(self) -> None:
        await self.app.push_screen(self.review_page())

    def action_scroll_by(self, rows: int) -> None:
        for log in self.query(TurnLog):
            log.roll(rows)
        super().action_scroll_by(rows)

    def action_switch_aids(self) -> None:
        self.state.toggle_aids()
        self.redraw()

    def _show(self, refusal: Refusal | None) -> None:
        self.refusal = refusals.explain(refusal) if refusal else ""
        if self.refusal and self.game.over:  # another window ended it, and the entry is hidden
            self.guess_app.announce(self.refusal)
        self.redraw()
