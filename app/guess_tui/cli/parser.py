"""Parses the command line: its commands and flags, and which of them go together."""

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

HELP_WIDTH = 80  # fixed, because measuring the terminal slows the start

# The on/off flags that go with any command, each with its help.
GLOBAL_SWITCHES = {
    "--plain": translatable(
        "play with questions and answers in plain text, which a screen reader can read"
    ),
    "--no-save": translatable("play without loading or saving any games or settings"),
    "--no-aids": translatable("hide which numbers are left, and the chance of winning"),
}

# The sentences of argparse itself that a player can meet, and the plainer ones to show for them.
ARGPARSE_SENTENCES = {
    "usage: ": translatable("usage: "),
    "options": translatable("options"),
    "positional arguments": translatable("values to give"),
    "show this help message and exit": translatable("show this help and exit"),
    "argument %(argument_name)s: %(message)s": translatable("check %(argument_name)s: %(message)s"),
    "invalid choice: %(value)r (choose from %(choices)s)": translatable(
        "%(value)r is not one of these: %(choices)s"
    ),
    "the following arguments are required: %s": translatable(
        "this part of the command is missing: %s"
    ),
    "not allowed with argument %s": translatable("it cannot be used with %s"),
    "ignored explicit argument %r": translatable("it takes no value, so take out %r"),
    "expected one argument": translatable("it needs a value after it"),
    "expected at least one argument": translatable("it needs one or more values after it"),
}


def _translate_for_argparse(sentence: str) -> str:
    return tr(ARGPARSE_SENTENCES[sentence]) if sentence in ARGPARSE_SENTENCES else sentence


# argparse passes each of its sentences through its function `_`, so this replaces that function.
vars(argparse)["_"] = _translate_for_argparse


class Arguments(NamedTuple):
    """A parsed command line. A flag that was not given has the default that is written here."""

    request: Request  # the command, and the flags that choose a game
    # With any command
    plain: bool = False
    no_save: bool = False
    no_aids: bool = False
    lang: str | None = None
    # With `cards`
    liar: bool = False
    output: str | None = None
    lists_to: str | None = None
    force: bool = False  # also with `stats --export`
    # With `stats`
    json: bool = False  # also with `bot`
    reset: bool = False
    review: int | None = None
    export_to: str | None = None
    import_from: str | None = None
    # With `bot`
    file: str = ""
    new: bool = False
    step: int | None = None
    game: Sequence[str] = ()  # the command line of the game that the bot plays


class UsageError(Exception):
    """The arguments are wrong. The message says how, and `command` is the one whose help to try."""

    def __init__(self, message: str, command: str = "guess-tui") -> None:
        super().__init__(message)
        self.command = command


class Parser(argparse.ArgumentParser):
    """An ArgumentParser that raises UsageError for bad arguments, and does not exit."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            **options,
            # With defaults, a command's parser would undo a switch that came before the command.
            argument_default=argparse.SUPPRESS,
            allow_abbrev=False,  # a later flag could make an abbreviation ambiguous
            formatter_class=partial(argparse.HelpFormatter, width=HELP_WIDTH),
        )
        # Python 3.15 would add an untranslated "maybe you meant". Before 3.14 it is no keyword.
        self.suggest_on_error = False

    def error(self, message: str) -> NoReturn:
        raise UsageError(message, self.prog)


# Parsing


def parse_language_flags(argv: Sequence[str]) -> argparse.Namespace:
    """Parse only --lang and --no-save, which decide the language, and ignore everything else.

    --no-save is one of them because the player's choice of language is a saved setting.
    """
    parser = Parser(prog="guess-tui", add_help=False)
    parser.add_argument("--lang", default=None)
    parser.add_argument("--no-save", action="store_true", default=False)
    flags, _ignored = parser.parse_known_args(argv)
    return flags


def parse(argv: Sequence[str], today: date) -> Arguments:
    """Parse and check a whole command line. Raises UsageError if anything in it is wrong."""
    parsed, unknown = _build_parser(today).parse_known_args(argv)
    # After `bot FILE`, the unknown words are the command line of the game that the bot plays.
    if unknown and getattr(parsed, "command", None) != "bot":
        raise UsageError(
            tr("this part of the command is not understood: {words}", words=" ".join(unknown))
        )
    arguments = _to_arguments(parsed, bot_game=unknown)
    try:
        _check_combinations(arguments)
        day = arguments.request.date
        if day and day > today:
            raise InputError(tr("{day} is in the future: today is {today}.", day=day, today=today))
    except InputError as error:
        raise UsageError(str(error), f"guess-tui {arguments.request.command}") from None
    return arguments


def _to_arguments(parsed: argparse.Namespace, bot_game: Sequence[str]) -> Arguments:
    """Put each parsed value in the field of its name. Those with no field go into the request."""
    fields: dict[str, Any] = {}
    request_values: dict[str, Any] = {}
    for name, value in vars(parsed).items():
        if isinstance(value, list):  # one value that came as several words, as in --prices 6, 1, 9
            value = " ".join(value)
        if name in Arguments._fields:
            fields[name] = value
        else:
            request_values[name] = value
    return Arguments(request_from(request_values), game=bot_game, **fields)


def _check_combinations(arguments: Arguments) -> None:
    """Raise InputError if flags that are each valid do not go together."""
    request = arguments.request
    catalogue.check(request)  # each game checks its own flags
    is_another_deck = arguments.liar or request.max not in (None, CLASSIC_TOP)
    if arguments.lists_to and is_another_deck:
        raise InputError(
            tr(
                "--lists-to writes only the five cards for 1 to 31. It cannot be used with"
                " --liar or with another --max."
            )
        )
    if arguments.reset and arguments.no_save:
        raise InputError(tr("--reset deletes saved games, so it cannot be used with --no-save."))
    if (arguments.export_to or arguments.import_from) and arguments.no_save:
        raise InputError(
            tr("--export and --import copy saved games, so they cannot be used with --no-save.")
        )
    if request.command == catalogue.STATS.id and arguments.force and not arguments.export_to:
        raise InputError(tr("--force lets --export replace a file, so it needs --export."))
    if arguments.new and arguments.game:
        raise InputError(
            tr("--new takes only a file's name. If the name has spaces, put it in quotation marks.")
        )
    if arguments.step and (arguments.game or arguments.new):
        raise InputError(
            tr(
                "Each step has its own game, so --step cannot be used with another game or with"
                " --new."
            )
        )


def parse_step(typed: str) -> int:
    """Parse the number of a step of the lesson. Raises InputError if there is no such step."""
    from guess_tui.bot.steps import STEPS  # deferred for a quick start: only --step needs it

    return parse_number(typed, Span(1, len(STEPS)))


# Declaring the commands and their flags


def _build_parser(today: date) -> Parser:
    """Build the parser of every command. `today` gives "--date yesterday" its meaning."""
    summary = tr(
        "Number-guessing games that show why they work. To see the menu, run guess-tui"
        " with no command."
    )
    more_help = tr("Each command has its own help. For example: guess-tui guess --help")
    parser = Parser(prog="guess-tui", description=summary, epilog=more_help)
    parser.add_argument(
        "--version",
        action="version",
        version=f"guess-tui {__version__}",
        help=tr("show the version and exit"),
    )
    subparsers = parser.add_subparsers(dest="command", title=tr("commands"), metavar="COMMAND")
    command_parsers = {
        command: subparsers.add_parser(command, help=description, description=description)
        for command, description in _command_descriptions().items()
    }
    for game in catalogue.GAMES:
        for flag in game.flags_on(today):
            _add_game_flag(command_parsers[game.item.id], flag)
    _add_cards_flags(command_parsers["cards"])
    _add_stats_flags(command_parsers["stats"])
    _add_bot_flags(command_parsers["bot"])
    # Every parser gets these, so that they work both before and after the command.
    for any_parser in (parser, *command_parsers.values()):
        _add_global_flags(any_parser)
    return parser


def _command_descriptions() -> dict[str, str]:
    """Return the help of each command: those in the main menu, and two that are not in it."""
    descriptions = {
        option.id: f"{tr(option.title)}. {tr(option.description)}" for option in catalogue.MENU
    }
    descriptions["cards"] = tr("Save the card trick's cards in a file that you can print.")
    descriptions["bot"] = tr("Test a bot: a Python function that you write to play the game.")
    return descriptions


def _add_global_flags(parser: Parser) -> None:
    for switch, help_text in GLOBAL_SWITCHES.items():
        parser.add_argument(switch, action="store_true", help=tr(help_text))
    parser.add_argument(
        "--lang", metavar="CODE", help=tr("the language, such as en (English) or es (Spanish)")
    )


def _add_game_flag(parser: Parser, flag: Flag) -> None:
    """Add a flag that a game declares for itself, such as --lives or the name of a teaser."""
    options = _value_options(flag.example, flag.parse, flag.help())
    if flag.is_positional:
        options.update(nargs="?", default=None)  # it may be left out
    if flag.is_list:
        options.update(nargs="+")  # a shell cuts 6, 1, 9 into three words
    name = flag.name if flag.is_positional else f"--{flag.name}"
    parser.add_argument(name, **options)


def _add_cards_flags(parser: Parser) -> None:
    one_of = parser.add_mutually_exclusive_group()
    one_of.add_argument("--max", **_value_options(MAX.example, MAX.parse, MAX.help()))
    one_of.add_argument("--liar", action="store_true", help=tr("make the lie detector's ten cards"))
    parser.add_argument(
        "-o", "--output", **_file_options(tr("the name for the page of cards, such as cards.html"))
    )
    parser.add_argument(
        "--lists-to",
        **_value_options(
            "DIR", parse_path, tr("save the numbers of the five cards as text files in this folder")
        ),
    )
    parser.add_argument("--force", action="store_true", help=tr("replace files that already exist"))


def _add_stats_flags(parser: Parser) -> None:
    parse_game_number = partial(parse_number, allowed=Span(1, RECENT_GAMES))
    review_help = tr("show the review of a recent game (1 is the latest)")
    one_of = parser.add_mutually_exclusive_group()
    one_of.add_argument(
        "--json", action="store_true", help=tr("show the statistics as JSON, for other programs")
    )
    one_of.add_argument(
        "--reset", action="store_true", help=tr("delete every saved game (it asks you first)")
    )
    one_of.add_argument("--review", **_value_options("N", parse_game_number, review_help))
    one_of.add_argument(
        "--export", dest="export_to", **_file_options(tr("copy every saved game to a file"))
    )
    one_of.add_argument(
        "--import",
        dest="import_from",
        **_file_options(tr("add the games from a file that --export made")),
    )
    parser.add_argument("--force", action="store_true", help=tr("let --export replace a file"))


def _add_bot_flags(parser: Parser) -> None:
    parser.usage = "guess-tui bot FILE [GAME | --step N] [--json | --new]"
    parser.epilog = tr(
        "The bot plays once for every possible secret number. GAME is the command of"
        " the game to play, such as: teaser eggs --level 2"
    )
    parser.add_argument("file", **_file_options(tr("a Python file with a function called guess")))
    step_help = tr("test the bot on step N of the programming lesson, and say what to do next")
    parser.add_argument("--step", **_value_options("N", parse_step, step_help))
    one_of = parser.add_mutually_exclusive_group()
    one_of.add_argument(
        "--json", action="store_true", help=tr("show the result as JSON, for other programs")
    )
    one_of.add_argument(
        "--new", action="store_true", help=tr("create FILE, with a simple bot for you to improve")
    )


def _value_options(
    placeholder: str, parse_value: Callable[[str], object], help_text: str
) -> dict[str, Any]:
    """Return the keyword arguments of `add_argument` for a flag that takes a value.

    `parse_value` is the game's own parser, so a bad value gets the same message as in the game.
    """

    def convert(typed: str) -> object:
        try:
            return parse_value(typed)
        except InputError as error:
            raise argparse.ArgumentTypeError(error) from None

    return {"metavar": placeholder, "type": convert, "help": help_text}


def _file_options(help_text: str) -> dict[str, Any]:
    """Return the keyword arguments of `add_argument` for a flag that takes a file's name."""
    return _value_options("FILE", parse_path, help_text)
