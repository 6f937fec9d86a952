"""The report in a terminal: the board, with a mark on each secret, above the sentences."""

from collections.abc import Iterator
from math import ceil

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from guess_tui.bot.report import Report
from guess_tui.engine.text import in_rows, printable

WON, LOST, NO_SECRET = "✓", "✗", "·"
MOST_TILES, BARS, LONGEST_BAR = 100, 10, 40


def show(report: Report) -> None:
    console = Console()
    fits = report.start.rules.span.size <= MOST_TILES
    console.print(Text(printable(report.heading()), "bold"))
    console.print(*(_board if fits else _bars)(report, console.width), sep="\n")
    for text, style in report.lines():
        indent = len(text) - len(text.lstrip())  # a long line keeps it when it wraps
        line = Text(printable(text.lstrip()), style)
        console.print(Padding.indent(line, indent) if indent else line)


def _board(report: Report, width: int) -> Iterator[Text]:
    span, results = report.start.rules.span, {each.secret: each for each in report.results}
    digits, marks = max(3, len(str(span.high))), len(f"{WON}{max(report.wins, default=0)}")

    def tile(number: int) -> Text:
        if not (result := results.get(number)):
            return Text(f"{NO_SECRET:>{digits}} {'':{marks}} ", "dim")
        mark = LOST if result.fault else f"{WON}{len(result.game.turns)}"
        return Text(f"{number:>{digits}} ", "red" if result.fault else "").append(
            f"{mark:{marks}} ", "bold red" if result.fault else "green"
        )

    columns = next((n for n in (10, 5) if n * (digits + marks + 2) <= width), 2)
    for numbers in in_rows(span.numbers, columns):
        yield Text().join(map(tile, numbers))
    yield Text(f"{WON}3 means won in 3 guesses, and {LOST} means lost.", "dim")


def _bars(report: Report, width: int) -> Iterator[Text]:
    """A range that is too wide for the board, in tenths."""
    digits, size = len(str(report.start.rules.span.high)), ceil(len(report.results) / BARS)
    for results in in_rows(report.results, size):
        won = sum(not result.fault for result in results)
        label = f"{results[0].secret:>{digits}} to {results[-1].secret:>{digits}}  "
        length = max(BARS, min(LONGEST_BAR, width - len(f"{label}  {size:,} of {size:,} won")))
        full = max(won > 0, length * won // len(results))  # one win shows, and so does one loss
        bar = ("█" * full, "green"), ("░" * (length - full), "red")
        yield Text.assemble(label, *bar, f"  {won:,} of {len(results):,} won")
