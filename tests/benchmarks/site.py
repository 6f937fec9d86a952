"""Measures the site against a page that only starts Pyodide, just as npm delivers it."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from app.site import packages
from app.site.build import SITE, build
from tests.site import hosting

RUNS = 9
LAPTOP = {"width": 1366, "height": 768}
MOST_RATIO, MOST_MEGABYTES = 1.35, 10
BARE_PAGE = """<!DOCTYPE html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
window.started = true;
</script>"""
# Each gives the time since the page was asked for, once it is ready.
PYODIDE_IS_UP = "() => window.started && performance.now()"
HOME_IS_UP = """() => {
    const lines = window.terminal?.buffer.active;
    const shows = (row) => lines.getLine(row).translateToString().includes("Statistics");
    const uncovered = document.getElementById("loading").hidden;
    return uncovered && [...Array(lines.length).keys()].some(shows) && performance.now();
}"""


def measure(folder):
    build()
    shutil.copytree(SITE, folder / "www" / "game")
    shutil.copytree(packages.fetch().npm / "pyodide", folder / "www" / "bare")
    (folder / "www" / "bare" / "index.html").write_text(BARE_PAGE)

    with hosting.hosted(folder / "www") as port, hosting.chromium() as browser:
        bare, first, second = [], [], []
        for _ in range(RUNS):
            with browser.new_context(viewport=LAPTOP) as profile:
                bare.append(visit(profile, f"http://127.0.0.1:{port}/bare/", PYODIDE_IS_UP))
            with browser.new_context(viewport=LAPTOP) as profile:
                for times in (first, second):
                    times.append(visit(profile, f"http://127.0.0.1:{port}/game/", HOME_IS_UP))
    report("the site to home / Pyodide alone", first, bare)
    report("a second visit / Pyodide alone", second, bare)
    size = sum(path.stat().st_size for path in SITE.rglob("*") if path.is_file()) / 1e6
    print(f"{'the whole site, as it is sent':<42}{size:7.1f} MB {verdict(size, MOST_MEGABYTES)}")


def visit(profile, address, is_up):
    with profile.new_page() as page:
        page.goto(address, wait_until="commit")
        time = page.wait_for_function(is_up, polling=20, timeout=120_000).json_value()
        if is_up == HOME_IS_UP:
            page.evaluate("navigator.serviceWorker.ready")  # the site is in the cache by then
        return time


def report(title, times, yardsticks):
    ratio = median(time / yardstick for time, yardstick in zip(times, yardsticks, strict=True))
    print(
        f"{title:<42}{median(times):7.1f} ms /{median(yardsticks):6.1f} ms"
        f"   ratio {ratio:.2f} {verdict(ratio, MOST_RATIO)}"
    )


def verdict(figure, most):
    return f"(at most {most}: {'ok' if figure <= most else 'MISSED'})"


if __name__ == "__main__":
    if lacking := hosting.missing():
        print(f"The site is not measured: that needs {lacking}.")
    else:
        with tempfile.TemporaryDirectory() as temporary:
            measure(Path(temporary))
