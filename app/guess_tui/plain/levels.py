"""Asks for a level of Guess my number."""

from guess_tui.choices import CUSTOM, DIFFICULTIES
from guess_tui.core.guessing import custom
from guess_tui.core.reading import read_lives, read_range
from guess_tui.core.request import Request
from guess_tui.core.seeds import read_seed
from guess_tui.core.span import USUAL_RANGE
from guess_tui.plain.console import ask_for, choose_item
from guess_tui.state import State
from guess_tui.wording.guessing import CHOOSE_DIFFICULTY
from guess_tui.wording.text import from_to


def choose_level(state: State, request: Request) -> Request:
    difficulty = choose_item(CHOOSE_DIFFICULTY, DIFFICULTIES)
    if difficulty != CUSTOM.id:
        return request._replace(difficulty=difficulty)
    usual = from_to(USUAL_RANGE)
    span = ask_for(f"Range (Enter for {usual}):", lambda typed: read_range(typed or usual))
    enough = str(custom(span).lives)
    lives = ask_for(f"Lives (Enter for {enough}):", lambda typed: read_lives(typed or enough))
    seed = request.seed or ask_for(
        "Seed (Enter for none):", lambda typed: typed and read_seed(typed)
    )
    return request._replace(range=span, lives=lives, seed=seed or None)
