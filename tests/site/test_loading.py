"""The loading screen: progress, early keys, and each way in which starting can fail."""

import gzip
from contextlib import contextmanager

import pytest

from app.site.packages import PROJECT
from tests.site import hosting
from tests.site.tab import CLASS_GAME, Tab

PROGRAM = "**/pyodide.asm.wasm.bin"
NEEDED = ("'unsafe-inline'", "'wasm-unsafe-eval'", "blob:")
POLICY = f"default-src 'self' {' '.join(NEEDED)}"


@pytest.fixture
def page(profile):
    return profile.new_page()


def says(page, words):
    page.get_by_role("status").filter(has_text=words).wait_for()
    return page.get_by_role("button", name="Try again").is_visible()


def test_progress_is_shown_and_early_keys_are_kept(page, address):
    held = []
    page.route("**/main.js", lambda route: held.append(route))
    page.route(PROGRAM, lambda route: held.append(route))
    page.goto(address + CLASS_GAME, wait_until="commit")
    assert not says(page, "Loading the game")
    page.keyboard.type("19")  # before any of the page's scripts has come
    page.keyboard.press("Backspace")
    page.keyboard.press("Control+b")
    while not held:
        page.wait_for_timeout(30)
    held.pop().continue_()

    page.wait_for_function("document.querySelector('progress').value > 0.5")
    assert page.evaluate("document.querySelector('progress').value") < 1
    page.keyboard.type("2\n3")
    held.pop().continue_()
    tab = Tab(page).started()
    tab.type("4\n")
    tab.sees("12 is too", "34 is too", "Lives 3/5")


def test_a_failed_download_can_be_tried_again(page, address):
    page.route(PROGRAM, lambda route: route.abort())
    page.goto(address)
    assert says(page, "could not be downloaded")
    page.unroute(PROGRAM)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    Tab(page).started().sees("Guess my number")


@pytest.mark.parametrize(
    ("file", "answer"),
    [
        ("main.js", {"status": 404}),
        ("fit.js", {"status": 503}),
        ("library.zip.bin", {"status": 404}),
        ("game.zip.bin", {"body": "<h1>Sign in to the school's network</h1>"}),
        ("regular.ttf.bin", {"body": gzip.compress(bytes(9000))[:-9]}),
    ],
    ids=["first script", "later script", "missing", "replaced", "cut short"],
)
def test_any_bad_download_is_reported(page, address, file, answer):
    page.route(f"**/{file}", lambda route: route.fulfill(**answer))
    page.goto(address)
    assert says(page, "could not be downloaded")


def test_a_stalled_download_offers_another_try(page, address):
    page.clock.install()
    page.route("**/main.js", lambda route: None)
    page.goto(address, wait_until="domcontentloaded")
    page.clock.fast_forward("01:00")
    assert says(page, "taking a long time")


@pytest.mark.parametrize(
    "ageing",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "delete window.OffscreenCanvas",
        "WebAssembly.validate = () => false",
    ],
)
def test_a_browser_that_lacks_something_is_too_old(page, address, ageing):
    page.add_init_script(ageing)
    page.goto(address)
    assert says(page, "too old")


def test_a_browser_that_cannot_read_the_scripts_is_too_old(page, address):
    page.route("**/fit.js", lambda route: route.fulfill(body="?.", content_type="text/javascript"))
    page.goto(address)
    assert says(page, "too old")


def test_without_javascript_the_page_says_so(browser, address):
    with browser.new_context(java_script_enabled=False) as profile:
        page = profile.new_page()
        page.goto(address)
        assert "needs JavaScript" in page.inner_text("body")
        assert "Loading" not in page.inner_text("body")


def test_opened_as_a_file_the_page_asks_for_a_server(page, site):
    page.goto((site / "index.html").as_uri())
    assert says(page, "make serve")


@pytest.fixture
def under_policy(browser, site):
    @contextmanager
    def under_policy(policy):
        with hosting.hosted(site, policy) as port, hosting.tablet(browser) as profile:
            page = profile.new_page()
            page.goto(f"http://127.0.0.1:{port}/")
            yield page

    return under_policy


@pytest.mark.parametrize("lacking", [*((each,) for each in NEEDED), NEEDED], ids=" ".join)
def test_under_too_strict_a_policy_the_page_names_the_one_that_it_needs(under_policy, lacking):
    with under_policy(" ".join(word for word in POLICY.split() if word not in lacking)) as page:
        says(page, POLICY)
        assert "Loading" not in page.inner_text("body")


def test_it_plays_and_is_kept_under_the_policy_in_the_docs(under_policy):
    assert f"Content-Security-Policy: {POLICY}\n" in (PROJECT / "docs/site.md").read_text("utf-8")
    with under_policy(POLICY) as page:
        tab = Tab(page).started()
        tab.type("m\n")
        tab.sees("Card 1 of 5")
        tab.until(lambda: page.evaluate("async () => !!(await caches.match('index.html'))"))
