"""Measures the site against a page that only starts Pyodide, just as npm delivers it."""

import json
import shutil
import tempfile
from pathlib import Path
from statistics import median

from app.site import packages
from app.site.build import SITE, build
from guess_tui.engine.search import Search
from guess_tui.store import rows
from tests.benchmarks import first_visit
from tests.benchmarks.first_visit import HOME_IS_UP, LAPTOP, MENU_IS_UP, verdict
from tests.helpers import EASY, best_play
from tests.site import hosting
from tests.site.tab import Tab

RUNS, MANY_GAMES = 9, 5000
MAX_RATIO, MAX_FOR_PLAIN, MAX_MEGABYTES = 1.35, 1.15, 10.5
BARE_PAGE = """<!DOCTYPE html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
window.started = true;
</script>"""
# Gives the time since the page was asked for, once it is ready.
PYODIDE_IS_UP = "() => window.started && performance.now()"
ENTER_TO_FEEDBACK = """(text) => new Promise((resolve) => {
    const shows = (row) => terminal.buffer.active.getLine(row).translateToString().includes(text);
    const started = performance.now();
    const watch = terminal.onWriteParsed(() => {
        if (![...Array(terminal.rows).keys()].some(shows)) return;
        watch.dispose();
        resolve(performance.now() - started);
    });
    terminal.input("\\r");
})"""


def measure(folder):
    build()
    shutil.copytree(SITE, folder / "www" / "game")
    shutil.copytree(packages.fetch().npm / "pyodide", folder / "www" / "bare")
    (folder / "www" / "bare" / "index.html").write_text(BARE_PAGE)

    with hosting.hosted(folder / "www") as port, hosting.chromium() as browser:
        bare, plain, first, second = [], [], [], []
        for _ in range(RUNS):
            with browser.new_context(viewport=LAPTOP) as profile:
                plain.append(visit(profile, f"http://127.0.0.1:{port}/game/?plain=1", MENU_IS_UP))
            with browser.new_context(viewport=LAPTOP) as profile:
                bare.append(visit(profile, f"http://127.0.0.1:{port}/bare/", PYODIDE_IS_UP))
            with browser.new_context(viewport=LAPTOP) as profile:
                for times in (first, second):
                    times.append(visit(profile, f"http://127.0.0.1:{port}/game/", HOME_IS_UP))
        none, many = moves(browser, f"http://127.0.0.1:{port}/game/")
    report("a move with 5,000 games / with none", many, none, 1.5)
    report("the site to home / Pyodide alone", first, bare)
    report("a second visit / Pyodide alone", second, bare)
    report("the plain page / Pyodide alone", plain, bare, MAX_FOR_PLAIN)
    size = sum(path.stat().st_size for path in SITE.rglob("*") if path.is_file()) / 1e6
    print(f"{'the whole site, as it is sent':<42}{size:7.1f} MB {verdict(size, MAX_MEGABYTES)}")
    first_visit.measure()


def moves(browser, address):
    """The times from Enter to the feedback, in a profile with no games and in one with many."""
    samples = [rows.to_row("", best_play(Search(EASY, str(n)))) for n in range(50)]
    tabs, times = [], ([], [])
    for count in (0, MANY_GAMES):
        games = (
            samples[n % 50] | {"key": f"easy-{n:032x}", "position": n + 1} for n in range(count)
        )
        page = browser.new_context(viewport=LAPTOP).new_page()
        page.goto(f"{address}licences.txt")
        items = {f"guess-tui/games/{game['key']}": json.dumps(game) for game in games}
        page.evaluate("(items) => void Object.assign(localStorage, items)", items)
        page.goto(f"{address}?play=guess&range=1-1000000000&lives=99&seed=bench")
        tabs.append(Tab(page).started())
    for guess in map(str, range(1007, 1307, 10)):
        for tab, taken in zip(tabs, times, strict=True):
            tab.type(guess)
            tab.sees(guess)
            tab.page.wait_for_timeout(150)
            taken.append(tab.page.evaluate(ENTER_TO_FEEDBACK, f"{guess} is too"))
    return times


def visit(profile, address, is_up):
    with profile.new_page() as page:
        page.goto(address, wait_until="commit")
        time = page.wait_for_function(is_up, polling=20, timeout=120_000).json_value()
        if is_up == HOME_IS_UP:
            page.evaluate("navigator.serviceWorker.ready")  # the site is in the cache by then
        return time


def report(title, times, yardsticks, most=MAX_RATIO):
    ratio = median(time / yardstick for time, yardstick in zip(times, yardsticks, strict=True))
    print(
        f"{title:<42}{median(times):7.1f} ms /{median(yardsticks):6.1f} ms"
        f"   ratio {ratio:.2f} {verdict(ratio, most)}"
    )


if __name__ == "__main__":
    if lacking := hosting.missing():
        print(f"The site is not measured: that needs {lacking}.")
    else:
        with tempfile.TemporaryDirectory() as temporary:
            measure(Path(temporary))
