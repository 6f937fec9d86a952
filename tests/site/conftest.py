import os
import shutil

import pytest

from app.site.build import SITE, build
from tests.site import hosting
from tests.site.tab import Tab


def pytest_collection_modifyitems(items):
    if (lacking := hosting.missing()) and not os.environ.get("CI"):
        for item in items:
            if "site" in item.fixturenames:
                item.add_marker(pytest.mark.skip(f"The site's tests need {lacking}."))


@pytest.fixture(scope="session")
def site():
    assert not hosting.missing()
    build()
    return SITE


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
    """A browser profile on a tablet. Whatever it does, it must ask nothing of another place."""
    asked = []
    with hosting.tablet(browser) as profile:
        profile.on("request", lambda request: asked.append(request.url))
        yield profile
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
