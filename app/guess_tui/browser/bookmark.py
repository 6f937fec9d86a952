"""Finds the way back into a game after a reload.

A bookmark holds the whole game: one with no move yet, or that could not be saved, is nowhere else.
"""

import json
from dataclasses import replace
from typing import Any

from guess_tui.games import catalogue
from guess_tui.games.cards.magician import Magician
from guess_tui.session.round import Round
from guess_tui.session.state import State
from guess_tui.store import rows


def make(current: Round[Any]) -> str:
    game = current.game
    run = game.earlier_run if isinstance(game, Magician) else 0  # it is no part of a saved game
    return json.dumps([current.key, game.mode, json.dumps(game.setup), json.dumps(game.moves), run])


def reopen(bookmark: str, state: State) -> Round[Any] | None:
    """None if there is no bookmark, or it cannot be read."""
    try:
        key, mode, setup, moves, run = json.loads(bookmark)
    except (ValueError, TypeError):
        return None
    shown = rows.replay(catalogue.restore, mode, setup, moves)
    if shown is None:
        return None
    if isinstance(shown, Magician):
        shown = replace(shown, earlier_run=run)
    saved = state.saver.find(key) or catalogue.restore(mode, shown.setup)
    if saved.moves != shown.moves[: len(saved.moves)]:  # another tab has played on
        return state.start(saved, key)
    if saved.moves != shown.moves:
        state.saver.save(key, shown, before=saved)
    return state.start(shown, key)
