"""Reads the five magicList files. These names are public: see docs/interface.md."""

from guess_tui.games.cards.list_files import ListError, create_list

__all__ = ["ListError", "create_list"]
