"""The command line: its commands and flags, and which of them go together."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from guess_tui import __version__
from guess_tui.arguments import Arguments
from guess_tui.core import entry, levels, seeds
from guess_tui.core.cards import CLASSIC_TOP, DECK_TOPS
from guess_tui.core.refusal import Refusal
from guess_tui.core.span import Span
from guess_tui.state import RECENT_GAMES
from guess_tui.wording import menu, refusals
from guess_tui.wording.text import in_ascii

T = TypeVar("T")

SWITCHES = {
    "--plain": "use line mode: prompts and lines of plain text",
    "--no-save": "neither read nor write saved games and settings",
    "--no-aids": "start without the number line and the odds",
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
        self.exit(2, f"{self.prog}: {in_ascii(message)}\nTry '{self.prog} --help'.\n")


def parse(words: Sequence[str]) -> Arguments:
    parser = build_parser()
    arguments = parser.parse_args(words, Arguments())
    if arguments.difficulty and (arguments.range or arguments.lives):
        parser.error("--difficulty has its own range and lives. Leave it out to choose yours.")
    if arguments.lists and arguments.max != CLASSIC_TOP:
        parser.error(
            f"--lists holds the cards for 1 to 31, so it cannot go with --max {arguments.max}."
        )
    if arguments.lists_to and (arguments.liar or arguments.max != CLASSIC_TOP):
        parser.error("--lists-to writes the five cards for 1 to 31, and no other deck.")
    if arguments.reset and arguments.no_save:
        parser.error("--reset deletes saved games, so it cannot go with --no-save.")
    return arguments


def build_parser() -> Parser:
    about = "Number-guessing games that show why they work. With no command: the menu."
    parser = Parser(prog="guess-tui", description=about)
    parser.add_argument("--version", action="version", version=f"guess-tui {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def add_command(name: str, about: str) -> None:
        commands.add_parser(name, help=about, description=about)

    for item in (*menu.MAIN_GAMES, *menu.EXTRAS, menu.RESUME):
        add_command(item.command, f"{item.title}. {item.about}")
    add_command("cards", "Write the trick's cards to a file for printing.")
    add_flags(commands.choices)
    for each in (parser, *commands.choices.values()):
        for switch, about in SWITCHES.items():
            each.add_argument(switch, action="store_true", help=about)
    return parser


def add_flags(commands: dict[str, Parser]) -> None:
    guess, cards = commands["guess"], commands["cards"]
    guess.add_argument("--difficulty", type=str.lower, choices=list(levels.DIFFICULTIES))
    for command in (guess, commands["reverse"]):
        command.add_argument(
            "--range", type=checked(entry.read_range), metavar="LOW-HIGH", help="such as 1-1000"
        )
    guess.add_argument(
        "--lives",
        type=checked(entry.read_lives),
        metavar="N",
        help="1 to 99 (default: the fewest that make a win certain)",
    )
    guess.add_argument(
        "--seed", type=checked(seeds.read_seed), metavar="TEXT", help="fixes the first secret"
    )

    commands["magic"].add_argument(
        "--lists", type=path, metavar="DIR", help="play from your own five magicList files"
    )
    one_deck = cards.add_mutually_exclusive_group()
    for holder in (commands["magic"], commands["magician"], one_deck):
        holder.add_argument(
            "--max", type=int, choices=DECK_TOPS, help="the deck's highest number (default: 31)"
        )
    one_deck.add_argument("--liar", action="store_true", help="the lie detector's ten cards")
    cards.add_argument(
        "-o", "--output", type=path_as_typed, metavar="FILE", help="the HTML file to write"
    )
    cards.add_argument("--lists-to", type=path, metavar="DIR", help="write the five list files")
    cards.add_argument("--force", action="store_true", help="replace files that already exist")

    stats = commands["stats"].add_mutually_exclusive_group()
    stats.add_argument("--json", action="store_true", help="print them as JSON")
    stats.add_argument("--reset", action="store_true", help="delete every saved game; asks first")
    stats.add_argument(
        "--review",
        type=checked(lambda typed: entry.read_number(typed, Span(1, RECENT_GAMES))),
        metavar="N",
        help="print the review of a recent game (1 is the latest)",
    )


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
