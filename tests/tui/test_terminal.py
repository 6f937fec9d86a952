import subprocess
import sys

# Textual is loaded first, since it has its own guards, which go by the real platform.
AS_ON_WINDOWS = """
import asyncio, pkgutil, importlib, signal, sys
import textual.app, textual.widgets
import guess_tui

sys.platform = "win32"
del signal.SIGHUP, asyncio.SelectorEventLoop.add_signal_handler
sys.modules.update(termios=None, tty=None, fcntl=None, pwd=None, resource=None)
for module in pkgutil.walk_packages(guess_tui.__path__, "guess_tui."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)

from guess_tui.tui import terminal
terminal.prepare()
terminal.exit_on_signals(None)
print("started")
"""


def test_nothing_posix_only_runs_unguarded():
    result = subprocess.run([sys.executable, "-c", AS_ON_WINDOWS], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("started\n", "")
