"""The game leaves the terminal as it found it, and suits itself to the one that it is given."""

import os
import re
import signal
import sys
import termios

import pytest

EASY = ("guess", "--difficulty", "easy", "--seed", "42")  # the secret is 65
ALTERNATE_SCREEN, MOUSE, BRACKETED_PASTE, CURSOR = 1049, 1000, 2004, 25


def is_restored(game):
    last = {int(mode): on == b"h" for mode, on in re.findall(rb"\x1b\[\?(\d+)([hl])", game.output)}
    modes = [last[mode] for mode in (ALTERNATE_SCREEN, MOUSE, BRACKETED_PASTE, CURSOR)]
    flags, typing = termios.tcgetattr(game.child.fileno())[3], termios.ECHO | termios.ICANON
    return modes == [False, False, False, True] and flags & typing == typing


@pytest.mark.parametrize(
    ("way_out", "status"),
    [("\x11", 0), ("\x03", 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129)],
    ids=["Ctrl-Q", "Ctrl-C", "SIGTERM", "SIGHUP"],
)
def test_every_way_out_restores_the_terminal(start, way_out, status):
    game = start(*EASY)
    game.wait_for("Lives")
    (game.send if isinstance(way_out, str) else game.child.kill)(way_out)
    assert game.status() == status
    assert is_restored(game)


@pytest.mark.parametrize("detached", [False, True], ids=["with SIGHUP", "without"])
def test_no_process_stays_when_the_terminal_closes(start, detached):
    script = f"""
import signal, sys
from guess_tui.cli import main
signal.pthread_sigmask(signal.SIG_BLOCK, {[signal.SIGHUP.value] if detached else []})
sys.exit(main([]))
"""
    game = start(program=(sys.executable, "-c", script))
    game.wait_for("Magic lists")
    with open(os.devnull) as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), game.child.fileno())  # closes our end, and sends no signal
    game.wait_until(lambda: not game.child.isalive())
    assert game.child.exitstatus is not None


def test_ctrl_z_hands_the_terminal_back_and_fg_returns(start):
    shell = start(program=("bash", "--norc", "-i"), HISTFILE=os.devnull)
    shell.send(f"{sys.executable} -m guess_tui {' '.join(EASY)}\r")
    shell.wait_for("Lives")
    shell.send("50\r\x1a")
    shell.wait_for("Stopped")
    assert shell.output.rfind(b"\x1b[?1049l") > shell.output.rfind(b"\x1b[?1049h")
    shell.screen.reset()
    shell.send("fg\r")
    shell.wait_for("50 is too low")
    shell.send("65\r")
    shell.wait_for("You won")


def test_resizing_in_mid_game_loses_nothing(start):
    game = start(*EASY)
    game.send("50\r6")
    game.wait_for("50 is too low")
    game.resize(40, 12)
    game.wait_until(lambda: "Help" in game.screen.display[-1] and "Quit" not in game.text)
    game.send("5\r")
    game.wait_for("50 is too low", "You won")


def test_a_killed_game_resumes_in_either_front_end(start, run):
    game = start(*EASY)
    game.send("50\r")
    game.wait_for("50 is too low")
    game.child.kill(signal.SIGKILL)
    assert "Lives 9/10" in run("resume", typed="70\n").out
    start("resume").wait_for("50 is too low", "70 is too high", "Lives 8/10")


def test_no_color(start):
    game = start(*EASY, NO_COLOR="1", COLORTERM="truecolor")
    game.send("50\r")
    game.wait_for("50 is too low")
    colours = re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)", game.output)
    assert all(red == green == blue for red, green, blue in colours)


def test_a_locale_that_is_not_utf8(start):
    start(PYTHONIOENCODING="ascii").wait_for("╭──")


def test_a_seed_is_shown_as_text(start):
    start("guess", "--lives", "3", "--seed", "[/]\u202e").wait_for('seed "[/]\\u202e"')


@pytest.mark.parametrize(
    "command", ["TERM=dumb {} magic", "{} magic --plain", "{} magic 2>/dev/null"]
)
def test_line_mode_on_a_terminal(start, command):
    game = start(
        program=("sh", "-c", "exec env " + command.format(f"{sys.executable} -m guess_tui"))
    )
    game.wait_for("Is your number on this card?")
    game.send("\x03")
    assert game.status() == 130
    assert b"\x1b" not in game.output
    assert b"Traceback" not in game.output
