"""Which screen each command opens. A screen is imported when first used, for a quick start."""

from guess_tui.core.cards import liar_deck
from guess_tui.state import Request, State
from guess_tui.tui.screens.page import Page


def first_page(state: State, request: Request) -> Page | None:
    """None if there is no game to resume."""
    match request.command:
        case "guess" if request.level is None:
            from guess_tui.tui.screens.difficulty import DifficultyScreen

            return DifficultyScreen()
        case "reverse":
            from guess_tui.core.reverse import Reverse
            from guess_tui.tui.screens.reverse import ReverseScreen

            return ReverseScreen(state.start(Reverse(request.span)))
        case "magic" | "liar":
            from guess_tui.tui.screens.opening import OpeningScreen

            is_liar = request.command == "liar"
            return OpeningScreen(liar_deck() if is_liar else state.deck(request.top))
        case "magician":
            from guess_tui.core.magician import first_round
            from guess_tui.tui.screens.magician import MagicianScreen

            return MagicianScreen(state.start(first_round(request.top, state.draw_seed())))
        case "stats":
            from guess_tui.tui.screens.stats import StatsScreen

            return StatsScreen()
        case "guess" | "daily" | "resume":
            from guess_tui.tui.screens.guessing import GuessingScreen

            current = state.open_guessing(request)
            return GuessingScreen(current) if current else None
    raise NotImplementedError(f"there is no screen for {request.command}")
