"""A number, as large as it fits. When it has just been found, sparks fly out from it."""

from itertools import groupby
from math import cos, sin

from textual.timer import Timer

from guess_tui.tui.widgets.canvas import Canvas, Row
from guess_tui.tui.widgets.large import in_a_box, scale_to_fit

FRAMES, FRAME_SECONDS = 14, 0.05
SPARKS = ["*", "·", "+", "•", "·"] * 6
COLOURS = ["$accent", "$primary", "$success"]
GOLDEN_ANGLE = 2.39996  # in radians. Steps of it spread the sparks evenly, with no pattern.


class Spotlight(Canvas):
    _text = _colour = ""
    _frame = 0  # of the burst, which stays on its last. There are no sparks at 0.
    _timer: Timer | None = None

    def draw(self, text: str, colour: str, sparks: bool = False) -> None:
        """Empty text puts it out, so that the next find starts a new burst."""
        if (text, colour) == (self._text, self._colour):
            return
        self._text, self._colour, self._frame = text, colour, FRAMES if sparks else 0
        if self._timer:
            self._timer.stop()
        if text and sparks and self.app.animation_level == "full":
            self._frame = 1
            self._timer = self.set_interval(FRAME_SECONDS, self._advance)
        self.paint()

    def _advance(self) -> None:
        self._frame += 1
        self.paint()
        if self._timer and self._frame >= FRAMES:
            self._timer.stop()

    def rows(self, width: int, height: int) -> list[Row]:
        if not self._text:
            return []
        share = 0.7 if self._frame else 1  # leave room for the sparks
        scale = scale_to_fit(self._text, int(width * share), int(height * share))
        scale = scale or scale_to_fit(self._text, width, height)
        box = in_a_box(self._text, scale, width, height)
        cells = [[(sign, f"bold {self._colour}") for sign in row] for row in box]
        for x, y, spark in self._sparks(width, height):
            # A spark stays clear of the digits, which must be read at once.
            if not box[y][: x + 3].strip() or not box[y][max(0, x - 2) :].strip():
                cells[y][x] = spark
        return [
            [("".join(s for s, _ in run), style) for style, run in groupby(row, lambda c: c[1])]
            for row in cells
        ]

    def _sparks(self, width: int, height: int) -> list[tuple[int, int, tuple[str, str]]]:
        flown = 1 - (1 - self._frame / FRAMES) ** 2  # fast at first, then coming to rest
        sparks = []
        for count, sign in enumerate(SPARKS if self._frame else ()):
            reach, angle = flown * (0.65 + 0.35 * count / len(SPARKS)), count * GOLDEN_ANGLE
            x = (1 + reach * cos(angle)) * (width - 1) / 2
            y = (1 + reach * sin(angle)) * (height - 1) / 2
            sparks.append((round(x), round(y), (sign, COLOURS[count % len(COLOURS)])))
        return sparks
