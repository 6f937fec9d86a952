"""The bot command: writes a starter, or has a file judged and shows the result."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import TextIO, TypeVar

from guess_tui.bot import program
from guess_tui.bot.judge import MOST_NUMBERS, Judge, Trial
from guess_tui.bot.report import Report
from guess_tui.cli.parser import Arguments, UsageError, parse
from guess_tui.engine.reading import Refusal
from guess_tui.engine.search import Search
from guess_tui.engine.text import listed, quoted
from guess_tui.games import catalogue
from guess_tui.games.guessing.rules import custom
from guess_tui.plain import exits
from guess_tui.plain.console import is_screen, progress, say, warn
from guess_tui.session.state import State
from guess_tui.store import files

T = TypeVar("T")

SEARCHES = [entry.item.id for entry in catalogue.GAMES if entry.words]
QUIET_SECONDS = 1  # before a run shows its progress


def run(arguments: Arguments, today: Callable[[], date]) -> int:
    try:
        if arguments.new:
            return write_starter(arguments.file)
        learners = program.read(Path(os.path.expanduser(arguments.file)))  # noqa: PTH111
        start = game_in(arguments.game, today)
        with closing(Judge(learners, start).results()) as results:
            counted = with_progress(results, start.possible.size, arguments.plain)
            report = Report(learners, start, list(counted))
    except (Refusal, UsageError) as refusal:
        return exits.fail(str(refusal), status=2)
    except program.Unusable as unusable:
        warn(*unusable.args)
        return 2
    show(report, arguments)
    return 0 if report.is_best else 1


def write_starter(name: str) -> int:
    try:
        files.write_all({files.file_named(name): program.STARTER.encode()})
    except files.AlreadyThere as error:
        return exits.fail(f"{error} Leave out --new to judge it, or choose another name.")
    typed = f'"{name}"' if " " in name else name
    say(f"Wrote {name}. Open it in an editor.", f"To see it play: guess-tui bot {typed}")
    return 0


def game_in(words: Sequence[str], today: Callable[[], date]) -> Trial:
    """The game that this command line would open for a player with no saved games."""
    if not words or words[0].startswith("-"):
        words = ["guess", *words]
    if words[0] not in SEARCHES:
        raise Refusal(
            f"{quoted(words[0])} is no game in which a bot can search for a secret. Begin with"
            f" {listed(SEARCHES, 'or')}, as in: teaser eggs --level 2"
        )
    request = parse(words, today()).request
    game = catalogue.BY_COMMAND[request.command].start(request, State(today=today))
    if not game and request.command != "guess":
        raise Refusal("Say which teaser, as in: teaser eggs --level 2")
    start = Trial(game.rules, game.seed) if isinstance(game, Search) else Trial(custom(), "")
    if (size := start.rules.span.size) > MOST_NUMBERS:
        raise Refusal(f"A bot's range has at most {MOST_NUMBERS:,} numbers, not {size:,}.")
    return start


def with_progress(things: Iterable[T], total: int, plain: bool) -> Iterator[T]:
    """Count on standard error: in one place on a terminal, or else in up to ten sentences."""
    in_place = can_draw(sys.stderr) and not plain
    steps, step = 100 if in_place else 10, 0
    started = time.monotonic()
    with progress(in_place) as tell:
        for done, thing in enumerate(things, start=1):
            yield thing
            if time.monotonic() - started > QUIET_SECONDS and step < done * steps // total < steps:
                step = done * steps // total
                tell(f"Judged {done:,} of {total:,} secrets.")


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
