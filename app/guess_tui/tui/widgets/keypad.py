"""Digits to click, for play with no keyboard. They go to the field that has the focus."""

from itertools import cycle

from guess_tui.engine.language import tr
from guess_tui.tui.widgets.rows import Row, centred
from guess_tui.tui.widgets.tiles import Face, Grid, tiles

DIGITS = [Face(digit, action=f"type('{digit}')") for digit in "1234567890"]
BLOCKS = [(3, 5), (3, 3), (6, 3), (6, 2)]  # columns, and a key's rows, the best first
WIDEST_KEY = 13


def keypad(width: int, height: int) -> list[Row]:
    """A block of keys if there is room for one, or else a single row."""
    delete = Face(tr("Del")[:3], action="rub_out")
    as_on_a_phone = [*DIGITS[:9], Face("", "", ""), DIGITS[9], delete]
    for columns, down in BLOCKS:
        across, lines = min(WIDEST_KEY, width // columns), len(as_on_a_phone) // columns
        if lines * down <= height and across > len(delete.text):
            return tiles(as_on_a_phone, Grid(columns, across, down, figures=1), width)
    cap, gap = (5, " ") if width >= 66 else (3, "")
    shades = cycle(["panel"] if gap else ["panel", "surface"])  # with no gaps, shades part keys
    keys = [(key.text.center(cap), f"on ${next(shades)}", key.action) for key in (*DIGITS, delete)]
    return centred([[piece for key in keys for piece in ((gap, ""), key)][1:]], width)
