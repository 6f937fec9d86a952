"""A number, as large as it fits. When it has just been found, sparks fly out from it."""

from functools import lru_cache
from itertools import groupby
from math import cos, sin

from textual.timer import Timer

from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.large import in_a_box, scale_to_fit
from guess_tui.tui.widgets.rows import Row

FRAMES, FRAME_SECONDS = 14, 0.05
SPARKS = ["*", "·", "+", "•", "·"] * 6
COLOURS = ["$accent", "$primary", "$success"]
GOLDEN_ANGLE = 2.39996  # in radians. Steps of it spread the sparks evenly, with no pattern.


class Stage(Canvas):
    """A canvas whose painter may put a number in the spotlight."""

    _frame = 0  # of the burst, which stays on its last. There are no sparks at 0.
    _timer: Timer | None = None

    def show(self, sparks: bool = False) -> None:
        """The burst starts when `sparks` becomes true."""
        if sparks != bool(self._frame):
            self._frame = FRAMES if sparks else 0
            if self._timer:
                self._timer.stop()
            if sparks and self.app.animation_level == "full":
                self._frame = 1
                self._timer = self.set_interval(FRAME_SECONDS, self._advance)
        self.paint()

    def _advance(self) -> None:
        self._frame += 1
        self.paint()
        if self._timer and self._frame >= FRAMES:
            self._timer.stop()

    def spotlight(self, text: str, colour: str, width: int, height: int) -> list[Row]:
        return spotlight(text, colour, width, height, self._frame)


@lru_cache(maxsize=8)
def spotlight(text: str, colour: str, width: int, height: int, frame: int = 0) -> list[Row]:
    if height < 1:
        return []
    share = 0.7 if frame else 1  # leave room for the sparks
    scale = scale_to_fit(text, int(width * share), int(height * share))
    box = in_a_box(text, scale or scale_to_fit(text, width, height), width, height)
    cells = [[(sign, f"bold {colour}") for sign in row] for row in box]
    for x, y, spark in _sparks(frame, width, height):
        # A spark stays clear of the digits, which must be read at once.
        if not box[y][: x + 3].strip() or not box[y][max(0, x - 2) :].strip():
            cells[y][x] = spark
    return [
        [("".join(s for s, _ in run), style) for style, run in groupby(row, lambda c: c[1])]
        for row in cells
    ]


def _sparks(frame: int, width: int, height: int) -> list[tuple[int, int, tuple[str, str]]]:
    flown = 1 - (1 - frame / FRAMES) ** 2  # fast at first, then coming to rest
    sparks = []
    for count, sign in enumerate(SPARKS if frame else ()):
        reach, angle = flown * (0.65 + 0.35 * count / len(SPARKS)), count * GOLDEN_ANGLE
        x = (1 + reach * cos(angle)) * (width - 1) / 2
        y = (1 + reach * sin(angle)) * (height - 1) / 2
        sparks.append((round(x), round(y), (sign, COLOURS[count % len(COLOURS)])))
    return sparks
