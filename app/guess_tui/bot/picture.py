"""The report in a terminal: the board, with a mark on each secret, above the sentences."""

from collections.abc import Iterator
from math import ceil

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from guess_tui.bot.report import LOST, NOT_PLAYED, Report
from guess_tui.engine.language import format_count, tr
from guess_tui.engine.text import in_rows, printable

NO_SECRET = "·"
STYLES = {
    "title": "bold",
    "good": "bold green",
    "fair": "bold yellow",
    "bad": "bold red",
    "print": "cyan",
    "aside": "dim",
}
MOST_TILES, BARS, LONGEST_BAR = 100, 10, 40


def show(report: Report) -> None:
    console = Console()
    fits = report.start.rules.span.size <= MOST_TILES
    console.print(Text(printable(report.heading()), "bold"))
    console.print(*(_board if fits else _bars)(report, console.width), sep="\n")
    for text, role in report.lines():
        indent = len(text) - len(text.lstrip(" "))  # a long line keeps it when it wraps
        line = Text(printable(text.lstrip(" ")), STYLES.get(role, ""))
        console.print(Padding.indent(line, indent) if indent else line)


def _board(report: Report, width: int) -> Iterator[Text]:
    span, marks = report.start.rules.span, report.marks()
    digits, widest = max(3, len(str(span.high))), max(2, *map(len, marks.values()))

    def tile(number: int) -> Text:
        mark = marks.get(number, "")
        text = Text(f"{number if mark else NO_SECRET:>{digits}} {mark:{widest}} ")
        if mark in ("", NOT_PLAYED, LOST):
            text.stylize("red" if mark == LOST else "dim")
        else:
            text.stylize("green", digits)
        return text

    columns = next((n for n in (10, 5) if n * (digits + widest + 2) <= width), 2)
    for numbers in in_rows(span.numbers, columns):
        yield Text().join(map(tile, numbers))
    yield Text(report.legend(), "dim")


def _bars(report: Report, width: int) -> Iterator[Text]:
    """A range that is too wide for the board, in tenths."""
    marks, digits = report.marks(), len(str(report.start.rules.span.high))
    size = ceil(len(marks) / BARS)
    for secrets in in_rows(list(marks), size):
        won = sum(marks[secret] not in (LOST, NOT_PLAYED) for secret in secrets)
        low, high = (f"{secret:>{digits}}" for secret in (secrets[0], secrets[-1]))
        label = tr("{low} to {high}", low=low, high=high)
        length = max(BARS, min(LONGEST_BAR, width - len(f"{label}    {_won(size, size)}")))
        full = max(won > 0, length * won // len(secrets))  # one win shows, and so does one loss
        bar = ("█" * full, "green"), ("░" * (length - full), "red")
        yield Text.assemble(label, "  ", *bar, "  ", _won(won, len(secrets)))


def _won(won: int, secrets: int) -> str:
    return tr("{won} of {all} won", won=format_count(won), all=format_count(secrets))
