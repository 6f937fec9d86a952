"""Asks for whatever the command line left open, and starts the game."""

from guess_tui.games import catalogue, menu
from guess_tui.games.listing import load
from guess_tui.plain.console import choose_item, say
from guess_tui.session.arguments import Arguments
from guess_tui.session.state import State


def play(state: State, arguments: Arguments) -> int:
    request = arguments.request
    request = request._replace(command=request.command or choose_game(state))
    if request.command == catalogue.STATS.id:
        status: int = load(".plain.stats:run")(state, arguments)
        return status
    current = state.open(request)
    if current is None and request.command != catalogue.RESUME.id:
        choose = load(catalogue.for_command(request.command).choice_talk)
        current = state.open(choose(state, request))
    if current:
        load(catalogue.for_mode(current.game.mode).talk)(state, current).play()
    elif state.store.failing:
        return 1  # the store's own notice says why
    else:
        say(menu.NOTHING_TO_RESUME)
    return 0


def choose_game(state: State) -> str:
    items = [item for item in catalogue.items() if item != catalogue.RESUME or state.resume()]
    return choose_item(menu.WHICH_GAME, items)
