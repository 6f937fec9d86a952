"""The game leaves the terminal as it found it, and suits itself to the one that it is given."""

import os
import re
import signal
import sys

import pytest

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals")

EASY = ("guess", "--difficulty", "easy", "--seed", "42")  # the secret is 65
ALTERNATE_SCREEN, MOUSE, BRACKETED_PASTE, CURSOR = 1049, 1000, 2004, 25


def is_restored(game):
    last = {int(mode): on == b"h" for mode, on in re.findall(rb"\x1b\[\?(\d+)([hl])", game.output)}
    modes = [last[mode] for mode in (ALTERNATE_SCREEN, MOUSE, BRACKETED_PASTE, CURSOR)]
    flags, typing = termios.tcgetattr(game.child.fileno())[3], termios.ECHO | termios.ICANON
    return modes == [False, False, False, True] and flags & typing == typing


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.fixture
def shell(start):
    return start(program=("bash", "--norc", "-i"), HISTFILE=os.devnull)


@pytest.mark.slow
@pytest.mark.parametrize(
    "wrapper", ["{}", "sh -c '{}; true'", "make -f /dev/null --eval 'a:; @{}'"]
)
def test_ctrl_z_gives_a_prompt_and_fg_draws_every_screen_again(shell, wrapper):
    shell.send(wrapper.format(f"{sys.executable} -m guess_tui") + "\r")
    shell.wait_for("Magic lists")
    for keys, shown in (("", "Magic lists"), ("gx50\r", "50 is too")):
        shell.send(f"{keys}\x1a")
        shell.wait_for("Stopped")
        assert shell.output.rfind(b"\x1b[?1049l") > shell.output.rfind(b"\x1b[?1049h")
        shell.send("bg; sleep 0.2; echo $((6 * 7))00\r")
        shell.wait_for("4200")
        shell.screen.reset()
        shell.send("fg\r")
        shell.wait_for(shown, "Help")
        shell.screen.reset()


def test_ctrl_z_does_no_harm_with_no_shell_to_return_to(start):
    game = start(*EASY)
    game.wait_for("Lives")
    game.send("50\r\x1a65\r")
    game.wait_for("You won")


def test_the_real_size_wins_over_the_environment(start):
    game = start(COLUMNS="120", LINES="40")
    game.wait_for("Magic lists", "Quit")
    assert "guess-tui" in game.screen.display[0]
    assert game.screen.display[-1].endswith("Quit ")


def test_resizing_in_mid_game_loses_nothing(start):
    game = start(*EASY)
    game.send("50\r6")
    game.wait_for("50 is too low")
    game.resize(40, 12)
    game.wait_until(lambda: "F1" in game.screen.display[-1] and "Quit" not in game.text)
    game.send("5\r")
    game.wait_for("50 is too low", "You won")


def test_a_killed_game_resumes_in_either_front_end(start, run):
    game = start(*EASY)
    game.send("50\r")
    game.wait_for("50 is too low")
    game.child.kill(signal.SIGKILL)
    assert "Lives 9/10" in run("resume", typed="70\n").out
    start("resume").wait_for("50 is too low", "70 is too high", "Lives 8/10")


@pytest.mark.parametrize(("value", "grey"), [("1", True), ("", False)])
def test_no_color(start, value, grey):
    game = start(*EASY, NO_COLOR=value, COLORTERM="truecolor")
    game.send("50\r")
    game.wait_for("50 is too low")
    colours = re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)", game.output)
    assert all(red == green == blue for red, green, blue in colours) is grey


def test_a_locale_that_is_not_utf8(start):
    start(PYTHONIOENCODING="ascii").wait_for("╭──")


def test_a_seed_is_shown_as_text(start):
    start("guess", "--lives", "3", "--seed", "[/]\u202e").wait_for('code "[/]\\u202e"')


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


def test_line_mode_has_line_editing(start):
    pytest.importorskip("readline")
    game = start(*EASY, "--plain")
    game.wait_for("Your guess")
    game.send("5\x1b[D2\r")
    game.wait_for("25 is too low")
