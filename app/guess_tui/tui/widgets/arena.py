"""The arena: the middle of a guessing game's screen, between the lives and the field.

It shares out the rows that it has among these parts, the most needed first:

- The log lists the turns so far. Before the first turn, it gives the rules.
- The panel has the board of numbers, or else a keypad. After a win it has the number, drawn large.
- The number line stands in for a board that does not fit.
- The caption says which numbers are still possible.
- The message is an alert (an error or a hint), or else a reminder.

The aids are the parts that keep track of the possible numbers. A player can turn them off. In some
games each guess has a price, which the board shows under its number. `RowBudget.take` returns the
first of its arguments that fits in the rows that are left, or no rows if none does.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from rich.cells import cell_len

from guess_tui.engine.language import tr
from guess_tui.tui.widgets.board import Board
from guess_tui.tui.widgets.keypad import keypad
from guess_tui.tui.widgets.number_line import number_line
from guess_tui.tui.widgets.rows import (
    BORDER,
    Row,
    RowBudget,
    StyledText,
    blank_rows,
    boxed,
    centred,
    centred_vertically,
    paragraph,
    space,
    wrapped,
)
from guess_tui.tui.widgets.spotlight import SpotlightCanvas, spotlight
from guess_tui.tui.widgets.turn_log import LogEntry, rows_by_entry

# Widths, in columns
USUAL_PANEL_WIDTH = 42  # ten cells of four, and the border
MIN_LOG_WIDTH = 28
LARGE_FROM_WIDTH = 100
SIDES = BORDER + 2  # what a border and a space inside it take, on both sides together

# Heights, in rows
MIN_HEIGHT_WITH_BORDERS = 12
MIN_HEIGHT_AT_THE_END = 7  # for side by side, once the game is over
MAX_LATEST_GUESS_HEIGHT = 17
NUMBER_LINE_HEIGHT = 2
CAPTION_HEIGHT = 1
# What a stacked panel leaves free above it, so that it never moves to make room.
TEXT_HEIGHT_IN_PLAY = 5  # for the last answer and a message
TEXT_HEIGHT_AT_THE_END = 2
PRICED_BOARD_HEIGHT = 6  # a board with prices may take this much, even if it is over half


class Scene(NamedTuple):
    """What the arena shows. Wordings are several ways to say one thing, the fullest first."""

    board: Board
    log: Sequence[LogEntry]
    rule_wordings: Sequence[str]
    has_aids: bool
    is_over: bool = False
    is_won: bool = False
    latest_guess: StyledText = StyledText()  # drawn large, in a large window
    # What is still possible. It is told whether the board is drawn too.
    possible_wordings: Callable[[bool], Sequence[str]] = lambda on_the_board: ()
    fact_wordings: Sequence[str] = ()  # what must be known even with the aids off, such as prices
    alert: StyledText = StyledText()
    reminder: str = ""


class Arena(SpotlightCanvas):
    """A canvas that draws a `Scene`: side by side in a wide window, and stacked in a narrow one."""

    def __init__(self, log_title: str) -> None:
        super().__init__(self._picture)
        self.scene: Scene
        self._log_title = log_title
        self._rows_scrolled_back = 0  # from the end of the log

    def draw(self, scene: Scene) -> None:
        self.scene = scene
        self._rows_scrolled_back = 0
        self.show(sparks=scene.is_won)

    def pick(self, number: int | None) -> None:
        """Highlight this number on the board, or none."""
        if number != self.scene.board.picked:
            self.scene = self.scene._replace(board=self.scene.board._replace(picked=number))
            self.paint()

    def scroll_log(self, rows: int) -> None:
        """Scroll the log down by so many rows, or up if the number is negative.

        It is not in a scrolling container, where each guess would cost a whole new layout.
        """
        self._rows_scrolled_back = max(0, self._rows_scrolled_back - rows)
        self.paint()

    def on_mouse_scroll_up(self) -> None:
        self.scroll_log(-1)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_log(1)

    def _picture(self, width: int, height: int) -> list[Row]:
        is_wide = width >= USUAL_PANEL_WIDTH + MIN_LOG_WIDTH
        min_height = MIN_HEIGHT_AT_THE_END if self.scene.is_over else MIN_HEIGHT_WITH_BORDERS
        board_needs_whole_width = bool(self.scene.board.prices)
        if is_wide and height >= min_height and not board_needs_whole_width:
            return self._side_by_side(width, height)
        return self._stacked(width, height)

    # The wide layout

    def _side_by_side(self, width: int, height: int) -> list[Row]:
        """Draw the panel at the left, the log at the right, and the other parts under both."""
        is_large = width >= LARGE_FROM_WIDTH
        panel_width = width * 3 // 5 if is_large else USUAL_PANEL_WIDTH
        text_height = CAPTION_HEIGHT if self.scene.is_over else CAPTION_HEIGHT + 1  # and a message
        board_fits = self.scene.board.fits(panel_width - BORDER, height - text_height - BORDER)
        footer = self._footer(width, text_height, board_fits)
        box_height = height - len(footer)

        panel = self._panel(panel_width - BORDER, box_height - BORDER, board_fits)
        if not panel:
            return [*self._log(width, box_height, has_border=True), *footer]
        colour = "$success" if self.scene.is_won else "$faint"
        panel = centred_vertically(panel, box_height - BORDER)
        left_side = boxed(panel, panel_width, box_height, colour)
        right_side = self._right_side(width - panel_width, box_height, is_large)
        both_sides = [[*left, *right] for left, right in zip(left_side, right_side, strict=True)]
        return [*both_sides, *footer]

    def _footer(self, width: int, text_height: int, board_fits: bool) -> list[Row]:
        """Draw any number line, then the caption and the message in at least `text_height` rows.

        Blank rows stand in for what is missing, so that the panel above keeps its size.
        """
        line: list[Row] = []
        if not board_fits and not self.scene.is_over:
            line = self._number_line(width) or blank_rows(NUMBER_LINE_HEIGHT)
        caption = self._caption(width, board_fits)
        message = self._message(width)
        if len(message) > 1 and not self._needs_caption(board_fits):
            caption = []  # a long message takes its row
        padding = blank_rows(text_height - len(caption) - len(message))
        return [*line, *caption, *padding, *message]

    def _right_side(self, width: int, height: int, is_large: bool) -> list[Row]:
        """Draw the log. While a game is on, a large window shows the latest guess above it."""
        if self.scene.is_over or not is_large:
            return self._log(width, height, has_border=True)
        guess_height = min(MAX_LATEST_GUESS_HEIGHT, height * 2 // 5)
        text, colour = self.scene.latest_guess
        guess = spotlight(text, colour, width - SIDES, guess_height - BORDER)
        return [
            *centred_vertically(centred(guess, width), guess_height),
            *self._log(width, height - guess_height, has_border=True),
        ]

    # The narrow layout

    def _stacked(self, width: int, height: int) -> list[Row]:
        """Draw the parts one above another, and leave out the least needed if rows run short."""
        scene = self.scene
        has_border = height >= MIN_HEIGHT_WITH_BORDERS
        border_height = BORDER if has_border else 0
        log_text_width = width - SIDES if has_border else width
        rule_layouts = self._rule_layouts(log_text_width)

        panel_height = self._stacked_panel_height(height, border_height, len(rule_layouts[0]))
        board_fits = scene.board.fits(width, panel_height)
        if not board_fits:  # a keypad needs less, and the facts then need rows of their own
            facts = _fitting_wording(scene.fact_wordings, width)
            panel_height = min(panel_height, height // 2) - len(facts)

        # First, what the player cannot do without.
        budget = RowBudget(height - border_height)
        panel = budget.take(self._panel(width, panel_height, board_fits))
        whole_caption = self._caption(width, board_fits)
        caption = budget.take(whole_caption) if self._needs_caption(board_fits) else []
        message = budget.take(self._message(width)) if scene.alert.text else []
        if scene.log:
            last_entry = rows_by_entry(scene.log, log_text_width)[-1]
            shortest_log = budget.take(last_entry)
        else:
            shortest_log = budget.take(*rule_layouts)

        # Then whatever else fits.
        message = message or budget.take(self._message(width))
        caption = caption or budget.take(whole_caption)
        labelled_line = [] if board_fits else self._number_line(width)
        bare_line = labelled_line[1:]  # without its row of labels
        line = budget.take(labelled_line, bare_line) if has_border else budget.take(bare_line)

        # The log gets every row that is left.
        log = self._log(width, len(shortest_log) + budget.rows_left + border_height, has_border)
        return [*log, *message, *caption, *line, *panel]

    def _stacked_panel_height(self, height: int, border_height: int, rule_height: int) -> int:
        """Return the most rows that the panel may take.

        While the game is on, this depends on nothing that a move changes. So no tile moves away
        from under a finger.
        """
        scene = self.scene
        if scene.is_over:
            text_height = TEXT_HEIGHT_AT_THE_END
        else:
            text_height = max(rule_height, TEXT_HEIGHT_IN_PLAY)
        panel_height = height - border_height - CAPTION_HEIGHT - text_height
        if scene.board.prices:
            panel_height = min(panel_height, max(PRICED_BOARD_HEIGHT, height // 2))
        if scene.is_won:
            panel_height = min(panel_height, height // 2)
        return panel_height

    # The parts

    def _shows_board(self, board_fits: bool) -> bool:
        """Return whether the board is drawn. It is an aid, unless it has prices to show."""
        return board_fits and (self.scene.has_aids or bool(self.scene.board.prices))

    def _needs_caption(self, board_fits: bool) -> bool:
        """Return whether the caption is the only place for facts that the player must know."""
        return bool(self.scene.fact_wordings) and not self._shows_board(board_fits)

    def _panel(self, width: int, height: int, board_fits: bool) -> list[Row]:
        """Draw the number that was found, or the board, or a keypad, or else nothing."""
        board = self.scene.board
        if self.scene.is_won:
            return self.spotlight(str(board.picked), "$success", width, height)
        rows = board.rows(width, height) if self._shows_board(board_fits) else []
        if rows:
            # A board with prices has few rows, so it is centred in the space that it leaves.
            return centred_vertically(rows, height) if board.prices else rows
        return keypad(width, height) if board.can_pick else []

    def _number_line(self, width: int) -> list[Row]:
        """Draw a row of labels and the line under it. It is an aid, and only for a game in play."""
        board = self.scene.board
        if self.scene.is_over or not self.scene.has_aids:
            return []
        # Where the player cannot pick a number, the program is the one that guesses.
        programs_guess = None if board.can_pick else board.picked
        return number_line(board.possible, board.span, width, programs_guess)

    def _caption(self, width: int, board_fits: bool) -> list[Row]:
        """Draw what is still possible, or only the facts if the aids are off.

        After a win, draw nothing. After a loss, draw only prices that no board shows.
        """
        scene = self.scene
        shows_board = self._shows_board(board_fits)
        if scene.is_won:
            return []
        if scene.is_over:
            prices_are_unseen = bool(scene.board.prices) and not shows_board
            return _fitting_wording(scene.fact_wordings, width) if prices_are_unseen else []
        if scene.has_aids or shows_board:
            return _fitting_wording(scene.possible_wordings(shows_board), width)
        return _fitting_wording(scene.fact_wordings, width)

    def _message(self, width: int) -> list[Row]:
        alert = self.scene.alert
        if alert.text:
            return paragraph(alert.text, alert.style, width)
        return paragraph(self.scene.reminder, "$muted", width)

    def _log(self, width: int, height: int, has_border: bool) -> list[Row]:
        """Draw the log in exactly `height` rows. Before the first turn, it gives the rules."""
        text_width = width - SIDES if has_border else width
        text_height = height - BORDER if has_border else height
        if self.scene.log:
            title = self._log_title
            rows = self._log_rows_in_view(text_width, text_height)
        else:
            title = tr("How to play")
            rows = RowBudget(text_height).take(*self._rule_layouts(text_width))
        if not has_border:
            return [*rows, *blank_rows(height - len(rows))]
        return boxed([[space(1), *row] for row in rows], width, height, title=title)

    def _log_rows_in_view(self, width: int, height: int) -> list[Row]:
        """Return the log's last rows, or earlier ones if the player has scrolled back."""
        rows = list(chain.from_iterable(rows_by_entry(self.scene.log, width)))
        rows_out_of_view = max(0, len(rows) - height)
        self._rows_scrolled_back = min(self._rows_scrolled_back, rows_out_of_view)
        end = len(rows) - self._rows_scrolled_back
        return rows[max(0, end - height) : end]

    def _rule_layouts(self, width: int) -> list[list[Row]]:
        """Return each wording of the rules as wrapped rows, the fullest first."""
        return [
            [[(line, "")] for line in wrapped(wording, width)]
            for wording in self.scene.rule_wordings
        ]


def _fitting_wording(wordings: Sequence[str], width: int) -> list[Row]:
    """Draw the fullest wording that fits on one line, or else wrap the shortest."""
    if not wordings:
        return []
    on_one_line = (wording for wording in wordings if cell_len(wording) <= width)
    shortest = wordings[-1]
    return paragraph(next(on_one_line, shortest), "$muted", width)
