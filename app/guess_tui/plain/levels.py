"""Asks for a level of Guess my number."""

from guess_tui.engine.reading import read_lives, read_range, read_seed
from guess_tui.engine.text import from_to
from guess_tui.games.guessing.rules import custom
from guess_tui.games.guessing.words import CHOOSE_DIFFICULTY, CUSTOM, LEVEL_ITEMS, SEED_HELP
from guess_tui.games.request import Request
from guess_tui.plain.console import ask_for, choose_item
from guess_tui.session.state import State


def choose_level(state: State, request: Request) -> Request:
    difficulty = choose_item(CHOOSE_DIFFICULTY, LEVEL_ITEMS)
    if difficulty != CUSTOM.id:
        return request._replace(difficulty=difficulty)
    settings = state.settings
    usual = from_to(settings.custom_range)
    span = ask_for(
        f"Range (Enter for {usual}):",
        "Type the lowest and the highest number, such as 1 to 1000.",
        lambda typed: read_range(typed or usual),
    )
    enough = str(custom(span, settings.custom_lives(span)).lives)
    lives = ask_for(
        f"Lives (Enter for {enough}):",
        "Type how many guesses you may make, from 1 to 99.",
        lambda typed: read_lives(typed or enough),
    )
    seed = request.seed or ask_for(
        "Seed (Enter for none):",
        SEED_HELP,
        lambda typed: read_seed(typed) if typed else None,
    )
    settings.remember_custom(span, lives)
    return request._replace(range=span, lives=lives, seed=seed)
