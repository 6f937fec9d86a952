"""The screen that each request and each game leads to.

A request is what the player asked to open, and its `command` names a game or a screen. A round is a
game that is being played, with the key under which it is saved.
"""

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
from guess_tui.session.round import Round
from guess_tui.session.state import FutureDateError, State
from guess_tui.tui.page import Page
from guess_tui.tui.screens.calendar import CalendarScreen
from guess_tui.tui.screens.difficulty import DifficultyScreen
from guess_tui.tui.screens.future_date import FutureDateScreen
from guess_tui.tui.screens.magician import MagicianScreen
from guess_tui.tui.screens.opening import OpeningScreen
from guess_tui.tui.screens.reverse import ReverseScreen
from guess_tui.tui.screens.search import SearchScreen
from guess_tui.tui.screens.stats import StatsScreen
from guess_tui.tui.screens.teasers import TeaserListScreen

SCREEN_BY_GAME: dict[type[Game], Callable[[Round[Any]], Page]] = {
    Search: SearchScreen,
    DayGame: SearchScreen,
    Magic: OpeningScreen,  # the card trick first asks the player to think of a number
    Magician: MagicianScreen,
    Reverse: ReverseScreen,
}
# For a command whose request can leave something open, the screen that asks for it.
CHOOSER_BY_COMMAND: dict[str | None, Callable[[Request], Page]] = {
    "guess": DifficultyScreen,
    "teaser": lambda request: TeaserListScreen(),
}


def game_page(game_round: Round[Any]) -> Page:
    return SCREEN_BY_GAME[type(game_round.game)](game_round)


def first_page(state: State, request: Request) -> Page | None:
    """Return the screen for a request, or None if it asks to resume and there is no such game."""
    if request.command == catalogue.STATS.id:
        return StatsScreen()
    if request.command == catalogue.CALENDAR.id:
        return CalendarScreen()
    try:
        game_round = state.open(request)
    except FutureDateError as error:
        return FutureDateScreen(error)
    if game_round:
        return game_page(game_round)
    # No round was opened: the player must first choose a level, or there is nothing to resume.
    if chooser := CHOOSER_BY_COMMAND.get(request.command):
        return chooser(request)
    return None
