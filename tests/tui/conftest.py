import pytest

from guess_tui.tui import terminal


@pytest.fixture(autouse=True)
def _the_same_keys_on_every_system(monkeypatch):
    monkeypatch.setattr(terminal, "CAN_SUSPEND", True)
