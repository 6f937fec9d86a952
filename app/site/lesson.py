"""What the lesson's page downloads, besides Python: its editor and its worker, each as one file."""

import shutil
import tempfile
from pathlib import Path

from .packages import PAGE, Packages, program, run


def downloads(packages: Packages) -> dict[str, bytes]:
    # Beside node_modules, so that esbuild finds what they import.
    with tempfile.TemporaryDirectory(dir=packages.npm.parent) as temporary:
        page, made = Path(temporary, "page"), Path(temporary, "made")
        shutil.copytree(PAGE, page)
        esbuild = program("node"), packages.npm / "esbuild" / "bin" / "esbuild"
        options = "--bundle", "--minify", "--format=esm", f"--outdir={made}"
        run("esbuild could not bundle the lesson", *esbuild, *page.glob("bundled/*.js"), *options)
        return {path.name: path.read_bytes() for path in sorted(made.iterdir())}
