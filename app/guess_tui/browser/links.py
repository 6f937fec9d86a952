"""Reads a link, such as ?play=guess&difficulty=hard, with the command line's own flags."""

import re
from datetime import date
from urllib.parse import parse_qsl, urlencode

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.span import Span
from guess_tui.engine.text import quoted
from guess_tui.games import catalogue
from guess_tui.games.request import Flag, Request, request_from
from guess_tui.session import languages

FOR_FILES = {"lists"}
# Mail, chat and classroom sites add these to the links that pass through them.
TRACKING = ("utm_", "fbclid", "gclid", "igshid", "mc_", "authuser")
BROKEN = translatable("This link does not work.")


def read(link: str, today: date) -> Request:
    """Raises InputError, in the link's own terms."""
    parts = parts_of(link)
    if not parts:
        return Request()
    command = parts.pop("play", "")
    commands = [item.id for item in catalogue.MENU]
    if command not in commands:
        raise broken(
            tr("It needs play= and one of these: {games}.", games=", ".join([*commands, "bot"]))
        )
    flags = _flags_of(command, today)
    values = {name: _value(command, flags, name, typed) for name, typed in parts.items()}
    request = request_from({"command": command, **values})
    try:
        catalogue.check(request)
    except InputError as clash:
        raise broken(re.sub(r"--([\w-]+)", r'"\1"', str(clash))) from None
    return request


def parts_of(link: str) -> dict[str, str]:
    """Those that say what to open. Raises InputError if one that is about the page is wrong."""
    parts = dict(parse_qsl(link, keep_blank_values=True))
    if "lang" in parts:
        parts["lang"] = languages.code_in(parts["lang"]) or ""
    # These go with any link, and assets/site/loading.js acts on them.
    for name, values in {"plain": ["0", "1"], "lang": languages.codes()}.items():
        if parts.pop(name, values[0]) not in values:
            choices = ", ".join(values)
            raise broken(
                tr('Its "{name}" must be one of these: {choices}.', name=name, choices=choices)
            )
    return {name: value for name, value in parts.items() if not name.startswith(TRACKING)}


def broken(cause: str) -> InputError:
    return InputError(f"{tr(BROKEN)} {cause}")


def write(request: Request) -> str:
    """The link that reads as this request."""
    values = request._asdict() | dict(request.teaser_flags)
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


def _value(command: str, flags: dict[str, Flag], name: str, typed: str) -> object:
    if name not in flags:
        places = {"name": quoted(name), "game": command, "parts": ", ".join(flags)}
        raise broken(
            tr("{name} does not go with play={game}, which takes {parts}.", **places)
            if flags
            else tr("{name} does not go with play={game}, which takes nothing more.", **places)
        )
    try:
        return flags[name].parse(typed)
    except InputError as refusal:
        raise broken(tr('Check its "{name}": {cause}', name=name, cause=refusal)) from None
