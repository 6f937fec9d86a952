"""What each guess would have needed at one turn, as a table that wraps."""

from itertools import groupby

from textual.content import Content

from guess_tui.engine.language import tr
from guess_tui.engine.review import TurnReview, worst_case_of
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.text import in_rows
from guess_tui.tui.widgets.label import CROSS, TICK, lines

MOST_ONE_BY_ONE = 20  # of more guesses, neighbours that need the same share a column


def needs_table(words: SearchWords, mark: TurnReview, width: int) -> Content:
    turn, prices = mark.turn, words.prices()
    guesses = sorted({*range(turn.before.low, turn.before.high + 1), turn.guess})

    def need(guess: int) -> tuple[str, str]:
        if mark.is_best_hidden and guess != turn.guess:
            return "?", "$muted"
        total = worst_case_of(words.rules, turn, guess).total
        if total is None:
            return CROSS
        return (
            (f"{TICK[0]}{total}", f"bold {TICK[1]}")
            if total <= mark.budget_left
            else (str(total), "")
        )

    def column(guess: int) -> object:
        return guess if len(guesses) <= MOST_ONE_BY_ONE or guess == turn.guess else need(guess)

    columns = []
    for first, *others in (run for _, run in groupby(guesses, column)):
        name = f"{first}-{others[-1]}" if others else str(first)
        style = "bold reverse $primary" if first == turn.guess else "bold"
        price = [(prices[first], "$accent")] if prices else []
        columns.append([(name, style), *price, need(first)])
    labels = [tr("guess"), *[tr("price")] * bool(prices), tr("needs")]
    margin = max(map(len, labels))
    across = 1 + max(3, *(len(text) for cells in columns for text, _ in cells))
    rows = []
    for block in in_rows(columns, max(1, (width - margin) // across)):
        for label, cells in zip(labels, zip(*block, strict=True), strict=True):
            padded = (part for cell in cells for part in (" " * (across - len(cell[0])), cell))
            rows.append(Content.assemble((label.ljust(margin), "$muted"), *padded))
        rows.append(Content())
    return lines(rows[:-1])
