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


def make(current: Round[Any], state: State) -> str:
    game = current.game
    run = game.earlier_run if isinstance(game, Magician) else 0  # it is no part of a saved game
    setup, moves = json.dumps(game.setup), json.dumps(game.moves)
    stored = state.saver.last_saved(current.key, game).moves
    return json.dumps([current.key, game.mode, setup, moves, stored, run])


def reopen(bookmark: str, state: State) -> Round[Any] | None:
    """None if there is no bookmark, or it cannot be read, or its game has been deleted."""
    try:
        key, mode, setup, moves, stored, run = json.loads(bookmark)
    except (ValueError, TypeError):
        return None
    shown = rows.replay(catalogue.restore, mode, setup, moves)
    if shown is None:
        return None
    if isinstance(shown, Magician):
        shown = replace(shown, earlier_run=run)
    saved = state.saver.find(key) or catalogue.restore(mode, shown.setup)
    if list(saved.moves) != stored and not state.store.failing:  # it has changed since
        return state.start(saved, key) if saved.moves else None
    if saved.moves != shown.moves:
        state.saver.save(key, shown, before=saved)
    return state.start(shown, key)
