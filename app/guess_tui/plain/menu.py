"""Asks for whatever the command line left open, and starts the game."""

from collections.abc import Callable
from typing import Any

from guess_tui.engine.game import Game
from guess_tui.engine.search import Search
from guess_tui.games import catalogue
from guess_tui.games.cards.magic import Magic
from guess_tui.games.cards.magician import Magician
from guess_tui.games.days import DayGame
from guess_tui.games.request import Request
from guess_tui.games.reverse.rules import Reverse
from guess_tui.plain import calendar, stats
from guess_tui.plain.console import choose_item, say
from guess_tui.plain.levels import choose_level
from guess_tui.plain.magic import MagicTalk
from guess_tui.plain.magician import MagicianTalk
from guess_tui.plain.reverse import ReverseTalk
from guess_tui.plain.search import SearchTalk
from guess_tui.plain.talk import Talk
from guess_tui.plain.teasers import choose_teaser
from guess_tui.session.state import State

TALKS: dict[type[Game], type[Talk[Any]]] = {
    Search: SearchTalk,
    DayGame: SearchTalk,
    Magic: MagicTalk,
    Magician: MagicianTalk,
    Reverse: ReverseTalk,
}
QUESTIONS: dict[str | None, Callable[[State, Request], Request]] = {
    "guess": choose_level,
    "teaser": choose_teaser,
}


def play(state: State, request: Request) -> int:
    request = request._replace(command=request.command or choose_game(state))
    if request.command == catalogue.STATS.id:
        return stats.show(state)
    if request.command == catalogue.CALENDAR.id:
        return calendar.show(state)
    current = state.open(request)
    if current is None and request.command in QUESTIONS:
        current = state.open(QUESTIONS[request.command](state, request))
    if current:
        TALKS[type(current.game)](state, current).play()
    elif state.store.failing:
        return 1  # the store's own notice says why
    else:
        say(catalogue.NOTHING_TO_RESUME)
    return 0


def choose_game(state: State) -> str:
    items = [item for item in catalogue.MENU if item != catalogue.RESUME or state.resume()]
    return choose_item(catalogue.WHICH_GAME, items)
