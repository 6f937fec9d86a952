import shutil
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).parents[2]


def pip(*words):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, words)], check=True)


def test_a_wheel_installs_and_plays_from_another_folder(start, tmp_path, monkeypatch):
    """This is the one test that needs the package index."""
    source, place = tmp_path / "source", tmp_path / "environment"
    leftovers = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__", "tests")
    shutil.copytree(PROJECT, source, ignore=leftovers)
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    shutil.rmtree(source)
    venv.create(place, symlinks=True)
    pip("--python", place / "bin/python", "install", "--no-compile", *tmp_path.glob("*.whl"))
    monkeypatch.chdir(tmp_path)

    game = start(program=[place / "bin/guess-tui"])
    game.send("m\rynnyy")
    game.wait_for("Your number is 19")
    game.send("p\r")
    game.wait_for("Wrote")
    game.send("\x1bngc\t\t\t42\r50\r65\r")
    game.wait_for("You won", "The number was 65")
    game.send("q")
    assert game.status() == 0
