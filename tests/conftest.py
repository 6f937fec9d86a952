"""What every test needs: its own data folder, English, and a way to run the command."""

import gc
import io
import os
import signal
from typing import NamedTuple

import pytest
from hypothesis import settings

from guess_tui import cli
from guess_tui.session import languages
from guess_tui.store.sqlite import SQLiteStore

# Textual reads these as it is imported, and they would change the snapshots.
for name in [name for name in os.environ if name.startswith("TEXTUAL") or name == "NO_COLOR"]:
    del os.environ[name]
os.environ["TEXTUAL_ANIMATIONS"] = "none"

settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")


def pytest_sessionstart():
    """Let the programs that tests start be interrupted, even if pytest itself cannot be.

    A background job ignores SIGINT, and nohup ignores SIGHUP. A child process inherits an ignored
    signal, but not a handler, so a handler that does nothing takes its place.
    """
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGHUP") and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def pytest_collection_finish():
    """Spend less time collecting garbage: Textual makes very many short-lived objects."""
    gc.freeze()  # what is loaded by now stays until the end
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The data folder, so that no test touches the player's own games."""
    monkeypatch.setenv("GUESS_TUI_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _english(monkeypatch):
    """Whatever the system speaks, and whatever the last test chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    languages.use()


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(monkeypatch, capsys):
    """Run `guess-tui WORDS...` in this process, with `typed` on standard input."""

    def run(*words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        try:
            status = cli.main([str(word) for word in words])
        except SystemExit as leaving:
            status = leaving.code
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def store(home):
    return SQLiteStore(home)
