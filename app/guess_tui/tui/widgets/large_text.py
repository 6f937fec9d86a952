"""Large digits and signs, drawn with half blocks.

A character is a grid of dots. At scale 1 a dot is one column wide and half a row high, which is
about square, and at scale 2 it is twice that each way. Scale 0 stands for ordinary text.
"""

from functools import lru_cache

FONT = {  # each character's five rows of dots, from the top, with "#" where there is ink
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "?": "### ..# .## ... .#.",
    "-": ".. .. ## .. ..",
    "▲": "....... ...#... ..###.. .#####. #######",
    "▼": "####### .#####. ..###.. ...#... .......",
    " ": ". . . . .",
}
FONT_HEIGHT = 5  # dots
NO_INK = "."
BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}  # by a cell's upper and lower dot
DOTS_PER_ROW = 2
LARGEST_SCALE = 6


@lru_cache(maxsize=512)
def large_text(text: str, scale: int) -> tuple[str, ...]:
    """Return the rows of the text at this scale, all equally wide."""
    if scale == 0:
        return (text,)
    dot_rows = _dot_rows(text, scale)
    if len(dot_rows) % DOTS_PER_ROW:  # the last row of cells needs a lower half too
        dot_rows.append(NO_INK * len(dot_rows[0]))
    upper_halves = dot_rows[::DOTS_PER_ROW]
    lower_halves = dot_rows[1::DOTS_PER_ROW]
    return tuple(map(_as_blocks, upper_halves, lower_halves))


def _dot_rows(text: str, scale: int) -> list[str]:
    """Return the characters side by side and a dot apart, with each dot made `scale` as large."""
    characters = [FONT[character].split() for character in text]
    rows = []
    for row_of_each in zip(*characters, strict=True):
        widened = "".join(dot * scale for dot in NO_INK.join(row_of_each))
        rows += [widened] * scale
    return rows


def _as_blocks(upper_dots: str, lower_dots: str) -> str:
    pairs = zip(upper_dots, lower_dots, strict=True)
    return "".join(BLOCKS[upper + lower] for upper, lower in pairs)


def large_width(text: str, scale: int) -> int:
    return len(large_text(text, scale)[0])


def scale_to_fit(text: str, width: int, height: int) -> int:
    """Return the largest scale at which the text fits, which is 0 if no large text does."""
    by_width = width // large_width(text, 1)
    by_height = DOTS_PER_ROW * height // FONT_HEIGHT
    return max(0, min(LARGEST_SCALE, by_width, by_height))


def centred_large_text(text: str, scale: int, width: int, height: int) -> list[str]:
    """Return `height` rows of `width` columns, with the text in their middle."""
    rows = [f"{row:^{width}}" for row in large_text(text, scale)]
    above = (height - len(rows)) // 2
    below = height - len(rows) - above
    blank = " " * width
    return [blank] * above + rows + [blank] * below
