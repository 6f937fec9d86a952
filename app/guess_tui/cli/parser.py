"""The command line: its commands and flags, and which of them go together."""

import argparse
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple, NoReturn

from guess_tui import __version__
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.parsing import parse_number
from guess_tui.engine.span import Span
from guess_tui.games import catalogue
from guess_tui.games.cards.deck import CLASSIC_TOP
from guess_tui.games.cards.entry import MAX, parse_path
from guess_tui.games.request import Flag, Request, request_from
from guess_tui.session.state import RECENT_GAMES

SWITCHES = {
    "--plain": translatable("use line mode: prompts and lines of plain text"),
    "--no-save": translatable("neither read nor write saved games and settings"),
    "--no-aids": translatable("start without the board, the number line and the odds"),
}


ARGPARSE_SAYS = [  # its own sentences
    translatable("usage: "),
    translatable("options"),
    translatable("positional arguments"),
    translatable("show this help message and exit"),
    translatable("argument %(argument_name)s: %(message)s"),
    translatable("invalid choice: %(value)r (choose from %(choices)s)"),
    translatable("the following arguments are required: %s"),
    translatable("not allowed with argument %s"),
    translatable("ignored explicit argument %r"),
    translatable("expected one argument"),
    translatable("expected at least one argument"),
]
vars(argparse)["_"] = lambda sentence: tr(sentence) if sentence in ARGPARSE_SAYS else sentence


class Arguments(NamedTuple):
    """What the command line can say, with the value of each thing that it leaves out."""

    request: Request
    plain: bool = False
    no_save: bool = False
    no_aids: bool = False
    lang: str | None = None
    liar: bool = False
    output: str | None = None
    lists_to: str | None = None
    force: bool = False
    json: bool = False
    reset: bool = False
    review: int | None = None
    export_to: str | None = None
    import_from: str | None = None
    file: str = ""
    new: bool = False
    step: int | None = None
    game: Sequence[str] = ()  # the command line of the game that a bot plays


class UsageError(Exception):
    """The message says what is wrong with the arguments."""

    def __init__(self, message: str, command: str = "guess-tui") -> None:
        super().__init__(message)
        self.command = command


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            **options,
            argument_default=argparse.SUPPRESS,  # so that a switch counts before the command too
            allow_abbrev=False,  # a later flag could make an abbreviation ambiguous
            formatter_class=partial(argparse.HelpFormatter, width=80),  # measuring it is slow
        )
        # Python 3.15 would add an untranslated "maybe you meant". Before 3.14 it is no keyword.
        self.suggest_on_error = False

    def error(self, message: str) -> NoReturn:
        raise UsageError(message, self.prog)


def read_ahead(words: Sequence[str]) -> argparse.Namespace:
    """What decides the language, which the rest of the command line is then refused in."""
    parser = Parser(prog="guess-tui", add_help=False)
    parser.add_argument("--lang", default=None)
    parser.add_argument("--no-save", action="store_true", default=False)
    return parser.parse_known_args(words)[0]


def parse(words: Sequence[str], today: date) -> Arguments:
    known, others = build_parser(today).parse_known_args(words)
    if others and getattr(known, "command", None) != "bot":
        raise UsageError(tr("unrecognized arguments: {words}", words=" ".join(others)))
    given: dict[str, Any] = {
        name: " ".join(it) if isinstance(it, list) else it for name, it in vars(known).items()
    }
    for_the_game = {name: given.pop(name) for name in list(given) if name not in Arguments._fields}
    arguments = Arguments(request_from(for_the_game), game=others, **given)
    try:
        check(arguments)
        if (day := arguments.request.date) and day > today:
            raise InputError(tr("{day} is in the future: today is {today}.", day=day, today=today))
    except InputError as refusal:
        raise UsageError(str(refusal), f"guess-tui {arguments.request.command}") from None
    return arguments


def check(arguments: Arguments) -> None:
    request = arguments.request
    catalogue.check(request)
    if arguments.lists_to and (arguments.liar or request.max not in (None, CLASSIC_TOP)):
        raise InputError(tr("--lists-to writes the five cards for 1 to 31, and no other deck."))
    if arguments.reset and arguments.no_save:
        raise InputError(tr("--reset deletes saved games, so it cannot go with --no-save."))
    if (arguments.export_to or arguments.import_from) and arguments.no_save:
        raise InputError(
            tr("--export and --import move saved games, so they cannot go with --no-save.")
        )
    if request.command == catalogue.STATS.id and arguments.force and not arguments.export_to:
        raise InputError(tr("--force lets --export replace a file, so it needs --export."))
    if arguments.new and arguments.game:
        raise InputError(
            tr("--new takes only a file's name. Put one with spaces in quotation marks.")
        )
    if arguments.step and (arguments.game or arguments.new):
        raise InputError(tr("--step has its own game, and goes with neither another nor --new."))


def build_parser(today: date) -> Parser:
    about = tr("Number-guessing games that show why they work. With no command: the menu.")
    parser = Parser(prog="guess-tui", description=about)
    parser.add_argument(
        "--version",
        action="version",
        version=f"guess-tui {__version__}",
        help=tr("show the version and exit"),
    )
    commands = parser.add_subparsers(dest="command", title=tr("commands"), metavar="COMMAND")
    abouts = {item.id: f"{tr(item.title)}. {tr(item.description)}" for item in catalogue.MENU}
    abouts["cards"] = tr("Write the trick's cards to a file for printing.")
    abouts["bot"] = tr("Judge your own Python function on every secret.")
    for command, about in abouts.items():
        commands.add_parser(command, help=about, description=about)
    for entry in catalogue.GAMES:
        for flag in entry.flags_on(today):
            name = flag.name if flag.is_positional else f"--{flag.name}"
            commands.choices[entry.item.id].add_argument(name, **options_for(flag))
    add_cards_flags(commands.choices["cards"])
    add_stats_flags(commands.choices["stats"])
    add_bot_flags(commands.choices["bot"])
    for each in (parser, *commands.choices.values()):
        for switch, about in SWITCHES.items():
            each.add_argument(switch, action="store_true", help=tr(about))
        each.add_argument("--lang", metavar="CODE", help=tr("the language, such as en or es"))
    return parser


def takes(example: str, read: Callable[[str], object], about: str) -> dict[str, Any]:
    """Let a value be read, and refused, just like the same thing typed in the game."""

    def convert(typed: str) -> object:
        try:
            return read(typed)
        except InputError as refusal:
            raise argparse.ArgumentTypeError(refusal) from None

    return {"metavar": example, "type": convert, "help": about}


def a_file(about: str) -> dict[str, Any]:
    return takes("FILE", parse_path, about)


def options_for(flag: Flag) -> dict[str, Any]:
    bare = {"nargs": "?", "default": None} if flag.is_positional else {}
    several = {"nargs": "+"} if flag.is_list else {}  # a shell cuts 6, 1, 9 into three words
    return takes(flag.example, flag.parse, flag.help()) | bare | several


def add_cards_flags(cards: Parser) -> None:
    one_deck = cards.add_mutually_exclusive_group()
    one_deck.add_argument("--max", **options_for(MAX))
    one_deck.add_argument("--liar", action="store_true", help=tr("the lie detector's ten cards"))
    cards.add_argument("-o", "--output", **a_file(tr("the HTML file to write")))
    cards.add_argument("--lists-to", **takes("DIR", parse_path, tr("write the five list files")))
    cards.add_argument("--force", action="store_true", help=tr("replace files that already exist"))


def add_stats_flags(stats: Parser) -> None:
    place = partial(parse_number, allowed=Span(1, RECENT_GAMES))
    review = takes("N", place, tr("print the review of a recent game (1 is the latest)"))
    one_job = stats.add_mutually_exclusive_group().add_argument
    one_job("--json", action="store_true", help=tr("print them as JSON"))
    one_job("--reset", action="store_true", help=tr("delete every saved game; asks first"))
    one_job("--review", **review)
    one_job("--export", dest="export_to", **a_file(tr("write every saved game to a file")))
    one_job("--import", dest="import_from", **a_file(tr("add the games of an exported file")))
    stats.add_argument("--force", action="store_true", help=tr("let --export replace a file"))


def add_bot_flags(bot: Parser) -> None:
    bot.usage = "guess-tui bot FILE [GAME | --step N] [--json | --new]"
    bot.epilog = tr("GAME is a game's own command line, such as: teaser eggs --level 2")
    bot.add_argument("file", **a_file(tr("a Python file with a function called guess")))
    step = takes("N", parse_step, tr("judge a step of the lesson, and say what comes next"))
    bot.add_argument("--step", **step)
    one_job = bot.add_mutually_exclusive_group().add_argument
    one_job("--json", action="store_true", help=tr("print the result as JSON"))
    one_job("--new", action="store_true", help=tr("write a starter to FILE"))


def parse_step(typed: str) -> int:
    from guess_tui.bot.steps import STEPS

    return parse_number(typed, Span(1, len(STEPS)))
