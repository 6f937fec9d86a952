"""Measures the game against a bare Textual app. docs/speed.md has the method and the figures.

Name some measurements to run only those: make bench ARGS="launch keys"
"""

import compileall
import random
import sys
import tempfile
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from statistics import median

import guess_tui
from guess_tui.engine.search import Search
from guess_tui.games.guessing.levels import DIFFICULTIES
from guess_tui.store import rows
from guess_tui.store.sqlite import SAVE, SQLiteStore
from tests.benchmarks.bots import bot
from tests.benchmarks.stopwatch import Timed
from tests.benchmarks.teasers import pars, teasers
from tests.benchmarks.yardstick import BARE, GAME, report
from tests.helpers import best_play, seed_for

HOME_IS_UP = "Statistics"
F1 = "\x1bOP"
LAUNCHES, TYPING_RUNS, KEYS_A_RUN, STATS_RUNS, IDLE_RUNS, IDLE_SECONDS = 51, 5, 20, 7, 3, 10


def history(folder, count):
    """A data folder with this many finished games."""
    home = folder / str(count)
    if not home.exists():
        levels = cycle(difficulty.rules for difficulty in DIFFICULTIES.values())
        samples = [rows.to_row("", best_play(Search(next(levels), str(n)))) for n in range(300)]
        numbered = zip(range(count), cycle(samples))
        games = (row | {"key": f"{row['mode']}-{number}"} for number, row in numbered)
        SQLiteStore(home).write(lambda connection: connection.executemany(SAVE, games))
    return home


def launch(folder):
    contenders = {
        "bare": (BARE, folder, "ready"),
        "home": ([GAME], folder / "empty", HOME_IS_UP),
        "crowded": ([GAME], history(folder, 100_000), HOME_IS_UP),
        "plain": ([GAME, "--plain"], folder / "empty", "What shall we play?"),
    }
    times = defaultdict(list)
    for _ in range(LAUNCHES):
        for name in random.sample(list(contenders), len(contenders)):  # no one always goes first
            with Timed(*contenders[name]) as program:
                times[name].append(program.launch)
    bare, home, crowded, plain = (times[name] for name in contenders)
    report("launch to home / bare app", home, bare, 1.25)
    report("launch with 100,000 games / with none", crowded, home, 1.10)
    report("line mode to its prompt / bare app", plain, bare, 0.45)


def keys(folder):
    _keys(folder, "board", "1-100", seed_for(100), range(10, 10 + KEYS_A_RUN))
    _keys(folder, "number line", "1-1000000000", "bench", range(1007, 1007 + 10 * KEYS_A_RUN, 10))


def _keys(folder, aid, span, seed, guesses):
    times = defaultdict(list)
    command = [GAME, "guess", "--range", span, "--lives", "99", "--seed", seed]
    for _ in range(TYPING_RUNS):
        with (
            Timed(BARE, folder, "ready") as bare,
            Timed(command, folder / "keys", "Lives 99/99") as game,
        ):
            for guess in map(str, guesses):
                for name, program in (("bare", bare), ("digit", game)):
                    program.send(guess[:-1])
                    program.rest()
                    times[name].append(program.time(guess[-1], until=guess))
                    program.rest()
                times["enter"].append(game.time("\r", until=f"{guess} is too"))
                bare.send("\x15")  # Ctrl-U empties the input
                game.rest()
    report(f"{aid}: a digit to its paint / bare app", times["digit"], times["bare"], 1.25)
    report(f"{aid}: Enter to feedback / bare app's digit", times["enter"], times["bare"], 3)


def stats(folder):
    times = defaultdict(list)
    for _ in range(STATS_RUNS):
        for count in (10_000, 100_000):
            with Timed([GAME], history(folder, count), HOME_IS_UP) as game:
                game.rest(0.3)
                times[count].append(game.time("s", until="Unfinished"))
        with Timed([GAME], history(folder, 100_000), HOME_IS_UP) as game:
            game.time("s", until="Counting")
            times["help"].append(game.time(F1, until="A loss ends"))
    report("statistics of 100,000 / 10,000 games", times[100_000], times[10_000], 10)
    print(f"{'F1 to the help, while those are counted':<50}{median(times['help']) * 1000:7.1f} ms")


def memory(folder):
    used = {}
    with Timed([GAME], folder / "memory", HOME_IS_UP) as game:
        for count in range(1, 501):  # each from the home screen and back, by way of the review
            game.time("gx1\r2\r3\r4\r5\r6\r7\r", until="You lost")
            game.time("r", until="→")
            game.time("\x1bn", until=HOME_IS_UP)
            used[count] = game.megabytes()
    growth = used[500] - used[100]
    print(
        f"{'memory at game 500 - at game 100':<50}{used[500]:7.1f} MB -{used[100]:6.1f} MB"
        f"   grew {growth:.1f} (at most 5: {'ok' if growth <= 5 else 'MISSED'})"
    )


def idle(folder):
    contenders = {
        "bare": (BARE, folder, "ready"),
        "game": ([GAME, "guess", "--difficulty", "easy"], folder / "empty", "Lives"),
    }
    used = defaultdict(list)
    for _ in range(IDLE_RUNS):
        for name, contender in contenders.items():
            with Timed(*contender) as program:
                program.rest(1)
                before = program.cpu_seconds()
                program.rest(IDLE_SECONDS)
                used[name].append(program.cpu_seconds() - before)
    report(
        f"CPU in {IDLE_SECONDS} idle seconds / bare app",
        used["game"],
        used["bare"],
        1,
    )


def main(names):
    measurements = {
        each.__name__: each for each in (launch, keys, teasers, pars, bot, stats, memory, idle)
    }
    if unknown := set(names) - set(measurements):
        sys.exit(
            f"No such measurement: {', '.join(unknown)}. Choose from {', '.join(measurements)}."
        )
    compileall.compile_dir(Path(guess_tui.__file__).parent, quiet=1)  # as an install would
    with tempfile.TemporaryDirectory() as folder:
        for name in names or measurements:
            measurements[name](Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
