"""Measures the site against a page that only starts Pyodide, just as npm delivers it."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from app.site import packages
from app.site.build import SITE, build
from tests.site import hosting

RUNS = 9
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
        game, bare = [], []
        for _ in range(RUNS):
            bare.append(first_visit(browser, f"http://127.0.0.1:{port}/bare/", PYODIDE_IS_UP))
            game.append(first_visit(browser, f"http://127.0.0.1:{port}/game/", HOME_IS_UP))
    ratio = median(time / yardstick for time, yardstick in zip(game, bare, strict=True))
    print(
        f"{'the site to home / Pyodide alone':<42}{median(game):7.1f} ms /{median(bare):6.1f} ms"
        f"   ratio {ratio:.2f} {verdict(ratio, MOST_RATIO)}"
    )
    size = sum(path.stat().st_size for path in SITE.rglob("*") if path.is_file()) / 1e6
    print(f"{'the whole site, as it is sent':<42}{size:7.1f} MB {verdict(size, MOST_MEGABYTES)}")


def first_visit(browser, address, is_up):
    with browser.new_context(viewport={"width": 1366, "height": 768}) as empty_profile:
        page = empty_profile.new_page()
        page.goto(address, wait_until="commit")
        return page.wait_for_function(is_up, polling=20, timeout=120_000).json_value()


def verdict(figure, most):
    return f"(at most {most}: {'ok' if figure <= most else 'MISSED'})"


if __name__ == "__main__":
    if lacking := hosting.missing():
        print(f"The site is not measured: that needs {lacking}.")
    else:
        with tempfile.TemporaryDirectory() as temporary:
            measure(Path(temporary))
