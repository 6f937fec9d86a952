"""Measures a first visit to each page over a 10 Mbit/s line: the bytes and the time that it takes.

To run it alone: python -m tests.benchmarks.first_visit [RUNS]
"""

import sys
from statistics import median
from typing import NamedTuple

from app.site.build import SITE, build
from tests.site import hosting

RUNS = 5
MEGABITS_PER_SECOND = 10
MAX_LESSON_RATIO = 0.2  # of the time until its words and editor, to the time until its Python
LAPTOP = {"width": 1366, "height": 768}
# Each gives the milliseconds since the page was asked for, once that much of it is ready.
MENU_IS_UP = "() => document.querySelector('button[value=s]') && performance.now()"
HOME_IS_UP = """() => {
    const lines = window.terminal?.buffer?.active;
    const shows = (row) => lines.getLine(row).translateToString().includes("Statistics");
    const uncovered = document.getElementById("loading").hidden;
    return uncovered && [...Array(lines.length).keys()].some(shows) && performance.now();
}"""
EDITOR_IS_UP = """() => {
    const uncovered = document.getElementById("loading")?.hidden;
    const hasWords = document.querySelector("main")?.innerText.includes("Step 1");
    const takesTyping = document.querySelector("main [role=textbox]")?.isContentEditable;
    return uncovered && hasWords && takesTyping && performance.now();
}"""
PYTHON_IS_UP = "() => window.workerAnsweredAt"
# The lesson's Python runs in a worker, whose first answer says that it has started.
WATCH_WORKERS = """window.Worker = class extends Worker {
    constructor(...values) {
        super(...values);
        this.addEventListener("message", ({data}) => {
            if (data.answer) window.workerAnsweredAt ??= performance.now();
        });
    }
}"""


class Milestone(NamedTuple):
    """A moment in the start of a page."""

    title: str
    is_reached: str  # one of the JavaScript functions above
    max_megabytes: float | None = None


class Cost(NamedTuple):
    """What a visit took to reach a milestone."""

    seconds: float
    megabytes: float


HOME = Milestone("the full screen's home", HOME_IS_UP, max_megabytes=8.0)
MENU = Milestone("the plain page's menu", MENU_IS_UP, max_megabytes=6.3)
LESSON_EDITOR = Milestone("the lesson's words and editor", EDITOR_IS_UP)
LESSON_PYTHON = Milestone("the lesson's Python", PYTHON_IS_UP)
MILESTONES_BY_LINK = {
    "": [HOME],
    "?plain=1": [MENU],
    "?play=bot&step=1": [LESSON_EDITOR, LESSON_PYTHON],
}


def measure(runs=RUNS):
    """Print the median cost of each milestone, for the site that is in site/."""
    print(f"A first visit at {MEGABITS_PER_SECOND} Mbit/s, until:")
    costs = {}  # for each milestone, its cost in each run
    with hosting.chromium() as browser:
        for link, milestones in MILESTONES_BY_LINK.items():
            visits = [visit(browser, link, milestones) for _ in range(runs)]
            for milestone in milestones:
                costs[milestone] = [each[milestone] for each in visits]
                report(milestone, costs[milestone])
    report_lesson_ratio(costs[LESSON_EDITOR], costs[LESSON_PYTHON])


def visit(browser, link, milestones):
    """Open the link in an empty profile, and return the cost of each milestone."""
    network = hosting.Network(MEGABITS_PER_SECOND)
    costs = {}
    with (
        hosting.hosted(SITE, network=network) as port,
        browser.new_context(viewport=LAPTOP, locale="en") as profile,
    ):
        page = profile.new_page()
        page.add_init_script(WATCH_WORKERS)
        # On 127.0.0.1 the service worker runs, as over https, so its downloads would count too.
        page.goto(f"http://127.0.0.1:{port}/{link}", wait_until="commit")
        for milestone in milestones:
            reached = page.wait_for_function(milestone.is_reached, polling=20, timeout=120_000)
            seconds = reached.json_value() / 1000
            asked_at = page.evaluate("performance.timeOrigin") / 1000
            sent = network.bytes_by_path(until=asked_at + seconds)
            costs[milestone] = Cost(seconds, sent.total() / 1e6)
    return costs


def report(milestone, costs):
    seconds = median(cost.seconds for cost in costs)
    megabytes = median(cost.megabytes for cost in costs)
    line = f"  {milestone.title:<40}{seconds:7.1f} s {megabytes:6.2f} MB"
    if milestone.max_megabytes:
        line += f" {verdict(megabytes, milestone.max_megabytes)}"
    print(line)


def report_lesson_ratio(editor_costs, python_costs):
    pairs = zip(editor_costs, python_costs, strict=True)
    ratio = median(editor.seconds / python.seconds for editor, python in pairs)
    title = "the lesson's editor / its Python"
    print(f"  {title:<40}  ratio {ratio:.2f} {verdict(ratio, MAX_LESSON_RATIO)}")


def verdict(figure, most):
    return f"(at most {most}: {'ok' if figure <= most else 'MISSED'})"


if __name__ == "__main__":
    if lacking := hosting.missing():
        sys.exit(f"The site is not measured: that needs {lacking}.")
    build()
    measure(*map(int, sys.argv[1:]))
