"""Reads a link, such as ?play=guess&difficulty=hard, by making a command line of it."""

from urllib.parse import parse_qsl

from guess_tui.cli import parser
from guess_tui.cli.parser import UsageError
from guess_tui.engine.text import quoted
from guess_tui.games import catalogue
from guess_tui.games.request import Request

FOR_FILES = {"lists"}
# Mail, chat and classroom sites add these to the links that pass through them.
TRACKING = ("utm_", "fbclid", "gclid", "igshid", "mc_", "authuser")
LONGEST_COMPLAINT = 200


def read(link: str) -> Request:
    """Raises UsageError."""
    pairs = parse_qsl(link, keep_blank_values=True)
    parts = {name: value for name, value in pairs if not name.startswith(TRACKING)}
    if not parts:
        return Request()
    command = parts.pop("play", "")
    commands = [item.id for item in catalogue.MENU]
    if command not in commands:
        raise UsageError(f"It needs play= and one of these: {', '.join(commands)}.")
    flags = _flags_of(command)
    if stray := [name for name in parts if name not in flags]:
        takes = ", ".join(flags) or "nothing more"
        raise UsageError(
            f"{quoted(stray[0])} does not go with play={command}, which takes {takes}."
        )
    words = [f"{flags[name]}={value}" for name, value in parts.items() if flags[name] != name]
    if bare := [value for name, value in parts.items() if flags[name] == name]:
        words += ["--", *bare]  # so that a teaser's name is never taken for a flag
    return parser.parse([command, *words]).request


def complaint(error: UsageError) -> str:
    cause = str(error)  # it may repeat a value of any length
    shown = cause if len(cause) <= LONGEST_COMPLAINT else f"{cause[:LONGEST_COMPLAINT]}..."
    return f"This link does not work. {shown[0].upper()}{shown[1:]}"


def _flags_of(command: str) -> dict[str, str]:
    """The flags that choose a game, by their names in a link."""
    flags = next((each.flags for each in catalogue.GAMES if each.item.id == command), ())
    linked = (flag for flag in flags if flag.name not in FOR_FILES)
    return {flag.name: flag.name if flag.is_bare else f"--{flag.name}" for flag in linked}
