"""Large digits, made of half blocks, at any whole scale."""

from functools import lru_cache

FONT = {  # each sign's five rows, from the top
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
BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}  # by the upper and the lower half
LARGEST = 6


@lru_cache(maxsize=512)
def large(text: str, scale: int) -> tuple[str, ...]:
    """The text's rows, all equally wide. At scale 0 it is ordinary text."""
    if not scale:
        return (text,)
    rows = (".".join(parts) for parts in zip(*(FONT[sign].split() for sign in text), strict=True))
    halves = ["".join(dot * scale for dot in row) for row in rows for _ in range(scale)]
    halves += ["." * len(halves[0])] * (len(halves) % 2)
    pairs = zip(halves[::2], halves[1::2], strict=True)
    return tuple("".join(BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)


def scale_to_fit(text: str, width: int, height: int) -> int:
    return max(0, min(LARGEST, width // len(large(text, 1)[0]), 2 * height // 5))


def in_a_box(text: str, scale: int, width: int, height: int) -> list[str]:
    """The text in the middle of so many rows and columns."""
    rows = [f"{row:^{width}}" for row in large(text, scale)]
    above = (height - len(rows)) // 2
    return [" " * width] * above + rows + [" " * width] * (height - len(rows) - above)
