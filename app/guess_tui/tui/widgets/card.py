"""One card of the trick, as a table of its numbers."""

from collections.abc import Sequence

from textual.content import Content

from guess_tui.layout import in_rows
from guess_tui.tui.widgets.label import Label, lines

BARE_CELL = 4
NO_BREAK_SPACE = "\u00a0"  # centring would trim plain spaces, and shift the last row


class CardTable(Label):
    def draw(
        self,
        numbers: Sequence[int],
        columns: int,
        width: int,
        height: int,
        marked: int | None = None,
    ) -> None:
        """As roomy as `width` and `height` allow: with ruled cells, or else bare numbers."""
        rows = in_rows(numbers, columns)
        cell = min((width - 1) // columns - 1, 10 if height >= 24 else 6)
        if cell < BARE_CELL or 2 * len(rows) + 1 > height:
            columns = min(columns, max(1, width // BARE_CELL))
            cells = [_cell(number, BARE_CELL, marked) for number in numbers]
            cells += [Content(NO_BREAK_SPACE * BARE_CELL)] * (-len(cells) % columns)
            self.show(lines(Content().join(row) for row in in_rows(cells, columns)))
            return

        def rule(left: str, middle: str, right: str) -> Content:
            return Content.styled(left + middle.join(["─" * cell] * columns) + right, "$faint")

        def ruled(row: Sequence[int]) -> Content:
            wall = Content.styled("│", "$faint")
            blanks = [Content(" " * cell)] * (columns - len(row))
            return wall + wall.join([*(_cell(n, cell, marked) for n in row), *blanks]) + wall

        padding = [ruled([])] if cell > 6 and 4 * len(rows) + 1 <= height else []
        drawn = [rule("╭", "┬", "╮")]
        for row in rows:
            drawn += [*padding, ruled(row), *padding, rule("├", "┼", "┤")]
        self.show(lines([*drawn[:-1], rule("╰", "┴", "╯")]))


def _cell(number: int, width: int, marked: int | None) -> Content:
    style = "bold reverse $accent" if number == marked else "bold"
    return Content.styled(f"{number:2}".center(width), style)
