import subprocess
import sys

from tests.recipe.project import PROJECT, with_the_manuals_teaser
from tests.site import hosting
from tests.site.tab import Tab


def test_a_new_teaser_is_on_the_site_unasked(browser, tmp_path):
    copy = with_the_manuals_teaser(tmp_path / "copy")
    (copy / "build").symlink_to(PROJECT / "build")  # the packages that are already fetched
    subprocess.run([sys.executable, "-m", "app.site.build"], cwd=copy, check=True)
    with hosting.hosted(copy / "site") as port, hosting.tablet(browser) as profile:
        tab = Tab(profile.new_page())
        tab.page.goto(f"http://127.0.0.1:{port}/?play=teaser&name=uneven&level=2")
        tab.started().type("?\n")
        tab.sees("Uneven", "Lives 4/4", "Hint: try")
