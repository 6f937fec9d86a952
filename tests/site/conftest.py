"""Fixtures that build the site, host it and open it in a browser."""

import os
import shutil

import pytest
from filelock import FileLock

from app.site.build import SITE, build
from app.site.packages import PROJECT
from tests.site import hosting
from tests.site.tab import Tab

BUILD_LOCK = PROJECT / "build" / "site.lock"


@pytest.hookimpl(tryfirst=True)  # before -m chooses tests by their marks
def pytest_collection_modifyitems(items):
    """Mark each test that needs the site as slow, and skip it where it cannot run."""
    lacking = hosting.missing()
    for item in items:
        if "site" not in item.fixturenames:
            continue
        item.add_marker(pytest.mark.slow)
        if lacking and not os.environ.get("CI"):
            item.add_marker(pytest.mark.skip(f"The site's tests need {lacking}."))


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The built site: one copy for this run of pytest, which its workers share."""
    assert not hosting.missing()
    run_folder = tmp_path_factory.getbasetemp()
    if worker_id != "master":
        run_folder = run_folder.parent  # each worker has a folder inside the run's
    copy = run_folder / "built-site"
    with FileLock(BUILD_LOCK):  # every build writes to site/, even that of another run
        if not copy.exists():
            build()
            shutil.copytree(SITE, copy)
    return copy


@pytest.fixture(scope="session")
def address(site, tmp_path_factory):
    """The site on plain http, some way down a host's paths."""
    root = tmp_path_factory.mktemp("host")
    (root / "year 4").mkdir()
    shutil.copytree(site, root / "year 4" / "games")
    with hosting.hosted(root) as port:
        yield f"http://{hosting.PLAIN_HTTP}:{port}/year%204/games/"


# Not for the whole session: Playwright keeps an event loop running, which async tests cannot share.
@pytest.fixture(scope="module")
def browser(site):
    with hosting.chromium() as browser:
        yield browser


@pytest.fixture
def profile(browser, address):
    """A browser profile on a tablet.

    Whatever it does, it must ask nothing of another place, and import no deferred module. Such an
    import works, but it can make the player wait for a download.
    """
    asked = []
    logged = []
    with hosting.tablet(browser) as profile:
        profile.on("request", lambda request: asked.append(request.url))
        profile.on("console", lambda message: logged.append(message.text))
        yield profile
    assert [text for text in logged if hosting.DEFERRED_IMPORT in text] == []
    own = (address, address.replace(hosting.PLAIN_HTTP, "127.0.0.1"), "blob:", "data:", "file:")
    assert [url for url in asked if not url.replace("//year", "/year").startswith(own)] == []


@pytest.fixture
def visit(profile, address):
    """Open the site in a new tab, and wait for the game."""

    def visit(link="", at=address):
        tab = Tab(profile.new_page())
        tab.page.goto(at + link)
        return tab.started()

    return visit
