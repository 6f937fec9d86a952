"""A range of up to 100 numbers as tiles. What is ruled out fades to a dot."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from guess_tui.engine.span import Span
from guess_tui.engine.turn import PossibleNumbers, Turn
from guess_tui.tui.widgets.label import SIGNS
from guess_tui.tui.widgets.rows import Row
from guess_tui.tui.widgets.tiles import DOUBT_MARK, Face, Grid, tiles

MOST_TILES, FEW_NUMBERS = 100, 25


class Board(NamedTuple):
    span: Span
    possible: PossibleNumbers
    turns: Sequence[Turn[Any]] = ()
    picked: int | None = None
    doubtful: Collection[int] = ()
    prices: Mapping[int, str] = {}
    can_pick: bool = False

    def rows(self, width: int, height: int) -> list[Row]:
        """Empty if there is no room for it."""
        grid = self.grid(width, height)
        return tiles(self._faces(), grid, width) if grid else []

    def grid(self, width: int, height: int) -> Grid | None:
        if self.span.size > MOST_TILES:
            return None
        return self._priced_grid(width, height) if self.prices else self._plain_grid(width, height)

    def _plain_grid(self, width: int, height: int) -> Grid | None:
        size, figures = self.span.size, len(str(self.span.high))
        for columns in (5, 10) if size <= FEW_NUMBERS else (10, 5):
            columns = min(columns, size)
            across, down = width // columns, height // ceil(size / columns)
            if across > figures and down:
                return Grid(columns, across, min(down, across * 2 // 3), figures)
        return None

    def _priced_grid(self, width: int, height: int) -> Grid | None:
        """In as few lines as can be, since each side of a guess must be taken in at a glance."""
        size, figures = self.span.size, len(str(self.span.high))
        for narrowest in (figures + 3, max(figures, *map(len, self.prices.values())) + 1):
            lines = ceil(size / max(1, width // narrowest))
            columns = ceil(size / lines)
            across, down = width // columns, height // lines
            if down >= 2:
                down = min(down, max(4 if lines == 1 else 5, across * 2 // 3))
                if lines > 1 and down > 2 and down % 2 == 0:
                    down -= 1  # for a gap under each price, which shows whose it is
                return Grid(columns, min(across, 2 * down + 1), down, figures)
        return None

    def _faces(self) -> list[Face]:
        looks = {turn.guess: (*SIGNS[turn.answer], "") for turn in self.turns}
        looks |= {n: (str(n), "bold on $panel", "$panel") for n in self.possible.numbers}
        looks |= {n: (f"{n}{DOUBT_MARK}", "$muted", "") for n in self.doubtful}
        if self.picked is not None:
            looks[self.picked] = (str(self.picked), "bold reverse $primary", "$primary")
        tags = {
            n: (price, "bold $accent" if n in self.possible else "$muted")
            for n, price in self.prices.items()
        }
        return [
            Face(*looks.get(n, ("·", "$faint", "")), f"pick({n})" * self.can_pick, tags.get(n))
            for n in self.span.numbers
        ]
