"""The two programs that are compared, and how a comparison is printed."""

import sys
from pathlib import Path
from statistics import median

GAME = str(Path(sys.executable).with_name("guess-tui"))
BARE = [sys.executable, str(Path(__file__).with_name("bare.py"))]


def report(what, times, yardsticks, most):
    # Each time is compared with the one taken beside it, so a slow spell of the machine cancels.
    ratio = median(time / yardstick for time, yardstick in zip(times, yardsticks, strict=True))
    print(
        f"{what:<50}{median(times) * 1000:7.1f} ms /{median(yardsticks) * 1000:6.1f} ms"
        f"   ratio {ratio:.2f} (at most {most:.2f}: {'ok' if ratio <= most else 'MISSED'})"
    )
