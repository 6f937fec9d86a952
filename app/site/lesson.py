"""Builds the files of the programming lesson: its words, its code editor and its web worker."""

import json
import shutil
import tempfile
from pathlib import Path

from guess_tui.browser.lesson import page, work_file
from guess_tui.browser.lesson.words import fixed_words

from .packages import PAGE, Packages, find_program, run_command
from .words import in_each_language

ESBUILD_OPTIONS = ("--bundle", "--minify", "--format=esm")


def downloads(packages: Packages) -> dict[str, bytes]:
    """Return the files that only the lesson's page downloads, by name."""
    return {"lesson.json": words_and_settings()} | bundle_scripts(packages)


def words_and_settings() -> bytes:
    """Return all that the page needs before Python arrives, as JSON, by language code."""
    # "patience" is the seconds for which the page waits on a silent worker before it ends it.
    settings = {"file": page.BOT_FILE, "mostBytes": work_file.MAX_BYTES, "patience": page.PATIENCE}
    return json.dumps(in_each_language(lambda: fixed_words() | settings)).encode()


def bundle_scripts(packages: Packages) -> dict[str, bytes]:
    """Join each script in assets/site/bundled/ with all that it imports. Return them by name."""
    esbuild = packages.npm / "esbuild" / "bin" / "esbuild"
    # The sources are copied beside node_modules, so that esbuild finds the packages they import.
    with tempfile.TemporaryDirectory(dir=packages.npm.parent) as temporary:
        sources = Path(temporary, "sources")
        output = Path(temporary, "output")
        shutil.copytree(PAGE, sources)
        scripts = sources.glob("bundled/*.js")
        run_command(
            [find_program("node"), esbuild, *scripts, *ESBUILD_OPTIONS, f"--outdir={output}"],
            failure="esbuild could not bundle the lesson",
        )
        return {path.name: path.read_bytes() for path in sorted(output.iterdir())}
