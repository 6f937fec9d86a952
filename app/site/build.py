"""`make site`: builds the static site into site/.

The code goes into the "build folder", which is named after a hash of its contents, such as
build-7f0c01f2208d. A browser can then cache that folder for ever, and never mix two builds. Beside
it go index.html, the service worker that keeps the site for offline use, and a few other pages.

The site runs the game's Python in the browser with Pyodide, which is CPython built as WebAssembly.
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
from .packages import (
    HASH_DIGITS,
    PAGE,
    PROJECT,
    TOOLS,
    BuildError,
    Packages,
    fetch,
    find_program,
    run_command,
)

Files = dict[str, bytes]  # each file's content, by its name or relative path

SITE = PROJECT / "site"
# Files that are taken unchanged from npm: the name on the site, and the path in node_modules.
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
# These are shown when no script can run to choose a language, so they appear in every language.
SENTENCES_WITHOUT_SCRIPT = ("no_script", "policy")
EXIT_INTERRUPTED = 130  # the shell's status for Ctrl-C


def build() -> None:
    """Build the whole site, and write it to site/."""
    find_program("npm")  # fail at once without it, even if the packages are cached
    packages = fetch()
    print("Building the site...", flush=True)
    code = javascript_modules() | compress(downloads(packages))
    build_folder = fingerprint(code)

    site = {f"{build_folder}/{name}": content for name, content in code.items()}
    for name in ("manifest.json", "icon.png"):
        site[name] = (PAGE / name).read_bytes()
    site["licences.txt"] = licences.gather(packages).encode()
    site["index.html"] = index_page(build_folder)
    site |= teachers.pages()
    site["worker.js"] = service_worker(build_folder, site)  # last, since it lists the others
    write_site(site)


def downloads(packages: Packages) -> Files:
    """Return the large files, which the page's own script downloads behind a progress bar."""
    files = {name: (packages.npm / path).read_bytes() for name, path in FROM_NPM.items()}
    files |= python_archives(packages)
    files["lock.json"] = empty_lock_file(packages)
    files |= lesson.downloads(packages)
    return files


def python_archives(packages: Packages) -> Files:
    """Run pack.py in Pyodide on a copy of the game and its libraries, and return its output."""
    # Python needs neither the page's own sources (assets/site/) nor uncompiled translations.
    unwanted = shutil.ignore_patterns("__pycache__", ".*", PAGE.name, "*.po", "*.md")
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        game = work / "game" / "guess_tui"
        shutil.copytree(packages.python, work / "libraries")
        # Rich's own traceback module needs Pygments, which the site does not bundle.
        shutil.copy(TOOLS / "rich_traceback.py", work / "libraries" / "rich" / "traceback.py")
        shutil.copytree(PROJECT / "app" / "guess_tui", game, ignore=unwanted)
        for folder in ("assets", "magic_lists"):
            shutil.copytree(PROJECT / folder, game / folder, ignore=unwanted)
        shutil.copy(TOOLS / "deferred_imports.py", work)
        run_command(
            [find_program("node"), TOOLS / "pack.mjs", packages.npm / "pyodide", work],
            failure="Pyodide could not compile the game",
        )
        results = [*sorted(work.glob("*.zip")), work / "deferred.json"]
        return {path.name: path.read_bytes() for path in results}


def empty_lock_file(packages: Packages) -> bytes:
    """Return Pyodide's list of installable packages, emptied so that it never requests one."""
    lock = json.loads((packages.npm / "pyodide" / "pyodide-lock.json").read_bytes())
    return json.dumps(lock | {"packages": {}}).encode()


def javascript_modules() -> Files:
    return {path.name: path.read_bytes() for path in sorted((PAGE / "modules").glob("*.js"))}


def compress(files: Files) -> Files:
    """Gzip each file as NAME.bin, and add sizes.js, which lists their sizes for the progress bar.

    A host cannot be relied on to compress them. They do not end in .gz, since some hosts would
    then tell the browser to decompress them, and the page does that itself.
    """
    gzipped = {name: gzip.compress(content, mtime=0) for name, content in files.items()}
    sizes = json.dumps({name: len(content) for name, content in gzipped.items()}, indent=2)
    result = {f"{name}.bin": content for name, content in gzipped.items()}
    result["sizes.js"] = f"export const SIZES = {sizes};\n".encode()
    return result


def fingerprint(files: Files) -> str:
    """Return a name, such as build-7f0c01f2208d, that changes whenever any of the files does."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + content)
    return f"build-{digest.hexdigest()[:HASH_DIGITS]}"


def index_page(build_folder: str) -> bytes:
    """Fill in the template of index.html.

    The styles, the loading screen and its sentences are inline, so that the page can report a
    failure even if no other file arrives.
    """
    sentences_by_language = words.in_each_language(words.table)
    values = {name: html.escape(sentence) for name, sentence in words.table().items()}
    for name in SENTENCES_WITHOUT_SCRIPT:
        values[name] = "<br>".join(
            f'<span lang="{language}">{html.escape(sentences[name])}</span>'
            for language, sentences in sentences_by_language.items()
        )
    addresses = {language: f"?lang={language}" for language in sentences_by_language}
    values["languages"] = words.links_to_languages(addresses)
    values["words"] = json.dumps(sentences_by_language)
    values["build"] = build_folder
    values["script"] = read_source("loading.js")
    values["style"] = joined_stylesheets()
    return Template(read_source("index.html")).substitute(values).encode()


def joined_stylesheets() -> str:
    """Return all the CSS. The shared page.css comes first, so that the others can override it."""
    others = sorted(path.name for path in PAGE.glob("*.css") if path.name != "page.css")
    return "\n".join(read_source(name) for name in ["page.css", *others])


def service_worker(build_folder: str, site: Files) -> bytes:
    """Fill in the template of worker.js with the list of files that it must cache.

    The result changes whenever any file does, which is how a browser learns of a new build.
    """
    # Only the build folder gets checksums: some hosts alter the pages and images outside it.
    checksums = {
        path: integrity_hash(content) if path.startswith(build_folder) else ""
        for path, content in site.items()
    }
    script = Template(read_source("worker.js")).substitute(
        build=build_folder,
        edition=fingerprint(site),
        checksums=json.dumps(checksums, indent=2),
    )
    return script.encode()


def integrity_hash(content: bytes) -> str:
    """Return a checksum in the Subresource Integrity format, which a browser's fetch verifies."""
    digest = hashlib.sha256(content).digest()
    return f"sha256-{base64.b64encode(digest).decode()}"


def read_source(name: str) -> str:
    """Return the text of a file in assets/site/."""
    return (PAGE / name).read_text(encoding="utf-8")


def write_site(files: Files) -> None:
    """Write the files to site/, and delete the build folders of earlier builds."""
    for old_build in SITE.glob("build-*"):
        shutil.rmtree(old_build)
    for name, content in files.items():
        path = SITE / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    megabytes = sum(len(content) for content in files.values()) / 1e6
    print(f"Wrote {SITE} ({megabytes:.1f} MB)")


if __name__ == "__main__":
    try:
        build()
    except BuildError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"The site was not built: {error}")
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
