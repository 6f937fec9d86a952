"""One card of the trick, as a table of its numbers."""

from collections.abc import Sequence

from textual.content import Content

from guess_tui.engine.text import in_rows
from guess_tui.tui.widgets.label import NO_BREAK_SPACE, Label, lines
from guess_tui.tui.widgets.large import in_a_box, large, scale_to_fit

BARE_CELL, USUAL_CELL = 4, 8


class CardTable(Label):
    def draw(
        self,
        numbers: Sequence[int],
        columns: int,
        width: int,
        height: int,
        marked: int | None = None,
    ) -> None:
        """As large as `width` and `height` allow: with ruled cells, or else bare numbers."""
        is_large, widest = self.screen.has_class("roomy"), "100" if columns > 8 else "88"
        if is_large:
            columns = min(columns, (width - 1) // (len(large(widest, 1)[0]) + 1))
        rows = in_rows(numbers, columns)
        across, down = (width - 1) // columns - 1, (height - 1) // len(rows) - 1
        if across < BARE_CELL or down < 1:
            columns = min(columns, max(1, width // BARE_CELL))
            cells = [_cell(number, 0, BARE_CELL, 1, marked)[0] for number in numbers]
            cells += [Content(NO_BREAK_SPACE * BARE_CELL)] * (-len(cells) % columns)
            self.show(lines(Content().join(row) for row in in_rows(cells, columns)))
            return
        scale = scale_to_fit(widest, across, down) if is_large else 0
        if scale:
            across = min(across, len(large(widest, scale)[0]) + 4 * scale)
        else:
            across, down = min(across, USUAL_CELL), 3 if down >= 3 else 1

        def rule(left: str, middle: str, right: str) -> Content:
            return Content.styled(left + middle.join(["─" * across] * columns) + right, "$faint")

        wall, drawn = Content.styled("│", "$faint"), [rule("╭", "┬", "╮")]
        for row in rows:
            boxes = [_cell(number, scale, across, down, marked) for number in row]
            boxes += [[Content(" " * across)] * down] * (columns - len(row))
            drawn += [wall + wall.join(line) + wall for line in zip(*boxes, strict=True)]
            drawn.append(rule("├", "┼", "┤"))
        self.show(lines([*drawn[:-1], rule("╰", "┴", "╯")]))


def _cell(number: int, scale: int, width: int, height: int, marked: int | None) -> list[Content]:
    style = "bold reverse $accent" if number == marked else "bold"
    text = str(number) if scale else f"{number:2}"
    return [Content.styled(row, style) for row in in_a_box(text, scale, width, height)]
