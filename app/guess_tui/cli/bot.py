"""The `bot` command: writes a first bot for a learner, or judges theirs and shows the result.

A bot is a Python file with a function `guess`. The judge plays it once against every possible
secret, and the report has the results. A Trial is one such game, and `start` is that game before
its first guess. A step is one task of the programming lesson, with its own game and its own aim.
"""

import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import date
from pathlib import Path
from textwrap import wrap
from typing import TextIO

from guess_tui.bot import program
from guess_tui.bot.faults import UnplayableError
from guess_tui.bot.judge import MAX_NUMBERS, Judge, Result
from guess_tui.bot.lines import describe_fault
from guess_tui.bot.process import ProcessRunner
from guess_tui.bot.report import Report, progress_sentence
from guess_tui.bot.steps import STEPS, Step, starter
from guess_tui.bot.trial import Trial
from guess_tui.cli.parser import Arguments, UsageError, parse
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import format_count, tr
from guess_tui.engine.progress import collect_with_progress
from guess_tui.engine.search import Search
from guess_tui.engine.text import join_words, quoted
from guess_tui.games import catalogue
from guess_tui.games.guessing.rules import custom
from guess_tui.plain import exits
from guess_tui.plain.console import is_screen, progress_reporter, say, warn
from guess_tui.session.state import State
from guess_tui.store import files

# The games in which the player guesses the program's number. Only their entries have `words`.
SEARCH_COMMANDS = [entry.item.id for entry in catalogue.GAMES if entry.words]
EXAMPLE_GAME = "teaser eggs --level 2"
# How often a long run says how far it has got: by rewriting one line, or by adding a new one.
SECONDS_PER_REWRITE = 0.5
SECONDS_PER_NEW_LINE = 4
PARAGRAPH_WIDTH = 78

AIM_NOT_MET = exits.FAILURE  # the exit status of a bot that plays, but wins too little


def run(arguments: Arguments, today: Callable[[], date]) -> int:
    """Carry out the command, and return its exit status."""
    step = STEPS[arguments.step - 1] if arguments.step else None
    try:
        if arguments.new:
            return write_starter(arguments.file)
        # Path's own expanduser raises an error for a user who does not exist.
        bot = program.read(Path(os.path.expanduser(arguments.file)))  # noqa: PTH111
        start = step.start if step else game_named_by(arguments.game, today)
        report = judge(bot, start, arguments)
    except (InputError, UsageError) as error:
        return exits.fail(str(error), status=exits.BAD_INPUT)
    except UnplayableError as error:  # a fault in the bot's file stops it from playing at all
        warn(*(line.text for line in describe_fault(error.fault)))
        return exits.BAD_INPUT
    show(report, arguments)
    # Outside the lesson, the aim is to win as many secrets as a perfect player.
    met_the_aim = step.is_done_by(report) if step else report.won >= report.best_possible
    if step and not arguments.json:
        say_what_is_next(step, report, arguments.file)
    return exits.SUCCESS if met_the_aim else AIM_NOT_MET


def write_starter(file_name: str) -> int:
    """Write the lesson's first bot to a new file, and return the exit status."""
    try:
        files.write_all({files.parse_file_path(file_name): starter().encode()})
    except files.AlreadyExistsError as error:
        return exits.fail(
            f"{error} " + tr("To run it, remove --new. To start a new bot, choose another name.")
        )
    say(tr("Wrote {file}. Open it in an editor.", file=file_name))
    say_task(STEPS[0], file_name)
    return exits.SUCCESS


def say_what_is_next(step: Step, report: Report, file_name: str) -> None:
    """Give the next step's task if this step is done, or else give this one's again."""
    if not step.is_done_by(report):
        say_task(step, file_name)
        return
    say_paragraphs(f"{step.done_sentence()} {step.closing_words(report)}")
    if step.number < len(STEPS):
        next_step = STEPS[step.number]  # steps are numbered from 1, and the list from 0
        say_task(next_step, file_name)


def say_task(step: Step, file_name: str) -> None:
    """Print what the step asks for, and the command that judges it."""
    as_typed = f'"{file_name}"' if " " in file_name else file_name
    say_paragraphs(step.heading(), *step.paragraphs())
    say("", tr("To run it: {command}", command=f"guess-tui bot {as_typed} --step {step.number}"))


def say_paragraphs(*paragraphs: str) -> None:
    for paragraph in paragraphs:
        say("", *wrap(paragraph, PARAGRAPH_WIDTH))


def game_named_by(command_line: Sequence[str], today: Callable[[], date]) -> Trial:
    """Return the game that this command line would open for a player with no saved games."""
    names_no_command = not command_line or command_line[0].startswith("-")
    if names_no_command:
        command_line = ["guess", *command_line]
    if command_line[0] not in SEARCH_COMMANDS:
        raise InputError(
            tr(
                "A bot cannot play {name}. After the file's name, type {games}, as in: {example}",
                name=quoted(command_line[0]),
                games=join_words(SEARCH_COMMANDS, "or"),
                example=EXAMPLE_GAME,
            )
        )
    request = parse(command_line, today()).request
    # This is None if a player would first be asked to choose a level or a teaser.
    game = catalogue.BY_COMMAND[request.command].start(request, State(today=today))
    if isinstance(game, Search):
        # Only a day's puzzle has a fixed key. Its report must not give away the winning guesses.
        is_a_days_puzzle = game.key is not None
        start = Trial(game.rules, game.seed, hides_safe_guesses=is_a_days_puzzle)
    elif request.command == "guess":
        start = Trial(custom(), seed="")  # 1 to 100, with just enough lives for a certain win
    else:
        raise InputError(tr("Say which teaser, as in: {example}", example=EXAMPLE_GAME))
    if start.rules.span.size > MAX_NUMBERS:
        sizes = {"most": format_count(MAX_NUMBERS), "size": format_count(start.rules.span.size)}
        raise InputError(tr("A bot's range has at most {most} numbers, not {size}.", **sizes))
    return start


def judge(bot: program.Program, start: Trial, arguments: Arguments) -> Report:
    """Play the bot against every secret. A long run shows its progress on standard error."""
    rewrites_one_line = can_draw(sys.stderr) and not arguments.plain
    seconds = SECONDS_PER_REWRITE if rewrites_one_line else SECONDS_PER_NEW_LINE
    results: list[Result] = []
    with (
        closing(Judge(bot, start, ProcessRunner).results()) as games,
        progress_reporter(rewrites_one_line) as show_progress,
    ):
        for secrets_judged in collect_with_progress(games, results, seconds):
            show_progress(progress_sentence(secrets_judged, start))
    return Report(bot, start, results)


def can_draw(stream: TextIO) -> bool:
    """Return whether the stream is a terminal that can show signs such as ✓."""
    return is_screen(stream) and "utf" in stream.encoding.lower()


def show(report: Report, arguments: Arguments) -> None:
    """Print the report as JSON, as a picture with sentences, or as sentences alone."""
    if arguments.json:
        print(json.dumps(report.as_json()))
    elif can_draw(sys.stdout) and not arguments.plain:
        from guess_tui.bot import picture  # deferred, because it loads Rich, which is slow

        picture.show(report)
    else:
        say(report.heading(), *(line.text for line in report.lines()))
