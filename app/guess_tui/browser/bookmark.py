"""Bookmarks: how a tab finds the way back into its game after a reload.

A bookmark is a JSON text that the page keeps for its tab. It holds the whole game and not only its
key, because a game that has no move yet, or that could not be saved, is not in storage.

A round is the game being played, with the key that it is saved under. A game is rebuilt from its
mode (its kind, such as "hard"), its setup (what is fixed before the first move) and its moves.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from guess_tui.games import catalogue
from guess_tui.games.cards.magician import Magician
from guess_tui.session.round import Round
from guess_tui.session.state import State
from guess_tui.store import rows


class Bookmark(NamedTuple):
    """The parts of a bookmark. Its text is a JSON list of them, in this order."""

    key: str  # what the game is saved under
    mode: str
    setup_json: str
    moves_json: str  # all the moves that the player has seen
    saved_moves: Sequence[int | str]  # the moves that were in storage when the bookmark was made
    magician_streak: int  # wins in a row at Be the magician, which a saved game does not include


def make(current: Round[Any], state: State) -> str:
    """Return the bookmark for the round that is being played."""
    game = current.game
    bookmark = Bookmark(
        key=current.key,
        mode=game.mode,
        setup_json=json.dumps(game.setup),
        moves_json=json.dumps(game.moves),
        saved_moves=state.saver.last_saved(current.key, game).moves,
        magician_streak=game.earlier_run if isinstance(game, Magician) else 0,
    )
    return json.dumps(bookmark)


def reopen(text: str, state: State) -> Round[Any] | None:
    """Return the round of a bookmark, and save any of its moves that storage lacks.

    If another tab has played on since the bookmark was made, that tab's game is returned instead.
    Return None if there is nothing to reopen: the text is unreadable, or the game was deleted.
    """
    try:
        bookmark = Bookmark(*json.loads(text))
    except (ValueError, TypeError):
        return None
    game = rows.replay(catalogue.restore, bookmark.mode, bookmark.setup_json, bookmark.moves_json)
    if game is None:
        return None
    if isinstance(game, Magician):
        game = replace(game, earlier_run=bookmark.magician_streak)

    # A game that is not in storage counts as the same game with no moves.
    saved = state.saver.find(bookmark.key) or catalogue.restore(bookmark.mode, game.setup)
    has_changed_since = list(saved.moves) != bookmark.saved_moves
    if has_changed_since and not state.store.failing:  # a store that fails only looks empty
        was_deleted = not saved.moves
        return None if was_deleted else state.start(saved, bookmark.key)
    if saved.moves != game.moves:  # the player saw moves that could not be saved
        state.saver.save(bookmark.key, game, before=saved)
    return state.start(game, bookmark.key)
