"""The pictures that explain a game. Each function's last argument is the width that it may use."""

from collections.abc import Collection, Sequence

from textual.content import Content

from guess_tui.engine.language import format_count, tr, translatable
from guess_tui.games.reverse.rules import Reverse
from guess_tui.tui.widgets.label import join_lines
from guess_tui.tui.widgets.number_line import range_bar
from guess_tui.tui.widgets.signs import ANSWER_SIGNS, with_sign

NO_BREAK_SPACE = "\u00a0"  # centring would trim plain spaces, and shift the row
GAP = "  "
NARROWEST_COLUMN = 3
SHORTEST_BAR = 4
AROUND_A_BAR = 7  # columns: a gap on each side, the answer's sign and its space, and one to spare


def answer_table(
    table: Sequence[Sequence[str]], highlighted_columns: Collection[int], width: int
) -> Content:
    """Draw a table that has a column of headings, then one for each card of the trick.

    If that is too wide, it is turned so that each card has a row.
    """

    def style(column: int) -> str:
        if column == 0:
            return "$muted"
        return "bold $accent" if column in highlighted_columns else ""

    rows = [
        [Content.styled(text, style(column)) for column, text in enumerate(row)] for row in table
    ]
    lines = _right_aligned(rows)
    if any(line.cell_length > width for line in lines):
        turned = list(zip(*rows, strict=True))
        lines = _right_aligned(turned)
    return join_lines(lines)


def _right_aligned(rows: Sequence[Sequence[Content]]) -> list[Content]:
    """Join each row's cells into a line, so that the columns line up at their right edges."""
    columns = zip(*rows, strict=True)
    widths = [max(NARROWEST_COLUMN, *(cell.cell_length for cell in column)) for column in columns]
    return [
        Content(GAP).join(cell.right(width) for cell, width in zip(row, widths, strict=True))
        for row in rows
    ]


def halving_bars(game: Reverse, width: int) -> Content:
    """Draw a line for each guess: how many numbers were left, a bar of them, and the guess.

    This is for Reverse, the game in which the program guesses the player's number by halving.
    """
    digits = len(format_count(game.span.size))
    count_label = translatable("{count} left")
    label_width = len(tr(count_label, count=" " * digits))
    bar_width = max(SHORTEST_BAR, width - label_width - AROUND_A_BAR - digits)
    lines = []
    for turn in game.turns:
        label = tr(count_label, count=format_count(turn.before.size).rjust(digits))
        bar = range_bar(turn.before, game.span, bar_width, turn.guess)
        guess = with_sign(ANSWER_SIGNS[turn.answer], f"{turn.guess:>{digits}}")
        lines.append(Content.assemble((label + GAP, "$muted"), *bar, GAP, guess))
    return join_lines(lines)


def sketch(drawing: str, width: int) -> Content:
    """Colour the signs and prices in a small drawing made of text, which fits any width.

    Its lines are padded to one length, so that centring them keeps them lined up.
    """
    lines = drawing.splitlines()
    longest = max(map(len, lines), default=0)
    block = "\n".join(line.ljust(longest, NO_BREAK_SPACE) for line in lines)
    return (
        Content(block)
        .highlight_regex(r"[●▲?]|\d+¢", style="$accent")
        .highlight_regex("○", style="$primary")
    )
