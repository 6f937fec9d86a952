"""The build, and the server that `make serve` starts."""

import re
import subprocess
import sys
import tomllib
from contextlib import closing
from http.client import HTTPConnection

import pytest

from app.site.build import fingerprint
from app.site.packages import PROJECT, VERSIONS


def command(tool, *words):
    return [sys.executable, "-m", f"app.site.{tool}", *words]


def run(*words, **options):
    return subprocess.run(command(*words), cwd=PROJECT, capture_output=True, text=True, **options)


def test_without_npm_the_build_says_so(tmp_path):
    done = run("build", env={"PATH": str(tmp_path)})
    assert done.returncode == 1
    assert done.stderr.startswith("Building the site needs npm")


def test_the_game_is_in_a_folder_named_after_its_contents(site):
    [folder] = site.glob("build-*")
    beside = {"index.html", "licences.txt", "worker.js", "manifest.json", "icon.png"}
    assert {path.name for path in site.iterdir()} >= {folder.name, *beside}
    assert f'"{folder.name}"' in (site / "index.html").read_text(encoding="utf-8")

    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert fingerprint(files) == folder.name
    for name in ("game.zip.bin", "fit.js"):
        assert fingerprint(files | {name: files[name] + b" "}) != folder.name


def test_the_wheel_has_every_package_and_none_of_the_sites_sources():
    settings = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = (path.parent for path in (PROJECT / "app/guess_tui").rglob("__init__.py"))
    code = {".".join(folder.relative_to(PROJECT / "app").parts) for folder in folders}
    setuptools = settings["tool"]["setuptools"]
    assert set(setuptools["packages"]) == code | set(setuptools["package-dir"])


def test_the_site_is_at_most_ten_and_a_half_megabytes(site):
    assert sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) <= 10_500_000


def test_everything_bundled_has_its_licence(site):
    text = (site / "licences.txt").read_text(encoding="utf-8")
    bundled = {*VERSIONS["npm"], *VERSIONS["python"]}
    assert set(re.findall(r"^={80}\n(\S+) [\d.]+$", text, re.MULTILINE)) == bundled
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "Bitstream"):
        assert words in text
    assert "hiwire" in text
    assert not re.search("<(year|owner|copyright holder)", text, re.IGNORECASE)


@pytest.fixture
def port(site):
    serve = command("serve", "127.0.0.1", "0")
    with subprocess.Popen(serve, cwd=PROJECT, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield int(
                re.fullmatch(r"Play at http://127.0.0.1:(\d+)/\n", server.stdout.readline())[1]
            )
        finally:
            server.terminate()


def get(port, path):
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.getheader("Cache-Control")


def test_the_server_lets_a_build_be_cached_but_not_the_page(site, port):
    [folder] = site.glob("build-*")
    assert get(port, "/?play=guess") == (200, "no-cache")
    assert get(port, f"/{folder.name}/main.js") == (200, "max-age=31536000, immutable")
    assert get(port, "/build-older/main.js") == (404, "no-cache")


def test_the_server_serves_the_site_alone(site, port):
    [folder] = site.glob("build-*")
    for path in ("/Makefile", "/../Makefile", "/%2e%2e/Makefile", f"/{folder.name}/"):
        assert get(port, path)[0] == 404


def test_a_busy_or_impossible_port_is_named(port):
    for bad in (str(port), "70000"):
        done = run("serve", "127.0.0.1", bad)
        assert done.returncode == 1
        assert done.stderr.startswith(f"Cannot serve on 127.0.0.1, port {bad}: ")
