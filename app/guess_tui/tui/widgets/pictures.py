"""The pictures that explain a game."""

from collections.abc import Collection, Sequence

from textual.content import Content

from guess_tui.engine.language import format_count, tr, translatable
from guess_tui.games.reverse.rules import Reverse
from guess_tui.tui.widgets.label import NO_BREAK_SPACE, SIGNS, lines, signed
from guess_tui.tui.widgets.number_line import bar


def answer_table(table: Sequence[Sequence[str]], stressed: Collection[int], width: int) -> Content:
    """A table whose rows start with their headings. The stressed columns are what matters."""

    def style(column: int) -> str:
        return "$muted" if column == 0 else "bold $accent" if column in stressed else ""

    rows = [[Content.styled(text, style(at)) for at, text in enumerate(row)] for row in table]
    aligned = _aligned(rows)
    if any(row.cell_length > width for row in aligned):
        aligned = _aligned(list(zip(*rows, strict=True)))  # a row for each card instead
    return lines(aligned)


def halving(game: Reverse, width: int) -> Content:
    """A bar for each guess, as long as the numbers that were left."""
    digits = len(format_count(game.span.size))
    left = translatable("{count} left")
    length = max(4, width - digits - len(tr(left, count=" " * digits)) - 7)
    return lines(
        Content.assemble(
            (tr(left, count=format_count(turn.before.size).rjust(digits)) + "  ", "$muted"),
            *bar(turn.before, game.span, length, turn.guess),
            "  ",
            signed(SIGNS[turn.answer], f"{turn.guess:>{digits}}"),
        )
        for turn in game.turns
    )


def sketch(drawing: str, width: int) -> Content:
    """A small picture made of text, kept in one block so that it can be centred."""
    rows = drawing.splitlines()
    block = "\n".join(row.ljust(max(map(len, rows)), NO_BREAK_SPACE) for row in rows)
    return (
        Content(block)
        .highlight_regex(r"[●▲?]|\d+¢", style="$accent")
        .highlight_regex("○", style="$primary")
    )


def _aligned(rows: Sequence[Sequence[Content]]) -> list[Content]:
    widths = [max(3, *(cell.cell_length for cell in column)) for column in zip(*rows, strict=True)]
    return [
        Content("  ").join(cell.right(width) for cell, width in zip(row, widths, strict=True))
        for row in rows
    ]
