"""Notes the game on the screen, so that a reload can bring it back.

It holds the whole game: one with no move yet, or one that could not be saved, is nowhere else.
"""

import json
from typing import Any

from guess_tui.games import catalogue
from guess_tui.session.round import Round
from guess_tui.session.state import State
from guess_tui.store import rows


def make(current: Round[Any]) -> str:
    row = rows.to_row(current.key, current.game)
    return json.dumps([row[column] for column in ("key", "mode", "setup", "moves")])


def reopen(bookmark: str, state: State) -> Round[Any] | None:
    """None if there is no bookmark, or it cannot be read."""
    try:
        key, mode, setup, moves = map(str, json.loads(bookmark))
    except (ValueError, TypeError):
        return None
    shown = rows.replay(catalogue.restore, mode, setup, moves)
    if shown is None:
        return None
    saved = state.saver.find(key) or catalogue.restore(mode, shown.setup)
    if saved.moves != shown.moves[: len(saved.moves)]:  # another tab has played on
        return state.start(saved, key)
    if saved.moves != shown.moves:
        state.saver.save(key, shown, before=saved)
    return state.start(shown, key)
