"""The teasers' search, each time in a new process, so that nothing is cached yet."""

import subprocess
import sys
from collections import defaultdict
from datetime import date, timedelta
from math import inf
from statistics import median

from guess_tui.cli.parser import parse
from guess_tui.engine.review import review
from guess_tui.games.teasers.shared.entry import TEASERS_BY_NAME
from guess_tui.session.state import State
from tests.benchmarks.stopwatch import Timed
from tests.benchmarks.yardstick import BARE, report
from tests.helpers import NEW_YEAR, allowed_guesses, best_play

RUNS, SEEDS_PLAYED, SEEDS_SOLVED, DAYS = 3, 2, 20, 65

LEVELS = [f"{name} --level {level}" for name in TEASERS_BY_NAME for level in (1, 2, 3)]
PRICES = ",".join(str(n * 37 % 99 + 1) for n in range(20))
LARGEST_MARKETS = [f"market --prices {PRICES}", f"market --prices {PRICES} --eggs 3"]
LARGEST = [
    *(f"{name} --range 1-100" for name in ("eggs", "lopsided", "toll")),
    "toll --range 999999901-1000000000",
    "fibber --range 1-31",
    *LARGEST_MARKETS,
]
WITH_ONE_SEED = [  # so that Market's host breaks its ties as planned
    sys.executable,
    "-c",
    "from functools import partial; from guess_tui import cli;"
    " cli.State = partial(cli.State, draw_seed=lambda: 'any'); cli.main()",
]
FIND_THE_PAR = """
import datetime, sys, time
from guess_tui.cli.parser import parse
from guess_tui.session.state import State

day, *words = sys.argv[1:]
state = State(today=lambda: datetime.date.fromisoformat(day))
request = parse(words, state.today()).request
started = time.perf_counter()
state.open(request).game.rules.budget
print(time.perf_counter() - started)
"""


def seeded(count):
    return [f"{name} --seed {seed}" for name in TEASERS_BY_NAME for seed in range(count)]


def slowest(times):
    return max(times.items(), key=lambda pair: median(pair[1]))


def teasers(folder):
    """Play each puzzle perfectly and by the middle, with hints, and then review it."""
    steps, keystrokes = defaultdict(lambda: defaultdict(list)), []
    for _ in range(RUNS):
        for puzzle in [*LEVELS, *seeded(SEEDS_PLAYED), *LARGEST_MARKETS]:
            words = ["teaser", *puzzle.split()]
            start = State(draw_seed=lambda: "any").open(parse(words, date.today()).request).game
            for game in (best_play(start), _middle_play(start)):
                with Timed([*WITH_ONE_SEED, *words], folder / "teasers", "How to play") as program:
                    for kind, number, time in _play(program, game):
                        steps[kind][puzzle, game.won, number].append(time)
            keystrokes.append(_keystroke(folder))
    for kind, times in steps.items():
        (puzzle, *_), runs = slowest(times)
        report(f"slowest {kind} ({puzzle}) / digit", runs, [median(keystrokes)] * RUNS, 25)


def _middle_play(game):
    """Always take the middle of the guesses that the screen would accept."""
    while not game.over:
        allowed = allowed_guesses(game)
        game = game.play(allowed[(len(allowed) - 1) // 2])
    return game


def _play(program, game):
    program.rest(0.05)
    lost_at = next((mark.turn.number for mark in review(game) if mark.safe_guesses), inf)
    for turn in game.turns:
        if turn.number <= lost_at + 1:  # once it is said that no win is left, that stays
            hint = "can no longer win" if turn.number > lost_at else "Hint: try"
            yield "hint", turn.number, program.time("?\r", until=hint)
            program.rest(0.02)
        feedback = f"{turn.number}. {turn.guess} is"
        yield "answer", turn.number, program.time(f"{turn.guess}\r", until=feedback)
        program.rest(0.02)
    yield "review", 0, program.time("r", until="→")


def _keystroke(folder):
    with Timed(BARE, folder, "ready") as bare:
        bare.send("1")
        bare.rest()
        return bare.time("7", until="17")


def pars(folder):
    """A generated puzzle's time includes the draws that halving would have won."""
    days = [("today", NEW_YEAR + timedelta(days)) for days in range(DAYS)]
    days += [(f"market --date {date(2026, 1, 1) + timedelta(n)}", NEW_YEAR) for n in range(DAYS)]
    usual = [*((puzzle, NEW_YEAR) for puzzle in (*LEVELS, *seeded(SEEDS_SOLVED))), *days]
    for puzzles, most in ((usual, 1), ([(puzzle, NEW_YEAR) for puzzle in LARGEST], 5)):
        times, launches = defaultdict(list), []
        for _ in range(RUNS):
            with Timed(BARE, folder, "ready") as bare:
                launches.append(bare.launch)
            for puzzle, day in puzzles:
                command = [sys.executable, "-c", FIND_THE_PAR, str(day), "teaser", *puzzle.split()]
                times[puzzle, day].append(float(subprocess.check_output(command)))
        (puzzle, _), runs = slowest(times)
        report(f"slowest par ({puzzle}) / launch", runs, launches, most)
