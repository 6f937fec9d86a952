"""The service worker, on 127.0.0.1, which browsers trust as they do https."""

import os
import shutil

import pytest

from app.site import build
from tests.site import hosting
from tests.site.tab import CLASS_GAME, Tab

KEPT_PAGES = """async () => Promise.all((await caches.keys()).map(async (name) => {
    const page = await caches.match(name.split(" ")[1] + "index.html", {cacheName: name});
    return page?.text();
}))"""
HAS_SETTLED = """async () => {
    const {active, installing, waiting} = await navigator.serviceWorker.ready;
    return active.state === "activated" && !installing && !waiting;
}"""
TRY_TO_UPDATE = """async () => {
    const {installing} = await (await navigator.serviceWorker.ready).update();
    while (installing && !["redundant", "installed", "activated"].includes(installing.state)) {
        await new Promise((resolve) => (installing.onstatechange = resolve));
    }
}"""
IS_REGISTERED = "navigator.serviceWorker.getRegistration().then(Boolean)"
NEWER = "build-newer"


@pytest.fixture
def tab(browser):
    with hosting.tablet(browser) as profile:
        yield Tab(profile.new_page())


def kept_builds(tab):
    while not tab.page.evaluate(HAS_SETTLED):
        tab.page.wait_for_timeout(30)
    pages = filter(None, tab.page.evaluate(KEPT_PAGES))
    return sorted("newer" if NEWER in page else "older" for page in pages)


def is_of_the_newer_build(tab):
    return NEWER in tab.page.content()


def publish_a_newer_build(folder):
    [older] = folder.glob("build-*")
    older.rename(folder / NEWER)
    (folder / "index.html").write_bytes(build.index_page(NEWER))
    paths = (path for path in folder.rglob("*.*") if path.name != "worker.js")
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    (folder / "worker.js").write_bytes(build.service_worker(NEWER, files))


def test_after_one_visit_it_plays_with_the_server_stopped_and_can_be_installed(tab, site):
    tab.page.add_init_script("navigator.storage.persist = () => (window.askedToKeep = true)")
    with hosting.hosted(site) as port:
        tab.page.goto(f"http://127.0.0.1:{port}/")
        assert kept_builds(tab) == ["older"]
        assert tab.page.evaluate("askedToKeep")
    browser = tab.page.context.new_cdp_session(tab.page)
    browser.send("Network.clearBrowserCache")

    tab.page.goto(f"http://127.0.0.1:{port}/index.html{CLASS_GAME}")
    tab.started().type("50\n30\n")
    tab.sees("50 is too high", "You won")
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    manifest = browser.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "guess-tui")
    tab.page.goto(f"http://127.0.0.1:{port}/licences.txt")
    assert "Pyodide" in tab.page.content()


@pytest.mark.parametrize("page", ["The next project", "404"])
def test_the_address_is_given_back_once_the_site_is_gone(tab, site, tmp_path, page):
    shutil.copytree(site, tmp_path / "www")
    with hosting.hosted(tmp_path) as port:
        address = f"http://127.0.0.1:{port}/www/"
        tab.page.goto(address)
        kept_builds(tab)
        shutil.rmtree(tmp_path / "www")
        if page != "404":
            (tmp_path / "www").mkdir()
            (tmp_path / "www" / "index.html").write_text(page)
        tab.page.goto(address + CLASS_GAME)
        assert page in tab.page.inner_text("body")
        assert tab.page.evaluate("caches.keys()") == []
        tab.until(lambda: not tab.page.evaluate(IS_REGISTERED))
        assert not tab.page.reload().from_service_worker


def test_a_host_in_trouble_changes_nothing_and_only_get_is_answered(tab, site, monkeypatch):
    with hosting.hosted(site) as port:
        tab.page.goto(f"http://127.0.0.1:{port}/")
        kept_builds(tab)
        assert tab.page.reload().from_service_worker
        assert tab.page.evaluate("fetch('.', {method: 'POST'}).then(({status}) => status)") == 501
        monkeypatch.setattr(hosting.PlainHost, "do_GET", lambda host: host.send_error(503))
        assert tab.page.reload().ok
        assert kept_builds(tab) == ["older"]


def test_a_new_build_is_taken_whole_at_a_later_visit_and_spares_other_copies(tab, site, tmp_path):
    shutil.copytree(site, tmp_path / "www")
    shutil.copytree(site, tmp_path / "www" / "other")
    with hosting.hosted(tmp_path / "www") as port:
        address = f"http://127.0.0.1:{port}/"
        for path in ("other/", CLASS_GAME):
            tab.page.goto(address + path)
            kept_builds(tab)
        tab.started().type("50\n")

        shutil.move(tmp_path / "www" / "other", tmp_path)
        publish_a_newer_build(tmp_path / "www")
        last = tmp_path / "www" / NEWER / "game.zip.bin"
        content = last.read_bytes()
        last.write_bytes(content[:1000])  # still on its way to the host
        os.utime(last, (0, 0))  # or within one second, the host would call the whole file unchanged
        tab.page.evaluate(TRY_TO_UPDATE)
        assert kept_builds(tab) == ["older", "older"]

        last.write_bytes(content)
        later = Tab(tab.page.context.new_page())
        later.page.goto(address)
        assert not is_of_the_newer_build(later)
        tab.until(lambda: kept_builds(later) == ["newer", "older"])
        later.page.close()
        tab.type("25\n")
        tab.sees("50 is too high", "25 is too low")
        assert not is_of_the_newer_build(tab)

    tab.page.goto(address + "?play=resume")
    tab.started().sees("25 is too low")
    assert is_of_the_newer_build(tab)
    tab.page.goto(address + "other/")
    tab.page.get_by_role("status").filter(has_text="Starting the game").wait_for()
    assert not is_of_the_newer_build(tab)
