"""The label of a saved game, for Continue and for the list of recent games.

Only searches get a label: the games in which the player guesses the program's number. A DayGame is
one try at a puzzle of the day. Asking for a hint is saved as a move, HINT.
"""

from dataclasses import replace

from guess_tui.engine.language import plural, tr
from guess_tui.engine.search import HINT, Search
from guess_tui.engine.text import format_date
from guess_tui.games import catalogue
from guess_tui.games.days import DayGame


def label(game: Search) -> str:
    """Name a game and say how it stands: "Market, 2026-12-29, try 2, Coins 5/9, with help"."""
    parts = [catalogue.words_for(game).level]
    if isinstance(game, DayGame):
        parts.append(format_date(game.day))
        if game.series.can_retry:
            parts.append(tr("try {number}", number=game.attempt))
    parts.append(_standing(game))
    if _had_help(game):
        parts.append(tr("with help"))
    return ", ".join(parts)


def _standing(game: Search) -> str:
    """Give the result, or what an unfinished game has left, such as "Lives 3/5"."""
    if not game.over:
        return catalogue.words_for(game).meters_text()
    if game.won:
        return plural("won in {count} guess", "won in {count} guesses", len(game.turns))
    return tr("lost")


def _had_help(game: Search) -> bool:
    """Return whether help came in time to be of use. After the win was lost, it is not."""
    if game.had_useful_hint():
        return True
    if game.saw_solution and not game.over:
        return True
    # Any hints came too late. Other help still counts: the solution, or help in an earlier try.
    without_hints = replace(game, moves=tuple(move for move in game.moves if move != HINT))
    return without_hints.helped
