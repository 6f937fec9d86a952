"""A player at one tab of the browser, who reads the screen from the terminal's buffer."""

import re
import time

from guess_tui.tui.ordered_input import DOUBLE_CLICK_SECONDS

CLASS_GAME = "?play=guess&difficulty=hard&seed=class+4b"  # its secret is 30
CARDS_OF_19 = "ynnyy"
PYTHON_HAS_STARTED = ".loader[hidden]"  # on the lesson's page, which is shown before that
LINES = """() => {
    const {buffer, cols, rows} = terminal;
    const line = (_, row) => buffer.active.getLine(row).translateToString(false, 0, cols);
    return Array.from({length: rows}, line);
}"""
PATIENCE = 30  # seconds
SKIP_AHEAD = """(seconds) => {
    const {get} = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    const later = function () { return get.call(this) + 1000 * seconds; };
    Object.defineProperty(Event.prototype, "timeStamp", {get: later});
}"""


class Tab:
    def __init__(self, page):
        self.page = page

    def started(self):
        self.page.wait_for_selector("#loading[hidden]", state="attached")
        return self

    def reload(self):
        self.page.reload()
        return self.started()

    def go(self, steps, *then):
        """Press the browser's Back or Forward."""
        self.page.evaluate("(steps) => history.go(steps)", steps)
        self.sees(*then)

    def is_at(self, depth):
        """Wait until the tab's history has an entry for each screen over home."""
        self.until(lambda: self.page.evaluate("history.state?.depth ?? 0") == depth)

    @property
    def lines(self):
        return self.page.evaluate(LINES)

    @property
    def text(self):
        """The screen as one line, so that it does not matter where a sentence wraps."""
        return " ".join(" ".join(self.lines).split())

    @property
    def grid(self):
        return tuple(self.page.evaluate("[terminal.cols, terminal.rows]"))

    @property
    def box(self):
        return self.page.locator(".xterm-screen").bounding_box()

    @property
    def cell(self):
        box, (columns, rows) = self.box, self.grid
        return box["width"] / columns, box["height"] / rows

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, "\n".join(["It never came:", *self.lines])
            self.page.wait_for_timeout(30)
        return result

    def sees(self, *texts):
        self.until(lambda: all(text in self.text for text in texts))

    def type(self, keys):
        self.page.keyboard.type(keys)

    def press(self, key):
        self.page.keyboard.press(key)

    def find(self, pattern):
        """The middle of the lowest match on the screen, or of its group, in pixels."""
        places = [None]

        def has_settled():
            matches = [(re.search(pattern, line), row) for row, line in enumerate(self.lines)]
            found = [(sum(at.span(at.lastindex or 0)) / 2, row + 0.5) for at, row in matches if at]
            places.append(found[-1] if found else None)
            return found and places[-1] == places[-2]

        self.until(has_settled)
        (column, row), box, (width, height) = places[-1], self.box, self.cell
        return box["x"] + column * width, box["y"] + row * height

    def tap(self, pattern, *then):
        """Tap, and wait for the texts that should follow."""
        place = self.find(pattern)
        self.page.evaluate(SKIP_AHEAD, DOUBLE_CLICK_SECONDS)  # or it would count as a double tap
        self.page.touchscreen.tap(*place)
        self.sees(*then)

    def resize(self, width, height):
        before = self.grid, self.cell
        self.page.set_viewport_size({"width": width, "height": height})
        self.until(lambda: (self.grid, self.cell) != before)

    def drag(self, x, start, end):
        """Draw one finger up or down the screen."""
        touch = self.page.context.new_cdp_session(self.page)
        for step in range(11):
            point = {"x": x, "y": start + (end - start) * step / 10}
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
