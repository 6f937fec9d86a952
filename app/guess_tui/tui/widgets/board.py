"""The board: a range of up to 100 numbers, drawn as tiles. What is ruled out fades to a dot.

A number is ruled out once the answers show that it is not the secret. A number that was guessed
shows its answer's sign instead. Sizes are in the terminal's columns and rows.
"""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from guess_tui.engine.span import Span
from guess_tui.engine.turn import PossibleNumbers, Turn
from guess_tui.tui.widgets.rows import Row, StyledText
from guess_tui.tui.widgets.signs import ANSWER_SIGNS
from guess_tui.tui.widgets.tiles import DOUBT_MARK, GAP, PADDING, Grid, Tile, draw_tiles

MAX_TILES = 100
MAX_IN_FIVE_COLUMNS = 25  # a larger board looks better in ten
LOWEST_PRICED_CELL = 2  # a row for the number, and one for its price


class Look(NamedTuple):
    """How one number is drawn."""

    text: str
    style: str
    background: str = ""


RULED_OUT = Look("·", "$faint")


class Board(NamedTuple):
    """What the board shows of a game. It can draw itself at any size that has room for it."""

    span: Span  # every number of the game
    possible: PossibleNumbers
    turns: Sequence[Turn[Any]] = ()
    picked: int | None = None  # it is highlighted
    doubtful: Collection[int] = ()  # possible only if the program has lied
    prices: Mapping[int, str] = {}  # in a game where each guess has a price
    can_pick: bool = False  # whether a click on a number picks it

    def rows(self, width: int, height: int) -> list[Row]:
        """Draw the board, or return no rows if it does not fit."""
        grid = self._grid(width, height)
        return draw_tiles(self._tiles(), grid, width) if grid else []

    def fits(self, width: int, height: int) -> bool:
        return self._grid(width, height) is not None

    def _grid(self, width: int, height: int) -> Grid | None:
        if self.span.size > MAX_TILES:
            return None
        if self.prices:
            return self._priced_grid(width, height)
        return self._plain_grid(width, height)

    def _plain_grid(self, width: int, height: int) -> Grid | None:
        """Return a grid of five or ten columns, or None if neither fits."""
        count = self.span.size
        digits = len(str(self.span.high))
        best_first = (5, 10) if count <= MAX_IN_FIVE_COLUMNS else (10, 5)
        for most_columns in best_first:
            columns = min(most_columns, count)
            cell_width = width // columns
            cell_height = height // ceil(count / columns)
            if cell_width > digits and cell_height != 0:
                return Grid(columns, cell_width, min(cell_height, _tallest(cell_width)), digits)
        return None

    def _priced_grid(self, width: int, height: int) -> Grid | None:
        """Return a grid with a price under each number, or None if that does not fit.

        It has as few lines as it can, since each side of a guess must be taken in at a glance.
        """
        count = self.span.size
        digits = len(str(self.span.high))
        spaced_width = digits + PADDING + GAP
        tightest_width = max(digits, *map(len, self.prices.values())) + GAP
        for narrowest_cell in (spaced_width, tightest_width):
            lines = ceil(count / max(1, width // narrowest_cell))
            columns = ceil(count / lines)
            if height // lines >= LOWEST_PRICED_CELL:
                cell_height = _priced_cell_height(width // columns, height // lines, lines)
                about_square = 2 * cell_height + GAP  # a row is as high as two columns are wide
                return Grid(columns, min(width // columns, about_square), cell_height, digits)
        return None

    def _tiles(self) -> list[Tile]:
        looks = self._looks()
        tiles = []
        for number in self.span.numbers:
            look = looks.get(number, RULED_OUT)
            action = f"pick({number})" if self.can_pick else ""
            tiles.append(Tile(*look, action=action, caption=self._price_caption(number)))
        return tiles

    def _looks(self) -> dict[int, Look]:
        """Return the look of each number that is more than a dot. A later rule wins."""
        looks = {turn.guess: Look(*ANSWER_SIGNS[turn.answer]) for turn in self.turns}
        for number in self.possible.numbers:
            looks[number] = Look(str(number), "bold on $panel", "$panel")
        for number in self.doubtful:
            looks[number] = Look(f"{number}{DOUBT_MARK}", "$muted")
        if self.picked is not None:
            looks[self.picked] = Look(str(self.picked), "bold reverse $primary", "$primary")
        return looks

    def _price_caption(self, number: int) -> StyledText | None:
        if number not in self.prices:
            return None
        style = "bold $accent" if number in self.possible else "$muted"
        return StyledText(self.prices[number], style)


def _tallest(cell_width: int) -> int:
    """Return the most rows that a cell this wide may have, before it looks stretched."""
    return cell_width * 2 // 3


def _priced_cell_height(cell_width: int, free_rows: int, lines: int) -> int:
    """Return how many of its free rows a cell with a price uses, on a board of so many lines."""
    # Even a narrow cell may have a tile of three rows, a price, and a gap above the next line.
    comfortable_height = 4 if lines == 1 else 5
    height = min(free_rows, max(comfortable_height, _tallest(cell_width)))
    # An odd height leaves a gap under each price, which shows whose price it is.
    lacks_a_gap = lines > 1 and height > LOWEST_PRICED_CELL and height % 2 == 0
    return height - 1 if lacks_a_gap else height
