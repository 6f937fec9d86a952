"""Fetches the npm and Python packages that the site bundles, and runs the build's programs.

versions.toml lists the packages. Each set of versions is fetched once, and cached under build/.
"""

import hashlib
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

TOOLS = Path(__file__).resolve().parent  # this folder
PROJECT = TOOLS.parents[1]
PAGE = PROJECT / "assets" / "site"  # the site's HTML, CSS and JavaScript sources
VERSIONS = tomllib.loads((TOOLS / "versions.toml").read_text(encoding="utf-8"))
SAME_AS_PROJECT = "project"  # in versions.toml, stands for the version that pyproject.toml pins
HASH_DIGITS = 12  # how much of a hash goes into a folder's name
NPM_INSTALL = ("install", "--no-save", "--no-package-lock", "--ignore-scripts", "--no-audit")
PIP_INSTALL = ("install", "--no-deps", "--no-compile", "--only-binary", ":all:")


class BuildError(Exception):
    """The site cannot be built. The message says what is missing, or which step failed."""


@dataclass(frozen=True)
class Packages:
    """The two folders that hold the fetched packages."""

    npm: Path
    python: Path


def fetch() -> Packages:
    """Return the folders of the packages, downloading them first unless they are cached."""
    npm_pins = _npm_pins()
    pip_pins = _pip_pins()
    pins_hash = hashlib.sha256(repr([npm_pins, pip_pins]).encode()).hexdigest()
    folder = PROJECT / "build" / f"site-packages-{pins_hash[:HASH_DIGITS]}"
    packages = Packages(npm=folder / "node_modules", python=folder / "python")
    complete_marker = folder / "complete"  # written last, so an interrupted fetch starts again
    if complete_marker.exists():
        return packages

    print("Fetching the packages that the site bundles...", flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    run_command(
        [find_program("npm"), *NPM_INSTALL, "--prefix", folder, *npm_pins],
        failure="npm could not fetch its packages",
    )
    run_command(
        [sys.executable, "-m", "pip", *PIP_INSTALL, "--target", packages.python, *pip_pins],
        failure="pip could not fetch its packages",
    )
    complete_marker.touch()
    return packages


def find_program(name: str) -> str:
    """Return the path of `node` or `npm`, or raise BuildError if it is not installed."""
    path = shutil.which(name)
    if path is None:
        raise BuildError(
            f"Building the site needs {name}, which is not installed. It comes with Node.js."
        )
    return path


def run_command(command: list[str | Path], failure: str) -> None:
    """Run a command silently. If it fails, raise BuildError with its output and `failure`."""
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        output = result.stdout + result.stderr
        raise BuildError(f"{output}\nThe site was not built: {failure}.".strip())


def _npm_pins() -> list[str]:
    """Return each npm package as `name@version`."""
    versions = VERSIONS["npm"] | VERSIONS["npm-tools"]
    return [f"{name}@{version}" for name, version in versions.items()]


def _pip_pins() -> list[str]:
    """Return each Python package as `name==version`."""
    pyproject = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    dependencies = pyproject["project"]["dependencies"]
    project_versions = dict(pin.split("==") for pin in dependencies if "==" in pin)
    return [
        f"{name}=={project_versions[name] if version == SAME_AS_PROJECT else version}"
        for name, version in VERSIONS["python"].items()
    ]
