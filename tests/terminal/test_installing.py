"""These tests need the package index."""

import shutil
import subprocess
import sys
import tarfile
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

PROJECT = Path(__file__).parents[2]


def python(*words):
    subprocess.run([sys.executable, "-m", *map(str, words)], check=True, capture_output=True)


@pytest.fixture
def source(tmp_path):
    leftovers = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__", "node_modules")
    return shutil.copytree(PROJECT, tmp_path / "source", ignore=leftovers)


def test_make_play_mends_a_failed_or_moved_environment(start, source, tmp_path):
    def play(folder):
        # Without ARGS=, it would take those of the `make test` that runs this.
        game = start(program=["make", "-C", folder, "play", f"PYTHON={sys.executable}", "ARGS="])
        game.wait_for("Magic lists", patience=300)
        game.send("q")
        assert game.status() == 0

    venv.create(source / ".venv", symlinks=True)  # as when Debian's python3-venv is missing
    play(source)
    play(source.rename(tmp_path / "moved away"))


def test_a_wheel_installs_and_plays_from_another_folder(start, source, tmp_path, monkeypatch):
    place = tmp_path / "environment"
    python("build", "--outdir", tmp_path, source)  # the wheel is made from the source distribution
    shutil.rmtree(source)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as distribution:
        # Setuptools would take tests/test*.py, but none of what they need.
        assert not [name for name in distribution.getnames() if "/tests" in name]
    venv.create(place, symlinks=True)
    [wheel] = tmp_path.glob("*.whl")
    python("pip", "--python", place / "bin/python", "install", "--no-compile", wheel)
    monkeypatch.chdir(tmp_path)

    game = start(program=[place / "bin/guess-tui"])
    game.send("m\rynnyy")
    game.wait_for("Your number is 19")
    game.send("p\r")
    game.wait_for("The cards are saved in")
    game.send("\x1bngc\t\t\t42\r50\r65\r")
    game.wait_for("You won", "The number was 65")
    game.send("q")
    assert game.status() == 0
