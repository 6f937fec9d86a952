import io
import subprocess
import sys

import pytest

from guess_tui import __version__, cli

PROGRAM = [sys.executable, "-m", "guess_tui"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chess"], "'chess' is not one of these"),
        (["daily", "again"], "not understood: again"),
        (["guess", "--seed", "4", "5"], "not understood: 5"),
        (["bot"], "missing: FILE"),
        (["guess", "--range", "5-5"], "must be higher than the first"),
        (["guess", "--range", "0-1000000001"], "not allowed"),
        pytest.param(["guess", "--range", "." * 100_000 + "\nx"], "far too long", id="dots"),
        (["guess", "--lives", "0"], "from 1 to 99"),
        (["guess", "--seed", " "], "cannot be empty"),
        (["guess", "--seed", "\x1b[2J"], "\\x1b[2J"),
        (["guess", "--difficulty", "easy", "--lives", "3"], "its own range and lives"),
        (["magic", "--max", "20"], "Choose 15, 31, 63 or 100"),
        (["magic", "--lists", "x", "--max", "63"], "cannot go with --max 63"),
        (["magic", "--lists", "no\x1bwhere"], "no\\x1bwhere"),
        (["cards", "--liar", "--max", "63"], "cannot be used with --liar"),
        (["cards", "--liar", "--lists-to", "x"], "only the five cards for 1 to 31"),
    ],
)
def test_bad_arguments_name_the_cause(run, words, cause):
    result = run(*words)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_a_mistyped_command_is_refused_in_the_chosen_language(run):
    refusal = run("--lang", "es", "gues").err
    assert "'gues'" in refusal
    assert "is not one of" not in refusal


def test_version_and_help(run):
    assert run("--version") == (0, f"guess-tui {__version__}\n", "")
    assert "--difficulty" in run("guess", "--help").out


@pytest.mark.parametrize(
    "words", [["--no-save", "--plain", "daily"], ["daily", "--no-save", "--plain"]]
)
def test_switches_work_before_and_after_the_command(run, home, words):
    assert "Lives 7/7" in run(*words, typed="50\n").out
    assert not home.exists()


def test_line_mode_imports_neither_textual_nor_rich_nor_the_judge():
    script = """
import sys
from guess_tui.cli import main
for command in "daily", "magic", "reverse", "magician", "stats":
    main([command])
sys.exit(str({"textual", "rich", "guess_tui.bot"} & set(sys.modules)))
"""
    result = subprocess.run(
        [sys.executable, "-c", script], input="", capture_output=True, text=True
    )
    assert result.stderr == "set()\n"


def test_bytes_that_are_not_text_are_one_more_bad_entry():
    result = subprocess.run(
        [*PROGRAM, "magic"], input=b"\xff\ny\nn\nn\ny\ny\n", capture_output=True
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Your number is 19" in result.stdout


def test_a_closed_pipe_gives_no_traceback():
    pipe = subprocess.PIPE
    with subprocess.Popen([*PROGRAM, "magic"], stdin=pipe, stdout=pipe, stderr=pipe) as game:
        game.stdout.close()
        game.stdin.write(b"y\n" * 99)
        game.stdin.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


def test_an_endless_line_is_refused(monkeypatch, capsys):
    class Endless(io.StringIO):
        def readline(self, size):
            return "x" * size

    monkeypatch.setattr("sys.stdin", Endless())
    assert cli.main(["magic"]) == 1
    assert "is too long" in capsys.readouterr().err


def test_idle_gets_line_mode(monkeypatch):
    class Shell(io.StringIO):
        def isatty(self):
            return True

    shown = Shell()
    for name, stream in (("stdin", Shell("y\nn\nn\ny\ny\n")), ("stdout", shown), ("stderr", shown)):
        monkeypatch.setattr(sys, name, stream)
    assert cli.main(["magic"]) == 0
    assert "Your number is 19" in shown.getvalue()


@pytest.mark.parametrize("words", [["guess", "--no-save"], ["bot", "missing.py"]])
def test_garbage_collection_goes_on_once_the_program_is_up(words, tmp_path):
    code = "import gc; from guess_tui.__main__ import main; main(); print(gc.isenabled())"
    ran = subprocess.run(
        [sys.executable, "-c", code, *words], input="", capture_output=True, text=True, cwd=tmp_path
    )
    assert ran.stdout.endswith("True\n")
