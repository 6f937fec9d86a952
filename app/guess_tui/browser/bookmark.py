"""Finds the way back into a game: after a reload, or when its link is opened again.

A bookmark holds the whole game: one with no move yet, or that could not be saved, is nowhere else.
"""

import json
from dataclasses import replace
from typing import Any

from guess_tui.engine.search import Search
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


def continued(fresh: Round[Any], state: State) -> Round[Any]:
    """The same puzzle half played, if there is one. A secret drawn at random makes a new puzzle."""
    game = fresh.game
    if isinstance(game, Search) and not game.key and not game.moves:
        for summary in reversed(state.saver.summaries(game.mode)):
            saved = state.saver.find(summary.key) if summary.won is None else None
            if isinstance(saved, Search) and _is_same_puzzle(saved, game):
                return state.start(saved, summary.key)
    return fresh


def _is_same_puzzle(saved: Search, game: Search) -> bool:
    any_seed_will_do = game.rules.dodges and not game.seeded
    return saved.rules.setup == game.rules.setup and (any_seed_will_do or saved.seed == game.seed)
