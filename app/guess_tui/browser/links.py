"""Reads a link, such as ?play=guess&difficulty=hard, by making a command line of it."""

import re
from datetime import date
from urllib.parse import parse_qsl, urlencode

from guess_tui.cli import parser
from guess_tui.engine.reading import Refusal
from guess_tui.engine.span import Span
from guess_tui.engine.text import quoted
from guess_tui.games import catalogue
from guess_tui.games.request import Flag, Request

FOR_FILES = {"lists"}
# Mail, chat and classroom sites add these to the links that pass through them.
TRACKING = ("utm_", "fbclid", "gclid", "igshid", "mc_", "authuser")
BROKEN = "This link does not work."
NO_BOTS = "Bots are not on the site. They run from a terminal: guess-tui bot FILE"


def read(link: str, today: date) -> Request:
    """Raises Refusal, in the link's own terms."""
    pairs = parse_qsl(link, keep_blank_values=True)
    parts = {name: value for name, value in pairs if not name.startswith(TRACKING)}
    parts.pop("plain", None)
    if not parts:
        return Request()
    command = parts.pop("play", "")
    if command == "bot":
        raise Refusal(NO_BOTS)
    commands = [item.id for item in catalogue.MENU]
    if command not in commands:
        raise Refusal(f"{BROKEN} It needs play= and one of these: {', '.join(commands)}.")
    flags = _flags_of(command, today)
    for name, value in parts.items():
        _check(command, flags, name, value)
    named = [f"--{name}={value}" for name, value in parts.items() if not flags[name].is_bare]
    bare = [value for name, value in parts.items() if flags[name].is_bare]
    try:
        return parser.parse([command, *bare, *named], today).request
    except parser.UsageError as clash:
        cause = re.sub(r"--([\w-]+)", r'"\1"', str(clash))
        raise Refusal(f"{BROKEN} {cause}") from None


def write(request: Request) -> str:
    """The link that reads as this request."""
    values = request._asdict() | dict(request.own)
    parts = {"play": request.command}
    for name in _flags_of(request.command, date.min):
        if (value := values.get(name)) is not None:
            parts[name] = f"{value.low}-{value.high}" if isinstance(value, Span) else value
    return urlencode(parts, safe=",")


def _flags_of(command: str | None, today: date) -> dict[str, Flag]:
    """The flags that choose a game, by name."""
    entry = catalogue.BY_COMMAND.get(command)
    flags = entry.flags_on(today) if entry else []
    return {flag.name: flag for flag in flags if flag.name not in FOR_FILES}


def _check(command: str, flags: dict[str, Flag], name: str, value: str) -> None:
    if name not in flags:
        takes = ", ".join(flags) or "nothing more"
        raise Refusal(
            f"{BROKEN} {quoted(name)} does not go with play={command}, which takes {takes}."
        )
    try:
        flags[name].read(value)
    except Refusal as refusal:
        raise Refusal(f'{BROKEN} Check its "{name}": {refusal}') from None
