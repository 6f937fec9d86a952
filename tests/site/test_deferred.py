"""What a page downloads before it starts, and the modules that it leaves for later."""

import gzip
import io
import json
import random
from http import HTTPStatus
from zipfile import ZipFile

import pytest

from app.site import words
from app.site.packages import PAGE, fetch
from guess_tui.engine.language import tr
from guess_tui.session import languages
from tests.bot.sources import HALVING
from tests.site import hosting
from tests.site.tab import CLASS_GAME, Tab
from tests.site.test_keeping import FILL_STORAGE
from tests.site.test_lesson import Desk
from tests.site.test_offline import kept_builds
from tests.tui.player import NAMED_KEYS, SHOWN_KEYS
from tests.tui.test_snapshots import SCENES

DEFERRED = "**/*-deferred.zip.bin"
NOTE_THE_START = """new MutationObserver(() => {
    if (document.querySelector("html.ready")) window.startedAt ??= Date.now() / 1000;
}).observe(document, {subtree: true, attributeFilter: ["class"]})"""
# Starts a second Python from the page's own modules, and leaves it in `window.python`.
START_PYTHON = """async (defers) => {
    const folder = document.querySelector("script[type=module]").src;
    const {DeferredArchive, isDeferred} = await import(new URL("deferred.js", folder));
    const {downloadAll} = await import(new URL("downloads.js", folder));
    const {PYTHON, startPython} = await import(new URL("python.js", folder));
    const names = [...PYTHON, "textual.zip", "textual-deferred.zip"];
    const later = defers ? names.filter(isDeferred) : [];
    const files = await downloadAll(names.filter((name) => !later.includes(name)), () => {});
    for (const name of later) files[name] = new DeferredArchive(name);
    window.archives = later.map((name) => files[name]);
    window.python = await startPython(files);
    python.FS.writeFile("/textual.zip", new Uint8Array(await files["textual.zip"].arrayBuffer()));
    python.pyimport("sys").path.append("/textual.zip");
}"""
# Finds each module as an import would, but runs none: many need Windows, threads or Pygments.
NOT_FOUND = """
import sys

def find(name):
    parent = name.rpartition(".")[0]
    path = find(parent).submodule_search_locations if parent else None
    specs = (finder.find_spec(name, path) for finder in sys.meta_path)
    return next(filter(None, specs), None)

" ".join(name for name in {names} if not find(name))
"""
LATE_IMPORTS = """
import tomllib
from textual.widgets import Digits
f"{b'\\x80'.decode('cp1252')} {tomllib.loads('a = 1')} {Digits.__name__}"
"""
LATE_RESULT = "€ {'a': 1} Digits"
# The keys of each scene, except those that another scene passes through.
LONGEST_SCENES = [
    keys
    for keys in sorted(set(SCENES.values()))
    if not any(other != keys and other.startswith(keys) for other in SCENES.values())
]
# The scenes are written in the English keys. This hides any other language's, as player.py does.
USE_ENGLISH_KEYS = f"""
import guess_tui
{SHOWN_KEYS} = lambda page: ()
"""
TYPED_ANSWERS = ["1", "4", "7", "50", "help", "q", "ñ数\u202e"]
# Answers the plain page's question, and returns the next turn. A file chooser gives no next turn.
ANSWER = """(typed) => new Promise((resolve) => {
    const log = document.querySelector("[role=log]");
    new MutationObserver(() => resolve(log.lastChild.textContent)).observe(log, {childList: true});
    setTimeout(resolve, 2000);
    document.getElementById("answer").value = typed;
    document.querySelector("form").requestSubmit();
})"""
DAMAGE_STORAGE = """localStorage["guess-tui/games/hard-damaged"] = "{";
    localStorage["guess-tui/settings/theme"] = "[]";"""
BREAK_FILE_CHOOSER = "() => { HTMLInputElement.prototype.click = () => { throw new Error(); }; }"
JSON_ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]
BAD_COPIES = [b"", b"\x89PNG\xff\xfe", b"[" * 5000, *map('{"ñ": '.encode, JSON_ENCODINGS)]
# None of these modules is used by the game.
BOT_WITH_LATE_IMPORTS = f"""import graphlib, tomllib, xml.dom.minidom
assert "€".encode("cp1252") == bytes([128])
{HALVING}"""
# Playwright's names for the keys that it does not just capitalise.
BROWSER_KEYS = {name: f"Arrow{name.title()}" for name in ("left", "right", "up", "down")}


def modules_in(paths):
    names = (path.rpartition(".")[0] for path in paths if path.endswith((".py", ".pyc")))
    return [name.removesuffix("/__init__").replace("/", ".") for name in names]


def original_modules():
    """Every module of the standard library and the bundled libraries, as they were fetched."""
    packages = fetch()
    with ZipFile(packages.npm / "pyodide" / "python_stdlib.zip") as standard:
        paths = standard.namelist()
    paths += [path.relative_to(packages.python).as_posix() for path in packages.python.rglob("*")]
    return modules_in(paths)


def download(site, name):
    [path] = site.glob(f"build-*/{name}.bin")
    return gzip.decompress(path.read_bytes())


def test_each_module_is_in_exactly_one_archive_and_the_deferred_ones_are_listed(site):
    names = ["library.zip", "library-deferred.zip", "textual.zip", "textual-deferred.zip"]
    packed = {
        name: modules_in(ZipFile(io.BytesIO(download(site, name))).namelist()) for name in names
    }
    everything = [module for modules in packed.values() for module in modules]
    assert sorted(everything) == sorted([*original_modules(), "deferred_imports"])
    listed = json.loads(download(site, "deferred.json"))
    for name in ("library-deferred.zip", "textual-deferred.zip"):
        assert set(listed[name]) >= set(packed[name])


@pytest.fixture
def page(browser, address):
    """A page of the site on which the game itself does not start."""
    with hosting.tablet(browser) as profile:
        page = profile.new_page()
        page.route("**/main.js", lambda route: route.abort())
        page.goto(address)
        yield page


def run_python(page, code):
    return page.evaluate("(code) => python.runPython(code)", code)


@pytest.mark.parametrize("defers", [True, False], ids=["as in a game", "as in the lesson"])
def test_every_module_can_be_imported_from_the_first_moment(page, defers):
    page.evaluate(START_PYTHON, defers)
    assert run_python(page, LATE_IMPORTS) == LATE_RESULT
    assert run_python(page, NOT_FOUND.format(names=original_modules())) == ""


def test_a_bad_download_is_tried_again_and_a_good_one_outlasts_the_network(page):
    prefetch = "Promise.all(archives.map((archive) => archive.prefetch()))"
    page.route(DEFERRED, lambda route: route.fulfill(body="Sign in to the school's network"))
    page.evaluate(START_PYTHON, True)
    page.evaluate(prefetch)
    with pytest.raises(Exception, match="did not arrive whole"):
        run_python(page, LATE_IMPORTS)
    with pytest.raises(Exception, match="ModuleNotFoundError"):  # with no need of a download
        run_python(page, "import pygments")

    page.unroute(DEFERRED)
    page.evaluate(prefetch)
    page.route(DEFERRED, lambda route: route.abort())
    assert run_python(page, LATE_IMPORTS) == LATE_RESULT


@pytest.mark.parametrize(("link", "max_bytes"), [("", 8_000_000), ("?plain=1", 6_300_000)])
def test_a_first_visit_downloads_the_rest_only_after_it_has_started(browser, site, link, max_bytes):
    network = hosting.Network()
    with hosting.hosted(site, network=network) as port, hosting.tablet(browser) as profile:
        tab = Tab(profile.new_page())
        tab.page.add_init_script(NOTE_THE_START)
        tab.page.goto(f"http://127.0.0.1:{port}/{link}")
        started_at = tab.started().page.evaluate("startedAt")
        assert kept_builds(tab) == ["older"]
    before = network.bytes_by_path(until=started_at)
    assert before.total() <= max_bytes
    assert [path for path in before if "-deferred" in path or "worker" in path] == []
    in_all = network.bytes_by_path()
    for path in site.glob("build-*/*.bin"):  # each is sent once, and not again for the cache
        assert in_all[f"/{path.relative_to(site).as_posix()}"] == path.stat().st_size


def test_after_one_visit_to_any_page_a_bot_has_the_whole_library_offline(browser, site):
    with hosting.tablet(browser) as profile:
        tab = Tab(profile.new_page())
        with hosting.hosted(site) as port:
            tab.page.goto(f"http://127.0.0.1:{port}/?plain=1")
            kept_builds(tab)
        profile.new_cdp_session(tab.page).send("Network.clearBrowserCache")

        tab.page.goto(f"http://127.0.0.1:{port}/?play=bot&step=2")
        assert "100 of 100" in Desk(tab.started()).run(BOT_WITH_LATE_IMPORTS)
        tab.page.goto(f"http://127.0.0.1:{port}/{CLASS_GAME}&plain=0")
        tab.started().type("50\n")
        tab.sees("50 is too high")


def press(tab, keys):
    """Press keys that are written as in the terminal's tests."""
    for key in keys:
        name = NAMED_KEYS.get(key)
        if name:
            tab.press(BROWSER_KEYS.get(name, name.title()))
        else:
            tab.type(key)


def expose_python(route):
    """Serve python.js with one change: it leaves the game's Python in `window.python`."""
    source = (PAGE / "modules" / "python.js").read_text(encoding="utf-8")
    changed = source.replace("return pyodide;", "return (window.python = pyodide);")
    route.fulfill(body=changed, content_type="text/javascript")


def wait_until_still(tab):
    screens = [None]

    def is_still():
        tab.page.wait_for_timeout(100)
        screens.append(tab.text)
        return screens[-1] == screens[-2]

    tab.until(is_still)
    return screens[-1]


@pytest.mark.timeout(600)
@pytest.mark.parametrize("language", languages.codes())
def test_no_screen_needs_a_deferred_module(profile, visit, language):
    """The `profile` fixture does the checking, here and in every other test that uses it."""
    profile.route("**/python.js", expose_python)
    tab = visit(f"?lang={language}")
    run_python(tab.page, USE_ENGLISH_KEYS)
    seen = set()
    for keys in LONGEST_SCENES:
        press(tab, keys)
        seen.add(wait_until_still(tab))
        press(tab, "¹⎋⎋⎋⎋⎋")
        tab.is_at(0)
    assert tab.page.locator("#loading").is_hidden()  # it comes back after a crash
    assert len(seen) > len(LONGEST_SCENES) / 2


@pytest.mark.parametrize("language", languages.codes())
def test_the_plain_page_needs_no_deferred_module(visit, language):
    """Press its buttons and type good and bad answers at random. `profile` does the checking."""
    page = visit(f"?plain=1&play=nonsense&lang={language}").page
    # Some of the menu's entries open another page. After this status, a browser stays where it is.
    page.route("**/*", lambda route: route.fulfill(status=HTTPStatus.NO_CONTENT))
    dice = random.Random(1)
    seen = set()
    for _ in range(150):
        buttons = page.locator("#buttons button").evaluate_all("(all) => all.map((it) => it.value)")
        seen.add(page.evaluate(ANSWER, dice.choice([*buttons * 3, *TYPED_ANSWERS])))
    assert page.locator("#loading").is_hidden()  # it comes back after a crash
    assert len(seen) > 30


@pytest.mark.timeout(600)
@pytest.mark.parametrize("language", languages.codes())
@pytest.mark.parametrize("is_plain", [False, True], ids=["full screen", "plain page"])
def test_no_error_needs_a_deferred_module(profile, visit, language, is_plain):
    """A bad link, damaged and full storage, bad copies and a crash. `profile` does the checking."""
    load_a_copy = words.in_each_language(lambda: tr("Load a copy"))[language]
    profile.add_init_script(DAMAGE_STORAGE)
    page_parts = f"plain={is_plain:d}&lang={language}"
    visit(f"?play=daily&date=%FF%00ñ&{page_parts}").page.close()
    tab = visit(f"{CLASS_GAME}&{page_parts}")
    tab.page.evaluate(FILL_STORAGE)
    if is_plain:
        tab.page.evaluate(ANSWER, "50")
    else:
        tab.type("50\n")
        wait_until_still(tab)
    tab.page.close()

    tab = visit(f"?play=stats&{page_parts}")

    def choose_load_a_copy():
        if is_plain:
            tab.page.get_by_role("button", name=load_a_copy).press("Enter")
        else:
            tab.tap(load_a_copy)

    for number, content in enumerate(BAD_COPIES):
        name = f"bad{number}.json"
        with tab.page.expect_file_chooser() as chooser:
            choose_load_a_copy()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        if is_plain:
            tab.page.get_by_role("log").filter(has_text=name).wait_for()
        else:
            tab.sees(name)

    tab.page.evaluate(BREAK_FILE_CHOOSER)
    choose_load_a_copy()
    crash = words.in_each_language(words.table)[language]["crash"]
    tab.page.get_by_role("status").filter(has_text=crash).wait_for()
