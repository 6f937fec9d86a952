import subprocess
import sys

import pytest

from guess_tui.tui import terminal
from tests.tui.player import playing

ON_WINDOWS = """
from types import SimpleNamespace
from textual.drivers import win32, windows_driver
from guess_tui.tui import key_reader, terminal

terminal.prepare()
terminal.handle_signals(None)
driver = SimpleNamespace(_writer_thread=SimpleNamespace(write=print))
windows_driver.WindowsDriver.write(driver, "no\\x1b[>1u kitty")
print(win32.XTermParser is key_reader.KeyReader, terminal.CAN_SUSPEND)
"""


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
def test_windows_reads_keys_in_the_same_way():
    result = subprocess.run(
        [sys.executable, "-c", ON_WINDOWS], input="", capture_output=True, text=True
    )
    assert (result.stdout, result.stderr) == ("no kitty\nTrue False\n", "")


@pytest.mark.parametrize("can_suspend", [True, False])
async def test_ctrl_z_is_offered_only_where_it_works(monkeypatch, can_suspend):
    monkeypatch.setattr(terminal, "CAN_SUSPEND", can_suspend)
    async with playing("¹", size=(80, 40)) as player:
        assert ("Ctrl-Z" in player.text) is can_suspend
