"""Digits to click, for play with the mouse alone. They go to the field that has the focus."""

from textual.content import Content

from guess_tui.tui.widgets.clickable import Clickable, link

KEYS = {**{digit: f"type('{digit}')" for digit in "1234567890"}, "Del": "rub_out"}


class Keypad(Clickable):
    REPEATS = True

    def draw(self, width: int) -> None:
        cap, gap = (5, " ") if width >= 66 else (3, "")
        caps = (
            # With no room for gaps, two shades keep the keys apart.
            link(Content.styled(name.center(cap), f"on ${shade}"), action)
            for place, (name, action) in enumerate(KEYS.items())
            for shade in ["panel" if gap or place % 2 == 0 else "surface"]
        )
        self.show(Content(gap).join(caps))
