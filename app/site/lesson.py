"""Bundles the scripts of the programming lesson: its code editor and its web worker."""

import shutil
import tempfile
from pathlib import Path

from .packages import PAGE, Packages, find_program, run_command

ESBUILD_OPTIONS = ("--bundle", "--minify", "--format=esm")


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
