"""The middle of a search's screen. It shares out the rows that it has, the most needed first."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from rich.cells import cell_len, set_cell_size

from guess_tui.engine.language import tr
from guess_tui.engine.turn import Turn
from guess_tui.tui.widgets.board import Board
from guess_tui.tui.widgets.label import CROSS, SIGNS
from guess_tui.tui.widgets.number_line import number_line
from guess_tui.tui.widgets.rows import (
    BLANK,
    Room,
    Row,
    boxed,
    centred,
    in_the_middle,
    length,
    paragraph,
    space,
    wrapped,
)
from guess_tui.tui.widgets.spotlight import Stage, spotlight
from guess_tui.tui.widgets.tiles import keypad

USUAL_PANEL = 42  # columns: ten cells of four, and the border
NARROWEST_LOG, LARGE_ARENA = 28, 100  # columns
LOWEST_WITH_BORDERS, LOWEST_AT_THE_END = 12, 7  # rows
ANSWER_AND_MESSAGE = 5  # rows that the board leaves them, so that it never moves to make room


class Told(NamedTuple):
    turn: Turn[Any]
    event: str
    remark: str


class Scene(NamedTuple):
    """What there is to show. A list of texts holds ways to say one thing, the fullest first."""

    board: Board
    told: Sequence[Told]
    rule: Sequence[str]  # in the log's place, until the first turn
    aided: bool
    over: bool = False
    found: bool = False
    latest: tuple[str, str] = ("", "")  # a text and its colour, for a large window
    possible: Callable[[bool], Sequence[str]] = lambda on_the_board: ()
    givens: Sequence[str] = ()  # what must be known, even with the aids off
    alert: tuple[str, str] = ("", "")  # a refusal or a hint, and its style
    reminder: str = ""  # said where there is no alert


class Arena(Stage):
    def __init__(self, log_title: str) -> None:
        super().__init__(self._picture)
        self.scene: Scene
        self._log_title = log_title
        self._rows_back = 0

    def draw(self, scene: Scene) -> None:
        self.scene, self._rows_back = scene, 0
        self.show(sparks=scene.found)

    def pick(self, number: int | None) -> None:
        if number != self.scene.board.picked:
            self.scene = self.scene._replace(board=self.scene.board._replace(picked=number))
            self.paint()

    def roll(self, rows: int) -> None:
        """The log scrolls by itself: in a container, each guess would cost a whole new layout."""
        self._rows_back = max(0, self._rows_back - rows)
        self.paint()

    def on_mouse_scroll_up(self) -> None:
        self.roll(-1)

    def on_mouse_scroll_down(self) -> None:
        self.roll(1)

    def _picture(self, width: int, height: int) -> list[Row]:
        is_wide = width >= USUAL_PANEL + NARROWEST_LOG and not self.scene.board.prices
        if is_wide and height >= (LOWEST_AT_THE_END if self.scene.over else LOWEST_WITH_BORDERS):
            return self._side_by_side(width, height)
        return self._stacked(width, height)

    def _side_by_side(self, width: int, height: int) -> list[Row]:
        scene, is_large = self.scene, width >= LARGE_ARENA
        panel = width * 3 // 5 if is_large else USUAL_PANEL
        foot = 1 if scene.over else 2  # the caption and the message
        has_board = bool(scene.board.grid(panel - 2, height - foot - 2))
        line = [] if has_board or scene.over else self._line(width) or BLANK * 2
        caption, message = self._caption(width, has_board), self._message(width)
        if len(message) > 1 and not self._needs_caption(has_board):
            caption = []  # so that the panel keeps its size
        under = [*line, *caption, *BLANK * (foot - len(caption) - len(message)), *message]
        height -= len(under)
        inside = self._pad(panel - 2, height - 2, has_board)
        if not inside:
            return [*self._log(width, height, True), *under]
        colour = "$success" if scene.found else "$faint"
        left = boxed(in_the_middle(inside, height - 2), panel, height, colour)
        width -= panel
        top = min(17, height * 2 // 5) if is_large and not scene.over else 0
        latest = centred(spotlight(*scene.latest, width - 4, top - 2), width)
        right = [*in_the_middle(latest, top), *self._log(width, height - top, True)]
        return [*([*a, *b] for a, b in zip(left, right, strict=True)), *under]

    def _stacked(self, width: int, height: int) -> list[Row]:
        scene, has_border = self.scene, height >= LOWEST_WITH_BORDERS
        border = 2 * has_border
        rule = [_text(way, width - 2 * border) for way in scene.rule]
        # The pad stands at the bottom, and its size depends on nothing that a move changes.
        spare = height - border - 1 - (2 if scene.over else max(len(rule[0]), ANSWER_AND_MESSAGE))
        if scene.board.prices:
            spare = min(spare, max(6, height // 2))
        if scene.found:
            spare = min(spare, height // 2)
        has_board = bool(scene.board.grid(width, spare))
        if not has_board:
            spare = min(spare, height // 2) - len(_fitting(scene.givens, width))
        room = Room(height - border)
        pad = room.take(self._pad(width, spare, has_board))
        caption_rows = self._caption(width, has_board)
        caption = room.take(caption_rows) if self._needs_caption(has_board) else []
        message = room.take(self._message(width)) if scene.alert[0] else []
        log = room.take(*(_turn_log(scene.told, width - 2 * border)[-1:] if scene.told else rule))
        message = message or room.take(self._message(width))
        caption = caption or room.take(caption_rows)
        line = [] if has_board else self._line(width)
        line = room.take(line if has_border else line[1:], line[1:])
        log = self._log(width, len(log) + room.left + border, has_border)
        return [*log, *message, *caption, *line, *pad]

    @property
    def _shows_board(self) -> bool:
        return self.scene.aided or bool(self.scene.board.prices)

    def _needs_caption(self, has_board: bool) -> bool:
        return bool(self.scene.givens) and not (has_board and self._shows_board)

    def _pad(self, width: int, height: int, has_board: bool) -> list[Row]:
        """The number that was found, the board, or else a keypad."""
        scene = self.scene
        if scene.found:
            return self.spotlight(str(scene.board.picked), "$success", width, height)
        if has_board and self._shows_board and (board := scene.board.rows(width, height)):
            return in_the_middle(board, height) if scene.board.prices else board
        return keypad(width, height) if scene.board.can_pick else []

    def _line(self, width: int) -> list[Row]:
        board = self.scene.board
        if self.scene.over or not self.scene.aided:
            return []
        guess = None if board.can_pick else board.picked
        return number_line(board.possible, board.span, width, guess)

    def _caption(self, width: int, has_board: bool) -> list[Row]:
        scene, on_the_board = self.scene, has_board and self._shows_board
        if scene.found:
            return centred([_path(scene.told, width)], width)
        if scene.over:
            is_missing = scene.board.prices and not on_the_board
            return _fitting(scene.givens, width) if is_missing else []
        return _fitting(
            scene.possible(on_the_board) if scene.aided or on_the_board else scene.givens, width
        )

    def _message(self, width: int) -> list[Row]:
        return paragraph(*self.scene.alert, width) or paragraph(
            self.scene.reminder, "$muted", width
        )

    def _log(self, width: int, height: int, has_border: bool) -> list[Row]:
        told = self.scene.told
        across, down = (width - 4, height - 2) if has_border else (width, height)
        if told:
            rows = list(chain.from_iterable(_turn_log(told, across)))
            self._rows_back = min(self._rows_back, max(0, len(rows) - down))
            end = len(rows) - self._rows_back
            rows = rows[max(0, end - down) : end]
        else:
            rows = Room(down).take(*(_text(way, across) for way in self.scene.rule))
        if not has_border:
            return [*rows, *BLANK * (height - len(rows))]
        title = self._log_title if told else tr("How to play")
        return boxed([[space(1), *row] for row in rows], width, height, title=title)


def _turn_log(told: Sequence[Told], width: int) -> list[list[Row]]:
    """Each turn's rows: one, or more if its remark must go underneath."""
    column = max(cell_len(each.event) for each in told) + (2 if width > 36 else 1)
    entries: list[list[Row]] = []
    for each in told:
        sign, colour = CROSS if each.turn.was_ruled_out else SIGNS[each.turn.answer]
        number = f"{each.turn.number:{len(str(len(told)))}}. "
        event = set_cell_size(each.event, column)
        start = [(number, "$muted"), (event, "bold" if each is told[-1] else "")]
        remark, room = f"{sign} {each.remark}", width - len(number)
        if column + cell_len(remark) <= room:
            entries.append([[*start, (remark, colour)]])
        else:
            below = ([space(len(number)), (part, colour)] for part in wrapped(remark, room))
            entries.append([start, *below])
    return entries


def _text(text: str, width: int) -> list[Row]:
    return [[(line, "")] for line in wrapped(text, width)]


def _fitting(ways: Sequence[str], width: int) -> list[Row]:
    """The fullest way that fits on one line, or else the shortest."""
    on_one_line = [way for way in ways if cell_len(way) <= width]
    return paragraph([*on_one_line, *ways[-1:], ""][0], "$muted", width)


def _path(told: Sequence[Told], width: int) -> Row:
    signs = ((each.turn.guess, *SIGNS[each.turn.answer]) for each in told)
    path = [(f" {guess} {sign} ", colour) for guess, sign, colour in signs]
    while length(path) > width and len(path) > 2:
        path[:2] = [("… ", "")]
    return path
