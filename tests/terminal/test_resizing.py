"""Resizing the window while screens change never locks the app, nor leaves it at an old size."""

import random
import signal
import sys
import time

import pytest

ESCAPE, ENTER, F1, CTRL_T, CTRL_Q = "\x1b", "\r", "\x1bOP", "\x14", "\x11"
KEYS = [ESCAPE, ESCAPE, ESCAPE, F1, F1, ENTER, CTRL_T, *"12gmlrsc"]  # most change the screen
SIZES = [(80, 24), (200, 60), (120, 36), (60, 20), (40, 12), (30, 8)]
LAST_SIZES = [(80, 24), (200, 60), (100, 30)]  # the home screen has its logo in each
PAUSES = [0, 0.005, 0.01, 0.02, 0.04]  # seconds

QUICK_SEEDS = range(3, 6)  # each of these can make two sizes meet in a screen's queue
SLOW_SEEDS = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 23)]

# The game, with a second resize just after Textual has measured a terminal of 120 by 36.
WITH_AN_INTERRUPTED_RESIZE = """
import runpy, signal, termios
from textual.drivers.linux_driver import LinuxDriver

measure = LinuxDriver._get_terminal_size

def measure_and_be_interrupted(driver):
    size = measure(driver)
    if size == (120, 36):
        termios.tcsetwinsize(0, (60, 200))
        signal.raise_signal(signal.SIGWINCH)
    return size

LinuxDriver._get_terminal_size = measure_and_be_interrupted
runpy.run_module("guess_tui", run_name="__main__")
"""


def random_burst(seed):
    """Return keys and window sizes in a random order, each with the pause that follows it."""
    chance = random.Random(seed)
    steps = chance.choices(KEYS, k=24) + chance.choices(SIZES, k=16)
    chance.shuffle(steps)
    steps.append(chance.choice(LAST_SIZES))
    return [(step, chance.choice(PAUSES)) for step in steps]


def send_burst(game, burst):
    for step, pause in burst:
        if isinstance(step, str):
            game.send(step)
        else:
            game.resize(*step)
        time.sleep(pause)


def home_fills_the_window(game):
    title, *body, key_bar = game.screen.display
    logo = next((line for line in body if "┗━┛┗━┛┗━╸" in line), "")
    left_margin = len(logo) - len(logo.lstrip())
    right_margin = len(logo) - len(logo.rstrip())
    is_centred = bool(logo) and abs(left_margin - right_margin) <= 2
    return "guess-tui" in title and is_centred and "Quit" in key_bar


def check_that_it_still_works(game):
    game.send(ESCAPE * 5)  # the way home from any screen
    game.wait_until(lambda: home_fills_the_window(game))
    game.send(CTRL_Q)
    assert game.status() == 0


def test_a_resize_on_each_side_of_a_look_at_the_help(start):
    game = start("liar")
    game.wait_for("Lie detector", "Start")
    steps = [ESCAPE, CTRL_T, "1", (200, 60), F1, ESCAPE, (80, 24)]
    send_burst(game, [(step, 0.02) for step in steps])
    check_that_it_still_works(game)


@pytest.mark.parametrize("seed", [*QUICK_SEEDS, *SLOW_SEEDS])
def test_a_burst_of_keys_and_resizes(start, seed):
    game = start()
    game.wait_for("Magic lists")
    send_burst(game, random_burst(seed))
    check_that_it_still_works(game)


@pytest.mark.slow
def test_a_resize_that_interrupts_the_one_before_is_not_lost(start):
    game = start(program=(sys.executable, "-c", WITH_AN_INTERRUPTED_RESIZE))
    game.wait_for("Magic lists")
    game.screen.resize(60, 200)
    game.child.setwinsize(36, 120)
    game.wait_until(lambda: home_fills_the_window(game))
    game.send(F1)  # the app has dealt with both resizes by the time that it opens the help
    game.wait_for("Choose a game")
    check_that_it_still_works(game)


def test_a_window_that_shrinks_and_grows_back_unseen_is_drawn_again(start):
    game = start()
    game.wait_until(lambda: home_fills_the_window(game))
    for _ in range(10):  # take in the rest of the start's output
        game.read()
    game.screen.resize(12, 40)  # the terminal loses its lines before the app can look at the size
    game.screen.resize(24, 80)
    game.child.kill(signal.SIGWINCH)
    game.wait_until(lambda: home_fills_the_window(game))
