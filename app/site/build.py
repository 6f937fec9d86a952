"""Builds site/: the page with its service worker, and one folder that is named after its contents.

A browser can then cache that folder for ever, and still never mix two builds.
"""

import base64
import gzip
import hashlib
import html
import json
import shutil
import sys
import tempfile
from pathlib import Path
from string import Template

from . import lesson, licences, teachers, words
from .packages import HERE, PAGE, PROJECT, BuildError, Packages, fetch, program, run

SITE = PROJECT / "site"
FROM_NPM = {
    "pyodide.js": "pyodide/pyodide.mjs",
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "xterm.js": "@xterm/xterm/lib/xterm.mjs",
    "xterm.css": "@xterm/xterm/css/xterm.css",
    "webgl.js": "@xterm/addon-webgl/lib/addon-webgl.mjs",
    "regular.ttf": "dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf",
    "bold.ttf": "dejavu-fonts-ttf/ttf/DejaVuSansMono-Bold.ttf",
}


def build() -> None:
    program("npm")
    packages = fetch()
    print("Building the site...", flush=True)
    bundled = {name: (packages.npm / path).read_bytes() for name, path in FROM_NPM.items()}
    bundled |= python_code(packages) | lock_file(packages) | lesson.downloads(packages)
    files = scripts() | as_downloads(bundled)
    folder = fingerprint(files)
    site = {f"{folder}/{name}": content for name, content in files.items()}
    site |= {name: (PAGE / name).read_bytes() for name in ("manifest.json", "icon.png")}
    site |= {"licences.txt": licences.gather(packages).encode(), "index.html": index(folder)}
    site |= teachers.pages()
    write(site | {"worker.js": worker(folder, site)})


def python_code(packages: Packages) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        game = work / "game" / "guess_tui"
        unwanted = shutil.ignore_patterns("__pycache__", ".*", PAGE.name, "*.po", "*.md")
        shutil.copytree(packages.python, work / "libraries")
        shutil.copytree(PROJECT / "app" / "guess_tui", game, ignore=unwanted)
        for folder in ("assets", "magic_lists"):
            shutil.copytree(PROJECT / folder, game / folder, ignore=unwanted)
        command = (program("node"), HERE / "pack.mjs", packages.npm / "pyodide", work)
        run("Pyodide could not compile the game", *command)
        return {archive.name: archive.read_bytes() for archive in sorted(work.glob("*.zip"))}


def lock_file(packages: Packages) -> dict[str, bytes]:
    """Pyodide's list of further packages, emptied so that it can never ask for one."""
    lock = json.loads((packages.npm / "pyodide" / "pyodide-lock.json").read_bytes())
    return {"lock.json": json.dumps(lock | {"packages": {}}).encode()}


def scripts() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted((PAGE / "modules").glob("*.js"))}


def as_downloads(files: dict[str, bytes]) -> dict[str, bytes]:
    """Compressed here and not by the host, which may not do it, or know a file's type.

    They do not end in .gz, since some hosts would have the browser unpack those on the way.
    """
    packed = {name: gzip.compress(content, mtime=0) for name, content in files.items()}
    sizes = json.dumps({name: len(content) for name, content in packed.items()}, indent=2)
    listing = {"sizes.js": f"export const SIZES = {sizes};\n".encode()}
    return {f"{name}.bin": content for name, content in packed.items()} | listing


def fingerprint(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + content)
    return f"build-{digest.hexdigest()[:12]}"


def index(folder: str) -> bytes:
    """The style and the loading screen are inside it, so that it can report any failure."""
    own_styles = sorted(set(PAGE.glob("*.css")) - {PAGE / "page.css"})
    paths = [PAGE / "index.html", PAGE / "loading.js", PAGE / "page.css", *own_styles]
    page, loading, *styles = (path.read_text(encoding="utf-8") for path in paths)
    tables = words.in_each_language(words.table)
    places = {name: html.escape(text) for name, text in words.table().items()}
    for name in ("no_script", "policy"):  # no script can choose between these
        spans = (f'<span lang="{at}">{html.escape(it[name])}</span>' for at, it in tables.items())
        places[name] = "<br>".join(spans)
    places["languages"] = words.links_to_languages({code: f"?lang={code}" for code in tables})
    places |= {"build": folder, "script": loading, "style": "\n".join(styles)}
    return Template(page).substitute(places, words=json.dumps(tables)).encode()


def worker(folder: str, site: dict[str, bytes]) -> bytes:
    """It changes whenever any file does, which is how a browser learns of a new build."""
    checksums = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for name, content in site.items()
        if name.startswith(folder)  # the rest are for people, and some hosts touch those up
    }
    script = Template((PAGE / "worker.js").read_text(encoding="utf-8"))
    files = json.dumps(dict.fromkeys(site, "") | checksums, indent=2)
    return script.substitute(build=folder, edition=fingerprint(site), checksums=files).encode()


def write(files: dict[str, bytes]) -> None:
    for older in SITE.glob("build-*"):
        shutil.rmtree(older)
    for name, content in files.items():
        (SITE / name).parent.mkdir(parents=True, exist_ok=True)
        (SITE / name).write_bytes(content)
    print(f"Wrote {SITE} ({sum(map(len, files.values())) / 1e6:.1f} MB)")


if __name__ == "__main__":
    try:
        build()
    except BuildError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"The site was not built: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
