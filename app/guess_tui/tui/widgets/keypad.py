"""Digits to click or tap, for a player who has no keyboard."""

from itertools import cycle

from guess_tui.engine.language import tr
from guess_tui.tui.widgets.rows import Piece, Row, centred
from guess_tui.tui.widgets.tiles import Grid, Tile, draw_tiles

DIGIT_KEYS = [Tile(digit, action=f"type('{digit}')") for digit in "1234567890"]
NO_KEY = Tile("", style="", background="")
BLOCK_SHAPES = [(3, 5), (3, 3), (6, 3), (6, 2)]  # columns, and a key's height, the best first
WIDEST_KEY = 13
LONGEST_LABEL = 3
SPACED_ROW_WIDTH = 66  # eleven keys of five columns, each with a gap


def keypad(width: int, height: int) -> list[Row]:
    """Draw a block of keys in the order of a phone's if there is room, or else a single row."""
    delete = Tile(tr("Del")[:LONGEST_LABEL], action="delete_left")
    *one_to_nine, zero = DIGIT_KEYS
    keys = [*one_to_nine, NO_KEY, zero, delete]
    for columns, key_height in BLOCK_SHAPES:
        key_width = min(WIDEST_KEY, width // columns)
        block_height = len(keys) // columns * key_height
        if block_height <= height and key_width > len(delete.text):
            return draw_tiles(keys, Grid(columns, key_width, key_height, digits=1), width)
    return _single_row([*DIGIT_KEYS, delete], width)


def _single_row(keys: list[Tile], width: int) -> list[Row]:
    if width >= SPACED_ROW_WIDTH:
        key_width = 5
        gap = " "
        shades = ["$panel"]
    else:  # with no gaps, two shades tell the keys apart
        key_width = LONGEST_LABEL
        gap = ""
        shades = ["$panel", "$surface"]
    row: list[Piece] = []
    for key, shade in zip(keys, cycle(shades)):
        if row:
            row.append((gap, ""))
        row.append((key.text.center(key_width), f"on {shade}", key.action))
    return centred([row], width)
