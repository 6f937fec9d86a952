"""Ways to set up a game with a known secret."""

from datetime import date
from functools import cache, reduce
from itertools import count

from guess_tui.core import seeds
from guess_tui.core.guessing import Guessing
from guess_tui.core.levels import EASY, USUAL_RANGE
from guess_tui.state import State

NEW_YEAR = date(2027, 1, 1)  # the daily's secret is 87


@cache
def seed_for(secret, span=USUAL_RANGE):
    return next(str(n) for n in count() if seeds.pick(str(n), span) == secret)


def after(game, *moves):
    return reduce(lambda game, move: game.play(move), moves, game)


def guessing(secret, *guesses, level=EASY):
    return after(Guessing(level, seed_for(secret, level.span)), *guesses)


def best_play(game):
    while not game.over:
        game = game.play(game.possible.middle)
    return game


def state_with(secret=37, store=None, **options):
    """A state on New Year's Day, in which every secret from 1 to 100 is the given one."""
    return State(store, today=lambda: NEW_YEAR, draw_seed=lambda: seed_for(secret), **options)


def play_out(current, *moves):
    for move in moves:
        current.play(move)
    return current
