"""Turns a link into a request for a game, and a request into a link.

A link is the part of an address after the question mark. Its parameters are the command line's own
flags: "play=guess&difficulty=hard" means the same as `guess-tui guess --difficulty hard`.

A request holds what was asked for: a `command` such as "guess", and a field for each flag. The
catalogue is the list of all the games, with the flags that each one takes.
"""

import re
from collections.abc import Sequence
from datetime import date
from urllib.parse import parse_qsl, urlencode

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr
from guess_tui.engine.span import Span
from guess_tui.engine.text import quoted
from guess_tui.games import catalogue
from guess_tui.games.request import Flag, Request, request_from
from guess_tui.session import languages

TERMINAL_ONLY_FLAGS = {"lists"}  # it names a folder, which a web page cannot read
# Mail, chat and classroom sites add such parameters to the links that pass through them.
TRACKING_PREFIXES = ("utm_", "fbclid", "gclid", "igshid", "mc_", "authuser")


def read(link: str, today: date) -> Request:
    """Return the request that a link makes. A link that names no game asks for the home screen.

    Raises InputError for a bad link, with a message that speaks of parameters and not of flags.
    """
    parameters = game_parameters(link)
    if not parameters:
        return Request()
    command = parameters.pop("play", "")
    commands = [option.id for option in catalogue.MENU]
    if command not in commands:
        games = ", ".join([*commands, "bot"])  # play=bot opens the lesson, which is another page
        raise _broken_link(tr("It needs play= followed by one of these: {games}.", games=games))
    flags = _flags_of(command, today)
    values = {name: _parse_value(command, flags, name, text) for name, text in parameters.items()}
    request = request_from({"command": command, **values})
    try:
        catalogue.check(request)  # that the flags go together
    except InputError as error:
        message = re.sub(r"--([\w-]+)", r'"\1"', str(error))  # --lives becomes "lives"
        raise _broken_link(message) from None
    return request


def write(request: Request) -> str:
    """Return the link that `read` turns back into this request."""
    # A flag that only one game has is not a field of its own, but is kept in `teaser_flags`.
    values = request._asdict() | dict(request.teaser_flags)
    parameters = {"play": request.command}
    for name in _flags_of(request.command, today=date.min):  # any day gives the same names
        value = values.get(name)
        if isinstance(value, Span):  # a range of numbers, written as in 1-100
            parameters[name] = f"{value.low}-{value.high}"
        elif value is not None:
            parameters[name] = value
    return urlencode(parameters, safe=",")


def game_parameters(link: str) -> dict[str, str]:
    """Return the link's parameters that say which game to open, by name.

    Tracking parameters are dropped. So are `plain` and `lang`, which go with any link and which
    assets/site/loading.js has already acted on, but a bad value of either raises InputError.
    """
    parameters = dict(parse_qsl(link, keep_blank_values=True))
    if "plain" in parameters:
        _check_choice("plain", parameters.pop("plain"), ["0", "1"])
    if "lang" in parameters:
        code = languages.code_in(parameters.pop("lang"))  # "es-MX" gives "es"
        _check_choice("lang", code, languages.codes())
    return {
        name: text for name, text in parameters.items() if not name.startswith(TRACKING_PREFIXES)
    }


def _check_choice(name: str, value: str | None, choices: Sequence[str]) -> None:
    """Raise InputError unless the value of the parameter with this name is one of the choices."""
    if value not in choices:
        listed = ", ".join(choices)
        raise _broken_link(
            tr('In the link, "{name}" must be one of these: {choices}.', name=name, choices=listed)
        )


def _flags_of(command: str | None, today: date) -> dict[str, Flag]:
    """Return the flags that a link may give with this command, by name."""
    game = catalogue.BY_COMMAND.get(command)
    if game is None:  # such as `stats`
        return {}
    flags = game.flags_on(today)
    return {flag.name: flag for flag in flags if flag.name not in TERMINAL_ONLY_FLAGS}


def _parse_value(command: str, flags: dict[str, Flag], name: str, text: str) -> object:
    """Parse one parameter with the flag of its name. Raises InputError if either one is wrong."""
    if name not in flags:
        raise _broken_link(_describe_unknown_parameter(name, command, flags))
    try:
        return flags[name].parse(text)
    except InputError as error:
        raise _broken_link(
            tr('Check "{name}" in the link: {cause}', name=name, cause=error)
        ) from None


def _describe_unknown_parameter(name: str, command: str, flags: dict[str, Flag]) -> str:
    if not flags:
        return tr(
            "{name} cannot be used with play={game}. Take it out of the link.",
            name=quoted(name),
            game=command,
        )
    return tr(
        "{name} cannot be used with play={game}. You can use these: {parts}.",
        name=quoted(name),
        game=command,
        parts=", ".join(flags),
    )


def _broken_link(cause: str) -> InputError:
    return InputError(f"{tr('This link does not work.')} {cause}")
