"""The screen that each request and each game leads to."""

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
from guess_tui.tui.screens.magician import MagicianScreen
from guess_tui.tui.screens.opening import OpeningScreen
from guess_tui.tui.screens.reading import FutureDateScreen
from guess_tui.tui.screens.reverse import ReverseScreen
from guess_tui.tui.screens.search import SearchScreen
from guess_tui.tui.screens.stats import StatsScreen
from guess_tui.tui.screens.teasers import TeaserListScreen

SCREENS: dict[type[Game], Callable[[Round[Any]], Page]] = {
    Search: SearchScreen,
    DayGame: SearchScreen,
    Magic: OpeningScreen,
    Magician: MagicianScreen,
    Reverse: ReverseScreen,
}
CHOOSERS: dict[str | None, Callable[[Request], Page]] = {
    "guess": DifficultyScreen,
    "teaser": lambda request: TeaserListScreen(),
}


def game_page(current: Round[Any]) -> Page:
    return SCREENS[type(current.game)](current)


def first_page(state: State, request: Request) -> Page | None:
    """None if there is no game to resume."""
    if request.command == catalogue.STATS.id:
        return StatsScreen()
    if request.command == catalogue.CALENDAR.id:
        return CalendarScreen()
    try:
        if current := state.open(request):
            return game_page(current)
    except FutureDateError as not_yet:
        return FutureDateScreen(not_yet)
    return CHOOSERS[request.command](request) if request.command in CHOOSERS else None
