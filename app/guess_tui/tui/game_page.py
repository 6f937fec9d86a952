"""What the screens of all games share: making a move, the end, and another round."""

from dataclasses import replace
from typing import Generic

from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.games.cards.magician import Magician
from guess_tui.session.round import Action, G, Round
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.arena import Arena
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.field import NumberBox
from guess_tui.tui.widgets.label import complaint, lines

AGAIN = key("y", "again", translatable("Again"))
HOME = key("n", "home", translatable("Home"))
HOW = key("r", "review", translatable("How?"))
UNDO = key("backspace", "undo", translatable("Undo"), shown=translatable("Bksp"))
AIDS = key("f2", "switch_aids", translatable("Aids"), shown="F2")

NEEDS = {  # what the round must allow, for each of the screen's actions
    "again": Action.STOP,
    "home": Action.STOP,
    "review": Action.REVIEW,
    "undo": Action.UNDO,
    **dict.fromkeys(("move", "submit", "pick", "switch_aids", "stray_key"), Action.MOVE),
}


def enter_submits(description: str) -> list[Binding]:
    """Enter sends the typed number while there is a game, and presses a button after it."""
    return [key(ENTER, "submit", description, shown="Enter"), key(f"{ENTER},space", "press")]


class GamePage(Page, Generic[G]):
    """A subclass makes `playing` and `ending` in `content`, and one of the two shows at a time.

    It also gives `action_review`.
    """

    DEFAULT_CLASSES = "tall"
    FILLS_A_LARGE_WINDOW = True
    WORDS: tuple[str, ...] = (translatable("yes"), translatable("no"))
    WHICH_KEYS = ""  # said when a letter means nothing here
    playing: Widget
    ending: Ending
    box: NumberBox | None = None  # in the games where a number is typed

    def __init__(self, current: Round[G]) -> None:
        super().__init__()
        self.current = current
        self.refusal = ""

    @property
    def game(self) -> G:
        return self.current.game

    def first_focus(self) -> Widget | None:
        # Never a button, so that a stray Enter neither answers nor sweeps a result away.
        return self.box.field if self.box and not self.game.over else None

    def redraw(self) -> None:
        over = self.game.over
        if (self.playing.display, self.ending.display) != (not over, over):
            self.playing.display, self.ending.display = not over, over
            self.set_focus(self.first_focus(), scroll_visible=False)
            self.sheet.scroll_home(animate=False)
        super().redraw()

    @property
    def behind(self) -> Page:
        return self.app.origin if self.game.over else super().behind

    def describe(self, binding: Binding) -> Binding:
        if binding.action == HOME.action:
            return replace(binding, description=self.app.origin.AS_A_PLACE)
        return binding

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in NEEDS:
            return self.current.allows(NEEDS[action])
        return super().check_action(action, parameters)

    def parting(self) -> str:
        """What the next screen says, since one y or n too many sweeps the result away."""
        return ""

    def asking(self, question: str) -> Content:
        return lines(
            [question, Content.styled(*complaint(self.refusal))] if self.refusal else [question]
        )

    def action_submit(self) -> None:
        assert self.box
        assert isinstance(self.game, Search | Magician)
        try:
            self.action_move(self.game.parse_move(self.box.take()))
        except InputError as refusal:
            self._show(str(refusal))

    def action_move(self, move: int | str) -> None:
        try:
            self.current.play(move)
        except InputError as refusal:
            self._show(str(refusal))
        else:
            self._show("")

    def action_stray_key(self) -> None:
        self._show(tr(self.WHICH_KEYS), self.remark)

    def action_undo(self) -> None:
        self.current.undo()
        self._show("")

    def action_again(self) -> None:
        parting = self.parting()
        try:
            self.state.start_next_round(self.current)
        except InputError as refusal:
            self._show(str(refusal))
        else:
            self._show("", parting)

    async def action_home(self) -> None:
        await self.app.action_leave(self.parting())

    def action_scroll_by(self, rows: int) -> None:
        for arena in self.query(Arena):
            arena.roll(rows)
        super().action_scroll_by(rows)

    def action_switch_aids(self) -> None:
        self.state.settings.toggle_aids()
        self.redraw()

    def _show(self, refusal: str, remark: str = "") -> None:
        self.refusal, self.remark = refusal, remark
        if refusal and self.game.over:  # another window ended it, and the box is hidden
            self.app.announce(refusal)
        self.redraw()
