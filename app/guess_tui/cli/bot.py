"""The bot command: writes a starter, or has a file judged and shows the result."""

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
from guess_tui.bot.faults import Unusable
from guess_tui.bot.judge import MOST_NUMBERS, Judge, Result, Trial
from guess_tui.bot.process import Process
from guess_tui.bot.report import Report, judged, told
from guess_tui.bot.steps import STEPS, Step, starter
from guess_tui.cli.parser import Arguments, UsageError, parse
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import format_count, tr
from guess_tui.engine.progress import collect_with_progress
from guess_tui.engine.search import Search
from guess_tui.engine.text import join_words, quoted
from guess_tui.games import catalogue
from guess_tui.games.guessing.rules import custom
from guess_tui.plain import exits
from guess_tui.plain.console import is_screen, progress, say, warn
from guess_tui.session.state import State
from guess_tui.store import files

SEARCHES = [entry.item.id for entry in catalogue.GAMES if entry.words]
EXAMPLE = "teaser eggs --level 2"
SECONDS_IN_PLACE, SECONDS_A_LINE = 0.5, 4  # between two counts of a long run
WIDTH = 78


def run(arguments: Arguments, today: Callable[[], date]) -> int:
    step = STEPS[arguments.step - 1] if arguments.step else None
    try:
        if arguments.new:
            return write_starter(arguments.file)
        learners = program.read(Path(os.path.expanduser(arguments.file)))  # noqa: PTH111
        report = judge(learners, step.start if step else game_in(arguments.game, today), arguments)
    except (InputError, UsageError) as refusal:
        return exits.fail(str(refusal), status=2)
    except Unusable as unusable:
        warn(*(line.text for line in told(unusable.fault)))
        return 2
    show(report, arguments)
    is_done = step.is_done_by(report) if step else report.is_best
    if step and not arguments.json:
        say_what_is_next(step, is_done, arguments.file)
    return 0 if is_done else 1


def write_starter(name: str) -> int:
    try:
        files.write_all({files.file_named(name): starter().encode()})
    except files.AlreadyThere as error:
        return exits.fail(f"{error} " + tr("Leave out --new to judge it, or choose another name."))
    say(tr("Wrote {file}. Open it in an editor.", file=name))
    set_task(STEPS[0], name)
    return 0


def say_what_is_next(step: Step, is_done: bool, file: str) -> None:
    if is_done:
        say_paragraphs(" ".join(step.ending()))
    for coming in STEPS[step.number - 1 + is_done :][:1]:
        set_task(coming, file)


def set_task(step: Step, file: str) -> None:
    typed = f'"{file}"' if " " in file else file
    say_paragraphs(step.heading(), *step.paragraphs())
    say("", tr("To run it: {command}", command=f"guess-tui bot {typed} --step {step.number}"))


def say_paragraphs(*paragraphs: str) -> None:
    for paragraph in paragraphs:
        say("", *wrap(paragraph, WIDTH))


def game_in(words: Sequence[str], today: Callable[[], date]) -> Trial:
    """The game that this command line would open for a player with no saved games."""
    if not words or words[0].startswith("-"):
        words = ["guess", *words]
    if words[0] not in SEARCHES:
        raise InputError(
            tr(
                "{name} is no game in which a bot can search for a secret. Begin with {games}, as"
                " in: {example}",
                name=quoted(words[0]),
                games=join_words(SEARCHES, "or"),
                example=EXAMPLE,
            )
        )
    request = parse(words, today()).request
    game = catalogue.BY_COMMAND[request.command].start(request, State(today=today))
    if not game and request.command != "guess":
        raise InputError(tr("Say which teaser, as in: {example}", example=EXAMPLE))
    start = Trial(custom(), "")
    if isinstance(game, Search):
        start = Trial(game.rules, game.seed, holds_back=game.key is not None)
    if start.rules.span.size > MOST_NUMBERS:
        sizes = {"most": format_count(MOST_NUMBERS), "size": format_count(start.rules.span.size)}
        raise InputError(tr("A bot's range has at most {most} numbers, not {size}.", **sizes))
    return start


def judge(learners: program.Program, start: Trial, arguments: Arguments) -> Report:
    """A long run is counted on standard error: in one place on a terminal, or else in lines."""
    in_place = can_draw(sys.stderr) and not arguments.plain
    results: list[Result] = []
    with closing(Judge(learners, start, Process).results()) as games, progress(in_place) as tell:
        for done in collect_with_progress(
            games, results, SECONDS_IN_PLACE if in_place else SECONDS_A_LINE
        ):
            tell(judged(done, start))
    return Report(learners, start, results)


def can_draw(stream: TextIO) -> bool:
    return is_screen(stream) and "utf" in stream.encoding.lower()


def show(report: Report, arguments: Arguments) -> None:
    if arguments.json:
        print(json.dumps(report.as_json()))
    elif can_draw(sys.stdout) and not arguments.plain:
        from guess_tui.bot import picture

        picture.show(report)
    else:
        say(report.heading(), *(line.text for line in report.lines()))
