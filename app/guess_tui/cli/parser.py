"""The command line: its commands and flags, and which of them go together."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from guess_tui import __version__
from guess_tui.engine import reading, refusals
from guess_tui.engine.refusal import Refusal
from guess_tui.engine.request import Request
from guess_tui.engine.span import Span
from guess_tui.games import catalogue, menu
from guess_tui.games.cards.deck import CLASSIC_TOP, DECK_TOPS
from guess_tui.games.listing import load
from guess_tui.session.arguments import Arguments, UsageError
from guess_tui.session.state import RECENT_GAMES

T = TypeVar("T")


def checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """Let a flag be read, and refused, just like the same thing typed in the game."""

    def convert(typed: str) -> T:
        try:
            return read(typed)
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(refusals.explain(refusal)) from None

    return convert


def path_as_typed(typed: str) -> str:
    if not typed:  # Path would take it for the current folder
        raise argparse.ArgumentTypeError("the path is empty")
    return typed


def path(typed: str) -> Path:
    return Path(path_as_typed(typed))


def value(name: str, read: Callable[[str], object], about: str) -> dict[str, Any]:
    return {"metavar": name, "type": checked(read), "help": about}


SWITCHES = {
    "--plain": "use line mode: prompts and lines of plain text",
    "--no-save": "neither read nor write saved games and settings",
    "--no-aids": "start without the board, the number line and the odds",
}
GAME_FLAGS: dict[str, dict[str, Any]] = {
    "--difficulty": {"type": str.lower, "choices": list(menu.DIFFICULTIES)},
    "--range": value("LOW-HIGH", reading.read_range, "such as 1-30"),
    "--lives": value(
        "N", reading.read_lives, "1 to 99 (default: the fewest that make a win certain)"
    ),
    "--seed": value("TEXT", reading.read_seed, "fixes the first secret, or puzzle"),
    "name": {
        "nargs": "?",
        "default": None,
        "type": str.lower,
        "metavar": "NAME",
        "help": f"{', '.join(menu.TEASERS)} or today (default: a list of them)",
    },
    "--level": value("N", reading.read_level, "1, 2 or 3 (default: the first not yet solved)"),
    "--lists": value("DIR", path, "play from your own five magicList files"),
    "--max": {"type": int, "choices": DECK_TOPS, "help": "the deck's highest number (default: 31)"},
}


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            **options,
            argument_default=argparse.SUPPRESS,  # so that a switch counts before the command too
            allow_abbrev=False,  # a later flag could make an abbreviation ambiguous
            formatter_class=partial(argparse.HelpFormatter, width=80),  # measuring it is slow
        )

    def error(self, message: str) -> NoReturn:
        raise UsageError(message, self.prog)


def parse(words: Sequence[str]) -> Arguments:
    given = vars(build_parser().parse_args(words))
    request = Request(**{name: given.pop(name) for name in Request._fields if name in given})
    arguments = Arguments(request, **given)
    for listing in catalogue.GAMES:
        is_checked = listing.item.id == request.command and listing.objection
        if is_checked and (objection := load(listing.objection)(request)):
            raise UsageError(objection, f"guess-tui {request.command}")
    if request.difficulty and (request.range or request.lives):
        raise UsageError("--difficulty has its own range and lives. Leave it out to choose yours.")
    if arguments.lists and request.max != CLASSIC_TOP:
        raise UsageError(
            f"--lists holds the cards for 1 to 31, so it cannot go with --max {request.max}."
        )
    if arguments.lists_to and (arguments.liar or request.max != CLASSIC_TOP):
        raise UsageError("--lists-to writes the five cards for 1 to 31, and no other deck.")
    if arguments.reset and arguments.no_save:
        raise UsageError("--reset deletes saved games, so it cannot go with --no-save.")
    return arguments


def build_parser() -> Parser:
    about = "Number-guessing games that show why they work. With no command: the menu."
    parser = Parser(prog="guess-tui", description=about)
    parser.add_argument("--version", action="version", version=f"guess-tui {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    abouts = {item.id: f"{item.name.title}. {item.name.about}" for item in catalogue.items()}
    abouts["cards"] = "Write the trick's cards to a file for printing."
    for command, about in abouts.items():
        commands.add_parser(command, help=about, description=about)
    for listing in catalogue.GAMES:
        for flag in listing.flags:
            commands.choices[listing.item.id].add_argument(flag, **GAME_FLAGS[flag])
    add_other_flags(commands.choices["cards"], commands.choices["stats"])
    for each in (parser, *commands.choices.values()):
        for switch, about in SWITCHES.items():
            each.add_argument(switch, action="store_true", help=about)
    return parser


def add_other_flags(cards: Parser, stats: Parser) -> None:
    one_deck = cards.add_mutually_exclusive_group()
    one_deck.add_argument("--max", **GAME_FLAGS["--max"])
    one_deck.add_argument("--liar", action="store_true", help="the lie detector's ten cards")
    cards.add_argument("-o", "--output", **value("FILE", path_as_typed, "the HTML file to write"))
    cards.add_argument("--lists-to", **value("DIR", path, "write the five list files"))
    cards.add_argument("--force", action="store_true", help="replace files that already exist")

    one_job = stats.add_mutually_exclusive_group()
    one_job.add_argument("--json", action="store_true", help="print them as JSON")
    one_job.add_argument("--reset", action="store_true", help="delete every saved game; asks first")
    place = partial(reading.read_number, allowed=Span(1, RECENT_GAMES))
    one_job.add_argument(
        "--review", **value("N", place, "print the review of a recent game (1 is the latest)")
    )
