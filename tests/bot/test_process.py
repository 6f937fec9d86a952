"""Whatever the learner's code does, the judge ends with a result and leaves nothing running."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.bot.sources import HALVE, bot

FEW = "--range", "1-5"
HUGE_SUM = "return sum(range(10 ** 15))"  # no other thread runs meanwhile
STUCK = "import signal; os.kill(os.getpid(), signal.SIGSTOP)"  # so it cannot end itself
NOTE_PID = "import os, pathlib; pathlib.Path('pid').write_text(f'{os.getpid()} ')"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended():
    with suppress(FileNotFoundError, ProcessLookupError):
        return ") Z " in Path(f"/proc/{int(Path('pid').read_text())}/stat").read_text()
    return True


@pytest.mark.slow
def test_after_three_overruns_the_rest_are_not_played(judge, monkeypatch):
    monkeypatch.setattr("guess_tui.cli.bot.SECONDS_PER_NEW_LINE", 0)
    _, shown, counts = judge(bot("while True:", "    print('x' * 999)", "    low += 0"))
    assert counts.splitlines()[-1] == "Judged 3 of 100 secrets."
    assert shown.count("more than a second") == shown.count("bot.py, line") == 1
    assert "3 games, with the secrets 1 to 3" in shown
    assert "the rest were not played" in shown
    assert len(shown) < 5000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("import time; time.sleep(1.5)", "bot.py, line 3: It took more than a second"),
        (HUGE_SUM, "It took more than a second"),
        ("import os; os._exit(0)", "Python stopped while it ran your code"),
        ("raise KeyboardInterrupt", "bot.py, line 3: Python stopped"),
        ("raise ValueError('x' * 10 ** 7)", "bot.py, line 3: Python stopped"),
    ],
)
def test_only_that_game_is_lost(figures, line, why):
    [lost] = figures(bot("if high == 2 and low == 2:", f"    {line}", HALVE), *FEW)["lost"]
    assert (lost["secret"], lost["guesses"]) == (2, [3, 1])
    assert lost["why"].startswith(why)
    assert len(lost["why"]) < 400


def test_a_file_that_does_not_end(figures):
    source = "import pathlib\nif not pathlib.Path('ran').exists():\n    open('ran', 'w')\n"
    [lost] = figures(source + "    while True: pass\n" + bot(HALVE), *FEW)["lost"]
    assert lost["why"].startswith("bot.py, line 4: The file took more than 2 seconds")


@pytest.mark.parametrize(
    "line",
    [
        "print('[\"number\", 1, 2]', end='')",
        "print('\\ud800 🥚', file=sys.stderr)",
        "os.write(1, bytes(range(256)) * 99)",
        "sys.stdout.close()",
        "sys.stdin.read(); os.read(0, 99)",
        "os.chdir('..')",
        "import threading, time; threading.Thread(target=time.sleep, args=[999]).start()",
        "import json; json.dumps = None",
    ],
)
def test_noise_changes_nothing(figures, line):
    assert figures("import os, sys\n" + bot(line, HALVE), *FEW)["won"] == 5


@pytest.mark.parametrize(
    "line",
    [
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach())",
        "sys.stdout = open(sys.stdout.fileno(), 'w')",
        "sys.stdout = open(1, 'w')",
        "sys.stdout.reconfigure(line_buffering=True)",
    ],
)
def test_it_may_wrap_its_output_anew(figures, line):
    assert figures(f"import io, sys\n{line}\n" + bot("print(low)", HALVE))["won"] == 100


@on_linux
@pytest.mark.parametrize(
    "line", ["kept = [0] * 10 ** 9", "while True: kept.append(bytes(10 ** 8))"]
)
def test_memory_has_a_limit(figures, line):
    source = "kept = []\n" + bot("if low == high == 2:", f"    {line}", HALVE)
    [lost] = figures(source, *FEW)["lost"]
    assert lost["why"].startswith("bot.py, line 4: It wanted more than the 500 MB")


def test_prints_stand_beside_their_guess_and_stay_text(judge):
    source = "print('hello')\n" + bot("print('\\x1b[2J', low, 'é')", "return low")
    shown = judge(source, "--range", "1-3").out.splitlines()
    assert [line.split(",")[0].strip() for line in shown[5:10]] == [
        "It printed: hello",
        "Turn 1",
        "It printed: \\x1b[2J 1 é",
        "Turn 2",
        "It printed: \\x1b[2J 2 é",
    ]
    assert "only beside a lost game" in judge(bot("print(1)", HALVE), *FEW).out


@on_linux
def test_what_it_started_ends_with_the_judge(judge):
    start = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(999)']).pid"
    assert judge(f"import subprocess, sys\nopen('pid', 'w').write(str({start}))").status == 2
    wait_until(has_ended)


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize(
    ("name", "line", "status"),
    [
        ("SIGINT", HUGE_SUM, 130),
        ("SIGTERM", STUCK, -15),
        ("SIGHUP", STUCK, -1),
        ("SIGKILL", HUGE_SUM, -9),
    ],
)
def test_it_does_not_outlive_the_judge(write, name, line, status):
    command = [sys.executable, "-m", "guess_tui", "bot", write(bot(NOTE_PID, line))]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as judge:
        wait_until(lambda: Path("pid").exists() and Path("pid").read_text())
        os.kill(judge.pid, getattr(signal, name))
        assert (judge.stderr.read().strip(), judge.wait()) == (b"", status)
    wait_until(has_ended)
