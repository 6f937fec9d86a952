"""Fetches the packages in versions.toml, once for each set of versions."""

import hashlib
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
PAGE = PROJECT / "assets" / "site"
VERSIONS = tomllib.loads((HERE / "versions.toml").read_text(encoding="utf-8"))
NPM_INSTALL = ("install", "--no-save", "--no-package-lock", "--ignore-scripts", "--no-audit")
PIP_INSTALL = ("install", "--no-deps", "--no-compile", "--only-binary", ":all:")


class BuildError(Exception):
    """The message says what is missing, or which step failed."""


@dataclass(frozen=True)
class Packages:
    npm: Path
    python: Path


def fetch() -> Packages:
    from_npm, from_pip = _pinned()
    name = hashlib.sha256(repr([from_npm, from_pip]).encode()).hexdigest()[:12]
    folder = PROJECT / "build" / f"site-packages-{name}"
    packages = Packages(folder / "node_modules", folder / "python")
    complete = folder / "complete"
    if not complete.exists():
        print("Fetching the packages that the site bundles...", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        npm = [program("npm"), *NPM_INSTALL, "--prefix", str(folder)]
        run("npm could not fetch its packages", *npm, *from_npm)
        pip = [sys.executable, "-m", "pip", *PIP_INSTALL, "--target", str(packages.python)]
        run("pip could not fetch its packages", *pip, *from_pip)
        complete.touch()
    return packages


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(
        f"Building the site needs {name}, which is not installed. It comes with Node.js."
    )


def run(failure: str, *command: str | Path) -> None:
    """Run a command, and show what it printed only if it fails."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"{done.stdout}{done.stderr}\nThe site was not built: {failure}.".strip())


def _pinned() -> tuple[list[str], list[str]]:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    own = dict(pin.split("==") for pin in project["dependencies"] if "==" in pin)
    return (
        [
            f"{name}@{version}"
            for name, version in (VERSIONS["npm"] | VERSIONS["npm-tools"]).items()
        ],
        [
            f"{name}=={own[name] if version == 'project' else version}"
            for name, version in VERSIONS["python"].items()
        ],
    )
