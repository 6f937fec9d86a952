"""Ways to set up a game with a known secret."""

from datetime import date
from functools import cache, reduce
from itertools import count

from guess_tui.engine import seeds
from guess_tui.engine.search import Search
from guess_tui.engine.span import USUAL_RANGE
from guess_tui.games.catalogue import SERIES
from guess_tui.games.guessing.levels import DIFFICULTIES
from guess_tui.games.request import Request
from guess_tui.session.state import State

EASY = DIFFICULTIES["easy"].rules
HARD = DIFFICULTIES["hard"].rules
EXPERT = DIFFICULTIES["expert"].rules
NEW_YEAR = date(2027, 1, 1)  # the daily's secret is 87


@cache
def seed_for(secret, span=USUAL_RANGE):
    return next(str(n) for n in count() if seeds.pick_number(str(n), span) == secret)


def after(game, *moves):
    return reduce(lambda game, move: game.play(move), moves, game)


def guessing(secret, *guesses, level=EASY):
    return after(Search(level, seed_for(secret, level.span)), *guesses)


def daily_game(day):
    return SERIES["daily"].game(day)


def best_play(game):
    while not game.over:
        game = game.play(game.rules.best_guess(game.possible))
    return game


def halving(game, rounding=0):
    """Guess the middle of what the answers leave, as one would in the plain game."""
    told = game.rules.span
    while not game.over:
        ends = told if told.size else game.possible
        guess = (ends.low + ends.high + rounding) // 2
        game = game.play(guess)
        told = told.after(guess, game.turns[-1].answer)
    return game


def state_with(secret=37, store=None, **options):
    """A state on New Year's Day, in which every secret from 1 to 100 is the given one."""
    return State(store, today=lambda: NEW_YEAR, draw_seed=lambda: seed_for(secret), **options)


def begin(state, level, seed=None):
    return state.open(Request("guess", level.mode, seed=seed))


def begin_daily(state):
    return state.open(Request("daily"))


def play_out(current, *moves):
    for move in moves:
        current.play(move)
    return current


def allowed_guesses(game):
    """The possible numbers, without those that are refused because they cost too much."""
    return [number for number in game.possible.numbers if not game.is_too_expensive(number)]


def lose(current, *first_moves):
    """Play these moves, and then lose by guessing at one end of what is left."""
    play_out(current, *first_moves)
    while not current.game.over:
        game = current.game
        allowed = allowed_guesses(game)
        ends = [allowed[-1], allowed[0]]
        current.play(next((n for n in ends if not game.play(n).won), ends[0]))
    assert not current.game.won
    return current


def notices_of(store):
    """A list that takes the store's notices, those so far and those to come."""
    heard = []
    store.notices.listen(heard.append)
    return heard
