"""The spotlight: a number drawn as large as it fits. When it has just been found, sparks fly."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import cos, sin
from typing import NamedTuple

from textual.timer import Timer

from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.large_text import centred_large_text, scale_to_fit
from guess_tui.tui.widgets.rows import Row, StyledText

# The burst of sparks runs from frame 1 to the last frame, and then stays there.
NO_SPARKS = 0
LAST_FRAME = 14
FRAME_SECONDS = 0.05

SPARK_SIGNS = ["*", "·", "+", "•", "·"] * 6
SPARK_COLOURS = ["$accent", "$primary", "$success"]
GOLDEN_ANGLE = 2.39996  # in radians. Steps of it spread the sparks evenly, with no pattern.
SHORTEST_FLIGHT = 0.65  # of the way from the centre to the edge
SHARE_FOR_NUMBER = 0.7  # of the width and the height, where sparks need room too
CLEAR_COLUMNS = 2  # between the digits and the nearest spark


class SpotlightCanvas(Canvas):
    """A canvas whose painter may put a number in the spotlight. It times the burst of sparks."""

    _frame = NO_SPARKS
    _timer: Timer | None = None

    def show(self, sparks: bool = False) -> None:
        """Paint the picture. The burst starts when `sparks` changes from false to true."""
        had_sparks = self._frame != NO_SPARKS
        if sparks != had_sparks:
            self._stop_timer()
            if not sparks:
                self._frame = NO_SPARKS
            elif self.app.animation_level == "full":
                self._frame = 1
                self._timer = self.set_interval(FRAME_SECONDS, self._next_frame)
            else:
                self._frame = LAST_FRAME
        self.paint()

    def _next_frame(self) -> None:
        self._frame += 1
        self.paint()
        if self._frame >= LAST_FRAME:
            self._stop_timer()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()

    def spotlight(self, text: str, colour: str, width: int, height: int) -> list[Row]:
        """Draw the text large, with the sparks where they are just now."""
        return spotlight(text, colour, width, height, self._frame)


class Spark(NamedTuple):
    """One spark, at its column and row in one frame."""

    x: int
    y: int
    sign: StyledText


@lru_cache(maxsize=8)
def spotlight(text: str, colour: str, width: int, height: int, frame: int = NO_SPARKS) -> list[Row]:
    """Draw the text as large as it fits, with the sparks of this frame of the burst around it."""
    if height < 1:
        return []
    share = 1 if frame == NO_SPARKS else SHARE_FOR_NUMBER
    scale = scale_to_fit(text, int(width * share), int(height * share))
    if scale == 0:  # large digits matter more than room for the sparks
        scale = scale_to_fit(text, width, height)
    lines = centred_large_text(text, scale, width, height)
    style = f"bold {colour}"
    cells = [[(character, style) for character in line] for line in lines]
    for spark in _sparks(frame, width, height):
        if _is_clear_of_digits(lines[spark.y], spark.x):
            cells[spark.y][spark.x] = spark.sign
    return [_merge_same_styles(row) for row in cells]


def _is_clear_of_digits(line: str, x: int) -> bool:
    """Return whether column `x` is well to one side of the digits, which must be easy to read."""
    is_to_their_left = not line[: x + CLEAR_COLUMNS + 1].strip()
    is_to_their_right = not line[max(0, x - CLEAR_COLUMNS) :].strip()
    return is_to_their_left or is_to_their_right


def _merge_same_styles(cells: list[tuple[str, str]]) -> Row:
    """Join neighbours that have the same style into one piece, which is quicker to draw."""

    def style_of(cell: tuple[str, str]) -> str:
        _character, style = cell
        return style

    return [
        ("".join(character for character, _ in run), style)
        for style, run in groupby(cells, style_of)
    ]


def _sparks(frame: int, width: int, height: int) -> Iterator[Spark]:
    """Yield each spark at this frame of its flight outwards from the centre."""
    if frame == NO_SPARKS:
        return
    progress = 1 - (1 - frame / LAST_FRAME) ** 2  # fast at first, then coming to rest
    for index, sign in enumerate(SPARK_SIGNS):
        whole_flight = SHORTEST_FLIGHT + (1 - SHORTEST_FLIGHT) * index / len(SPARK_SIGNS)
        distance = progress * whole_flight  # 0 at the centre, and 1 at the edge
        angle = index * GOLDEN_ANGLE
        x = (1 + distance * cos(angle)) * (width - 1) / 2
        y = (1 + distance * sin(angle)) * (height - 1) / 2
        colour = SPARK_COLOURS[index % len(SPARK_COLOURS)]
        yield Spark(round(x), round(y), StyledText(sign, colour))
