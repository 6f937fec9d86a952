"""Draws a bot's report in a terminal, in colour: a board of the secrets, and then the sentences.

A bot is a learner's program. It has played one game against each number that can be the secret.
The board has one tile for each number, with a mark that says whether the bot won that secret.
"""

from collections.abc import Iterator
from math import ceil

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from guess_tui.bot.report import LOST, NOT_PLAYED, Report
from guess_tui.engine.language import format_count, tr
from guess_tui.engine.text import in_rows, printable

STYLE_BY_ROLE = {
    "title": "bold",
    "good": "bold green",
    "fair": "bold yellow",
    "bad": "bold red",
    "print": "cyan",
    "aside": "dim",
}
NOT_A_SECRET = "·"  # stands for a number that the rules leave out, as the game Gaps does
MAX_TILES = 100  # a wider range is drawn as bars
NARROWEST_NUMBER = 3  # characters
NARROWEST_MARK = 2
BAR_COUNT = 10
SHORTEST_BAR = 10
LONGEST_BAR = 40


def show(report: Report) -> None:
    """Print the heading, the board or the bars, and each line of the report in its role's style."""
    console = Console()
    console.print(Text(printable(report.heading()), "bold"))
    draw = _board if report.start.rules.span.size <= MAX_TILES else _bars
    console.print(*draw(report, console.width), sep="\n")
    for line in report.lines():
        unindented = line.text.lstrip(" ")
        indent = len(line.text) - len(unindented)
        text = Text(printable(unindented), STYLE_BY_ROLE.get(line.role, ""))
        # As padding, the indent stays when a long line wraps.
        console.print(Padding.indent(text, indent) if indent else text)


def _board(report: Report, screen_width: int) -> Iterator[Text]:
    """Yield the rows of tiles, and then their legend."""
    span = report.start.rules.span
    marks = report.marks()
    number_width = max(NARROWEST_NUMBER, len(str(span.high)))
    mark_width = max(NARROWEST_MARK, *map(len, marks.values()))

    def tile(number: int) -> Text:
        mark = marks.get(number, "")  # such as "✓3", or "" if this number cannot be the secret
        label = number if mark else NOT_A_SECRET
        text = Text(f"{label:>{number_width}} {mark:{mark_width}} ")
        if mark == LOST:
            text.stylize("red")
        elif mark in ("", NOT_PLAYED):
            text.stylize("dim")
        else:
            text.stylize("green", start=number_width)
        return text

    columns = _columns_that_fit(len(tile(span.low)), screen_width)
    for numbers in in_rows(span.numbers, columns):
        yield Text().join(map(tile, numbers))
    yield Text(report.legend(), "dim")


def _columns_that_fit(tile_width: int, screen_width: int) -> int:
    """Return 10, 5 or 2, so that each ten numbers fill whole rows."""
    for columns in (10, 5):
        if columns * tile_width <= screen_width:
            return columns
    return 2


def _bars(report: Report, screen_width: int) -> Iterator[Text]:
    """Yield a bar for each tenth of the secrets, filled by the share of them that was won."""
    marks = report.marks()
    digits = len(str(report.start.rules.span.high))
    secrets_per_bar = ceil(len(marks) / BAR_COUNT)
    longest_score = _score(secrets_per_bar, secrets_per_bar)
    for secrets in in_rows(list(marks), secrets_per_bar):
        won = sum(marks[secret] not in (LOST, NOT_PLAYED) for secret in secrets)
        label = tr(
            "{low} to {high}", low=f"{secrets[0]:>{digits}}", high=f"{secrets[-1]:>{digits}}"
        )
        room = screen_width - len(f"{label}    {longest_score}")
        length = max(SHORTEST_BAR, min(LONGEST_BAR, room))
        filled = length * won // len(secrets)  # rounded down, so that a single loss shows
        if won and not filled:
            filled = 1  # and so that a single win does
        bar = Text.assemble(("█" * filled, "green"), ("░" * (length - filled), "red"))
        yield Text.assemble(label, "  ", bar, "  ", _score(won, len(secrets)))


def _score(won: int, secret_count: int) -> str:
    return tr("{won} of {all} won", won=format_count(won), all=format_count(secret_count))
