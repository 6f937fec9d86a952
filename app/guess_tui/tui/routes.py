"""The one place that knows the screens. Each is imported when first used, for a quick start."""

from typing import Any

from guess_tui.engine.request import Request
from guess_tui.games import catalogue
from guess_tui.games.listing import load
from guess_tui.session.round import Round
from guess_tui.session.state import State
from guess_tui.tui.page import Page
from guess_tui.tui.stage import Place

PLACES = {
    Place.HELP: "help:HelpScreen",
    Place.STATS: "stats:StatsScreen",
    Place.CUSTOM: "custom:CustomScreen",
    Place.CARDS: "magic:MagicScreen",
    Place.PRINT: "printing:PrintScreen",
    Place.REVIEW: "review:ReviewScreen",
    Place.EXPLANATION: "explanation:ExplanationScreen",
}


def home() -> Page:
    return _page(".tui.screens.home:HomeScreen")


def page_at(place: Place, *about: object) -> Page:
    return _page(f".tui.screens.{PLACES[place]}", *about)


def game_page(current: Round[Any]) -> Page:
    return _page(catalogue.for_mode(current.game.mode).screen, current)


def first_page(state: State, request: Request) -> Page | None:
    """None if there is no game to resume."""
    if request.command == catalogue.STATS.id:
        return page_at(Place.STATS)
    if current := state.open(request):
        return game_page(current)
    if request.command == catalogue.RESUME.id:
        return None
    return _page(catalogue.for_command(request.command).choice_screen, request)


def _page(name: str, *about: object) -> Page:
    page: Page = load(name)(*about)
    return page
