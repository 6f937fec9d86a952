"""The middle of a search's screen: the log, and beside it the board or the number found."""

import textwrap
from collections.abc import Collection, Sequence
from typing import Any

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.geometry import Size

from guess_tui.engine.span import Span
from guess_tui.engine.turn import Possible, Turn
from guess_tui.tui.widgets.board import Board, grid_for
from guess_tui.tui.widgets.canvas import Lines, length
from guess_tui.tui.widgets.label import DOT
from guess_tui.tui.widgets.number_line import NumberLine
from guess_tui.tui.widgets.signs import SIGNS
from guess_tui.tui.widgets.spotlight import Spotlight
from guess_tui.tui.widgets.turn_log import Told, TurnLog

USUAL_PANEL = 42  # columns: ten cells of four, and the border
LOG_UNDERNEATH = 4  # rows, where the screen is too narrow for both side by side


class Arena(Vertical):
    """Call `fit`, then `draw`, then one of the three `show_` methods."""

    def __init__(self, log_title: str) -> None:
        super().__init__()
        self.number_line = NumberLine()
        self.board = Board(classes="panel")
        self.found = Spotlight(classes="panel found")
        self.latest = Spotlight(classes="latest")
        self.turn_log = TurnLog()
        self._log_title = log_title
        self.caption = Lines(classes="caption")

    def compose(self) -> ComposeResult:
        yield self.number_line
        yield self.caption
        yield Container(self.board, self.found, Vertical(self.latest, self.turn_log), id="beside")

    def fit(self, span: Span, room: Size) -> None:
        """`room` is the columns, and the rows that are sure to be left for a panel."""
        screen = self.screen
        self._span, self._width = span, room.width
        self._short, self._roomy = screen.has_class("short"), screen.has_class("roomy")
        if screen.has_class("narrow"):
            panel, inside = room.width, Size(room.width, room.height - LOG_UNDERNEATH)
        else:
            panel = room.width * 3 // 5 if self._roomy else USUAL_PANEL
            inside = Size(panel - 2, room.height - 2)
        self.board.styles.width = self.found.styles.width = panel
        self._board_fits = not self._short and grid_for(span, *inside) is not None

    def draw(self, told: Sequence[Told], when_empty: str) -> None:
        self._turns: list[Turn[Any]] = [each.turn for each in told]
        title = self._log_title if told else "How to play"
        if self.turn_log.border_title != title:  # setting it has the whole border drawn again
            self.turn_log.border_title = title
        self.turn_log.draw(told, when_empty)

    def show_search(
        self,
        possible: Possible | None,
        latest: tuple[str, str],
        doubtful: Collection[int] = (),
        guess: int | None = None,
    ) -> None:
        """With the aids off, nothing is shown as possible. `latest` is a text and its colour."""
        aided, fits = possible is not None, self._board_fits
        self._show(board=aided and fits, line=aided and not fits, latest=self._roomy)
        self.latest.draw(*latest)
        if possible and self._board_fits:
            self.board.draw(self._span, possible, self._turns, doubtful)
        elif possible:
            self.number_line.draw(possible, self._span, self._width, self._short, guess)

    def show_find(self, number: int) -> None:
        self._show(found=not self._short)
        self.found.draw(str(number), "$success", sparks=True)
        path = [(f" {t.guess} {SIGNS[t.answer][0]} ", SIGNS[t.answer][1]) for t in self._turns]
        while length(path) > self._width and len(path) > 2:
            path[:2] = [("… ", "")]
        self.caption.display = not self._short
        self.caption.show(path)

    def show_miss(self, possible: Possible | None, secret: int | None = None) -> None:
        self._show(board=bool(possible) and self._board_fits)
        self.caption.display = False
        if possible and self._board_fits:
            self.board.picked = secret
            self.board.draw(self._span, possible, self._turns)

    def show_caption(self, ways_to_say: Sequence[str], remarks: Sequence[str] = ()) -> None:
        """The fullest way that fits on one line, or else the shortest."""
        texts = [DOT.join([way, *remarks]) for way in ways_to_say]
        self.caption.display = bool(texts)
        if texts:
            text = next((text for text in texts if cell_len(text) <= self._width), texts[-1])
            self.caption.show(*([(line, "$muted")] for line in textwrap.wrap(text, self._width)))

    def _show(
        self, board: bool = False, line: bool = False, found: bool = False, latest: bool = False
    ) -> None:
        self.board.display, self.found.display, self.latest.display = board, found, latest
        self.number_line.display = line
        self.caption.set_class(not line, "underneath")
        if not found:
            self.found.draw("", "")
