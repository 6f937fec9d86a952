"""Digits to click, for play with the mouse alone. They go to the field that has the focus."""

from itertools import cycle

from textual.content import Content

from guess_tui.tui.widgets.clickable import Clickable, link

KEYS = {**{digit: f"type('{digit}')" for digit in "1234567890"}, "Del": "rub_out"}


class Keypad(Clickable):
    REPEATS = True
    _width = 0

    def draw(self, width: int) -> None:
        if width == self._width:
            return
        self._width = width
        cap, gap = (5, " ") if width >= 66 else (3, "")
        shades = cycle(["panel"] if gap else ["panel", "surface"])  # with no gaps, shades part keys
        caps = (
            link(Content.styled(name.center(cap), f"on ${next(shades)}"), action)
            for name, action in KEYS.items()
        )
        self.show(Content(gap).join(caps))
