import os

import pytest
from hypothesis import settings

# Textual reads these as it is imported, and they would change the snapshots.
for name in [name for name in os.environ if name.startswith("TEXTUAL") or name == "NO_COLOR"]:
    del os.environ[name]
os.environ["TEXTUAL_ANIMATIONS"] = "none"

settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The data folder, so that no test touches the player's own games."""
    monkeypatch.setenv("GUESS_TUI_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
