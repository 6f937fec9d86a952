"""Counts as bars: the lives that are left, wins by their guesses, and recent skill.

A meter is something that runs out in a game: lives, coins, or eggs that a high guess breaks. Its
text is such as "Lives 3/5". A row is a list of pieces, and a piece is a text with its style.
"""

from collections.abc import Iterable, Sequence
from math import ceil

from textual.content import Content

from guess_tui.engine.search_words import Meter
from guess_tui.tui.widgets.label import join_lines
from guess_tui.tui.widgets.rows import Row, row_width

FULL = "█"
SPENT = "░"

EIGHTHS = " ▁▂▃▄▅▆▇█"  # a cell that is filled from below, by 0 to 8 eighths
EIGHTHS_PER_ROW = 8
HISTOGRAM_ROWS = 4
NARROWEST_COLUMN = 3  # of an upright bar, with the gap before it

Bars = Sequence[tuple[str, int]]  # each bar's label and its count


def lives_bar(meters: Sequence[Meter], width: int) -> Row:
    """Draw the first meter as a long bar. Any other, such as eggs, is a few dots after it."""
    first, *others = meters
    dots = [piece for meter in others for piece in _meter_as_dots(meter)]
    return [*_meter_as_bar(first, width - row_width(dots)), *dots]


def _meter_as_dots(meter: Meter) -> Row:
    spent = meter.total - meter.left
    return [(f"  {meter.text} ", "bold"), (" ●" * meter.left, "$accent"), (" ○" * spent, "$faint")]


def _meter_as_bar(meter: Meter, width: int) -> Row:
    """Draw the meter's text, then a bar that fills the width, with a block for each life."""
    # The bar stays where it is when the count loses a digit, as from 10 to 9.
    lost_digits = len(str(meter.total)) - len(str(meter.left))
    label = (meter.text + " " * (2 + lost_digits), "bold")
    bar_width = max(0, width - row_width([label]))
    total = max(1, meter.total)
    block_width = (bar_width + 1) // total - 1  # every block but the last has a gap after it
    if block_width >= 1:
        full = (f"{FULL * block_width} " * meter.left)[:bar_width]
        spent = f"{SPENT * block_width} " * (total - meter.left)
    else:  # too many for a block each
        full = FULL * ceil(bar_width * meter.left / total)
        spent = SPENT * bar_width
    rest_of_bar = spent.ljust(bar_width)[: bar_width - len(full)]
    return [label, (full, _bar_colour(meter.left, total)), (rest_of_bar, "$faint")]


def _bar_colour(left: int, total: int) -> str:
    is_down_to_the_last = left == 1 and total > 1
    if is_down_to_the_last:
        return "$error"
    return "$success" if left > total / 2 else "$warning"


def histogram(bars: Bars, width: int, label_name: str, count_name: str) -> Content:
    """Draw the bars upright, or lying flat if they would not fit side by side.

    The two names say what the labels and the counts are, such as "guesses" and "wins".
    """
    longest_text = max(len(text) for label, count in bars for text in (label, str(count)))
    column_width = max(NARROWEST_COLUMN, longest_text + 1)
    names_width = max(len(label_name), len(count_name))
    if names_width + column_width * len(bars) > width:
        # A flat bar has its label and a space before it, its count after it, and a column to spare.
        label_width = max(len(label_name), longest_text)
        longest_bar = width - (label_width + 1) - column_width - 1
        heading = Content.styled(f"{label_name:>{label_width}} {count_name}", "$muted")
        return join_lines([heading, *_flat_bars(bars, label_width, longest_bar)])
    names = [count_name, *[""] * HISTOGRAM_ROWS, label_name]
    rows = _upright_bars(bars, bar_width=column_width - 1)
    return join_lines(
        Content.styled(name.ljust(names_width), "$muted") + row
        for name, row in zip(names, rows, strict=True)
    )


def _flat_bars(bars: Bars, label_width: int, longest_bar: int) -> list[Content]:
    highest_count = max(count for _, count in bars)
    return [
        Content.assemble(
            (f"{label:>{label_width}} ", "$muted"),
            (FULL * ceil(longest_bar * count / highest_count), "$primary"),
            f" {count}",
        )
        for label, count in bars
    ]


def _upright_bars(bars: Bars, bar_width: int) -> list[Content]:
    """Draw a row of counts, then the bars, then a row of labels. Each bar has a space before it."""
    highest_count = max(count for _, count in bars)
    full_height = EIGHTHS_PER_ROW * HISTOGRAM_ROWS
    heights = [ceil(full_height * count / highest_count) for _, count in bars]  # in eighths
    rows = [Content("".join(f" {count or '':>{bar_width}}" for _, count in bars))]
    for row_bottom in reversed(range(0, full_height, EIGHTHS_PER_ROW)):
        eighths_in_row = (min(EIGHTHS_PER_ROW, max(0, height - row_bottom)) for height in heights)
        blocks = "".join(f" {EIGHTHS[eighths] * bar_width}" for eighths in eighths_in_row)
        rows.append(Content.styled(blocks, "$primary"))
    labels = "".join(f" {label:>{bar_width}}" for label, _ in bars)
    return [*rows, Content.styled(labels, "$muted")]


def sparkline(shares: Iterable[float]) -> Content:
    """Draw a small bar for each share. The scale is always 0 to 1, so steady play looks steady."""
    heights = (1 + round((EIGHTHS_PER_ROW - 1) * share) for share in shares)  # even 0 is seen
    return Content.styled("".join(EIGHTHS[height] for height in heights), "$success")
