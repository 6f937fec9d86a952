"""Judging the halving function: against the bare app's launch, and as the range grows."""

from collections import defaultdict
from pathlib import Path

from tests.benchmarks.stopwatch import Timed
from tests.benchmarks.yardstick import BARE, GAME, report

HALVING = str(Path(__file__).parents[2] / "docs/examples/bots/halving.py")
RUNS, LONG_RUNS = 21, 3


def guesses_for(secrets):
    """By halving, one secret takes one guess, two take two, four take three, and so on."""
    return sum(place.bit_length() for place in range(1, secrets + 1))


def bot(folder):
    times = defaultdict(list)

    def judge(secrets):
        with Timed([GAME, "bot", HALVING, "--range", f"1-{secrets}"], folder, "average") as judged:
            times[secrets].append(judged.launch)

    for _ in range(RUNS):
        with Timed(BARE, folder, "ready") as bare:
            times["bare"].append(bare.launch)
        judge(100)
    report("a bot judged on 1 to 100 / bare app", times[100], times["bare"], 2)
    for secrets in (1_000, 10_000) * LONG_RUNS:
        judge(secrets)
    growth = guesses_for(10_000) / guesses_for(1_000)
    report("a bot on 10,000 / 1,000 secrets", times[10_000], times[1_000], growth)
