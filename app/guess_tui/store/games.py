"""Other names for what is in protocol.py and sqlite.py."""

from guess_tui.store.protocol import Overtaken
from guess_tui.store.sqlite import SAVE
from guess_tui.store.sqlite import SQLiteStore as Store

__all__ = ["SAVE", "Overtaken", "Store"]
