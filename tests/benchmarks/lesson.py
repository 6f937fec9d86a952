"""Judging the halving function on the lesson's page, against the whole command in a terminal."""

import tempfile
from pathlib import Path

from app.site.build import SITE, build
from tests.benchmarks.bots import HALVING
from tests.benchmarks.stopwatch import Timed
from tests.benchmarks.yardstick import GAME, report
from tests.site import hosting
from tests.site.tab import PYTHON_HAS_STARTED

RUNS = 9
RUN_TO_REPORT = """(run) => new Promise((resolve) => {
    const started = performance.now();
    const drawn = () => resolve((performance.now() - started) / 1000);
    const isThere = () => document.querySelector(".board");
    const look = () => isThere() ? setTimeout(drawn) : requestAnimationFrame(look);
    run.click();
    look();
})"""


def measure(folder):
    """Each run is the first of a new tab, since later ones are quicker."""
    build()
    on_the_page, in_a_terminal = [], []
    with hosting.hosted(SITE) as port, hosting.chromium() as browser:
        for _ in range(RUNS):
            with browser.new_page() as page:
                page.goto(f"http://{hosting.PLAIN_HTTP}:{port}/?play=bot&step=2")
                page.wait_for_selector(PYTHON_HAS_STARTED, state="attached")
                page.get_by_role("textbox", name="Your bot").fill(Path(HALVING).read_text())
                on_the_page.append(page.get_by_role("button", name="Run").evaluate(RUN_TO_REPORT))
                assert "Wins 100 of 100" in page.inner_text("main")
            with Timed([GAME, "bot", HALVING], folder, "average") as judged:
                in_a_terminal.append(judged.launch)
    report("a bot judged on the page / in a terminal", on_the_page, in_a_terminal, 2)


if __name__ == "__main__" and not hosting.missing():
    with tempfile.TemporaryDirectory() as temporary:
        measure(Path(temporary))
