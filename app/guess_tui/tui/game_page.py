"""What the screens of all games share: making a move, the end, and another round.

A round is the game being played, which it saves at each move. A game never changes: a move replaces
it. The "aids", which the screen calls the picture, show which numbers are still possible.
"""

from dataclasses import replace
from typing import Generic

from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.text import HOW_IT_WORKS
from guess_tui.games.cards.magician import Magician
from guess_tui.session.round import Action, G, Round
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.arena import Arena
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.field import NumberBox
from guess_tui.tui.widgets.label import join_lines
from guess_tui.tui.widgets.signs import error_text

AGAIN = key("y", "again", translatable("Yes"))
HOME = key("n", "home", translatable("No"))
HOW = key("r", "review", HOW_IT_WORKS)
UNDO = key("backspace", "undo", translatable("Undo"), shown=translatable("Backspace"))
AIDS = key("f2", "switch_aids", translatable("Picture"), shown="F2")
HIDE_PICTURE = translatable("Hide picture")
SHOW_PICTURE = translatable("Show picture")

# For each of the screen's actions, what the round must allow just now. It allows MOVE until the
# game is over, and STOP from then on, so one key can have a meaning in each.
REQUIRED_BY_ACTION = {
    "again": Action.STOP,
    "home": Action.STOP,
    "review": Action.REVIEW,
    "undo": Action.UNDO,
    "move": Action.MOVE,
    "submit": Action.MOVE,
    "pick": Action.MOVE,
    "switch_aids": Action.MOVE,
    "stray_key": Action.MOVE,
}


def enter_submits(description: str) -> list[Binding]:
    """Bind Enter to send the typed number while the game is on, and to press a button after it."""
    return [key(ENTER, "submit", description, shown="Enter"), key(f"{ENTER},space", "press")]


class GamePage(Page, Generic[G]):
    """The screen of one kind of game. It holds the round, which is the game and its saving.

    A subclass makes `controls` and `ending` in `content`, and has an `action_review`.
    """

    DEFAULT_CLASSES = "tall"  # the stylesheet then gives the picture all the spare rows
    FILLS_A_LARGE_WINDOW = True
    ANSWER_WORDS: tuple[str, ...] = (translatable("yes"), translatable("no"))
    STRAY_KEY_MESSAGE = ""  # shown when a letter means nothing here
    controls: Widget  # shown while the game is on
    ending: Ending  # shown in their place when it is over
    number_box: NumberBox | None = None  # in the games where a number is typed

    def __init__(self, game_round: Round[G]) -> None:
        super().__init__()
        self.round = game_round
        self.error = ""  # why the last input was refused

    @property
    def game(self) -> G:
        return self.round.game

    def first_focus(self) -> Widget | None:
        # Never a button, so that a stray Enter neither answers a question nor closes the result.
        if self.number_box and not self.game.over:
            return self.number_box.field
        return None

    def redraw(self) -> None:
        """Redraw the page. When a game begins or ends, swap the controls and the ending."""
        is_over = self.game.over
        shows_the_right_one = self.ending.display == is_over and self.controls.display != is_over
        if not shows_the_right_one:
            self.controls.display = not is_over
            self.ending.display = is_over
            self.set_focus(self.first_focus(), scroll_visible=False)
            self.sheet.scroll_home(animate=False)
        super().redraw()

    @property
    def previous_page(self) -> Page:
        """After the game, Esc leads to where No does: home, or the list that opened the game."""
        return self.app.return_point if self.game.over else super().previous_page

    def describe(self, binding: Binding) -> Binding:
        """Say whether the picture's key hides it or shows it, if there is room."""
        if binding.action == AIDS.action and not self.window_is_narrow:
            is_shown = self.state.settings.shows_possible_numbers
            return replace(binding, description=HIDE_PICTURE if is_shown else SHOW_PICTURE)
        return binding

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in REQUIRED_BY_ACTION:
            return self.round.allows(REQUIRED_BY_ACTION[action])
        return super().check_action(action, parameters)

    def result_reminder(self) -> str:
        """Return the result, to repeat on the next screen in case an extra y or n closed it unread.

        It is "" unless a subclass has such a result.
        """
        return ""

    def question_and_error(self, question: str) -> Content:
        """Return the question, and under it the reason if the last answer was refused."""
        if not self.error:
            return Content(question)
        return join_lines([question, Content.styled(*error_text(self.error))])

    def action_submit(self) -> None:
        """Play what is typed in the number box, and empty the box."""
        assert self.number_box
        assert isinstance(self.game, Search | Magician)
        try:
            move = self.game.parse_move(self.number_box.take_text())
        except InputError as error:
            self._redraw_with(error=str(error))
        else:
            self.action_move(move)

    def action_move(self, move: int | str) -> None:
        """Play and save a move, such as a guess or an answer, or show why it is refused."""
        try:
            self.round.play(move)
        except InputError as error:
            self._redraw_with(error=str(error))
        else:
            self._redraw_with()

    def action_stray_key(self) -> None:
        """Say which keys work, after a letter that no binding took. The remark stays."""
        self._redraw_with(error=tr(self.STRAY_KEY_MESSAGE), remark=self.remark)

    def action_undo(self) -> None:
        self.round.undo()
        self._redraw_with()

    def action_again(self) -> None:
        last_result = self.result_reminder()
        try:
            self.state.start_next_round(self.round)
        except InputError as error:
            self._redraw_with(error=str(error))
        else:
            self._redraw_with(remark=last_result)

    async def action_home(self) -> None:
        await self.app.action_leave(self.result_reminder())

    def action_scroll_by(self, rows: int) -> None:
        """Scroll the page, and also the log of turns if the game has one."""
        for arena in self.query(Arena):
            arena.scroll_log(rows)
        super().action_scroll_by(rows)

    def action_switch_aids(self) -> None:
        """Show or hide the aids, which keep track of the numbers that are still possible."""
        self.state.settings.toggle_aids()
        self.redraw()

    def _redraw_with(self, error: str = "", remark: str = "") -> None:
        """Replace the error and the remark at the top, or clear them, and redraw."""
        self.error = error
        self.remark = remark
        # A finished game hides its place for errors, so use the notice. This happens if another
        # window has ended the same game.
        if error and self.game.over:
            self.app.announce(error)
        self.redraw()
