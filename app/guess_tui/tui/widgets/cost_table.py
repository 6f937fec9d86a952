"""A review's table of every guess that could have been made at one turn, and what each needed.

What a guess needs is its worst-case cost: the lives or coins that a sure win takes, starting with
that guess. It gets a tick if the player had that much, and a cross if no amount would do.
"""

from itertools import groupby

from textual.content import Content

from guess_tui.engine.language import tr
from guess_tui.engine.review import TurnReview, worst_case_of
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.text import in_rows
from guess_tui.tui.widgets.label import join_lines
from guess_tui.tui.widgets.rows import StyledText
from guess_tui.tui.widgets.signs import CROSS, TICK

MAX_ONE_BY_ONE = 20  # with more guesses than this, neighbours that need the same share a column
NARROWEST_CELL = 3

Column = list[StyledText]  # its cells, from the top


def cost_table(words: SearchWords, reviewed: TurnReview, width: int) -> Content:
    """Draw a column for each guess: the number, its price if it has one, and what it needed."""
    prices = words.prices()
    columns = []
    for guesses in _guesses_by_column(words, reviewed):
        first = guesses[0]
        name = f"{first}-{guesses[-1]}" if len(guesses) > 1 else str(first)
        was_played = first == reviewed.turn.guess
        column = [StyledText(name, "bold reverse $primary" if was_played else "bold")]
        if prices:
            column.append(StyledText(prices[first], "$accent"))
        column.append(_cost_cell(words, reviewed, first))
        columns.append(column)
    labels = [tr("guess"), tr("price"), tr("needs")] if prices else [tr("guess"), tr("needs")]
    return _wrapped_table(labels, columns, width)


def _guesses_by_column(words: SearchWords, reviewed: TurnReview) -> list[list[int]]:
    """Group the guesses into columns. The guess that was played always has one to itself."""
    turn = reviewed.turn
    guesses = sorted({*range(turn.before.low, turn.before.high + 1), turn.guess})

    def column_key(guess: int) -> object:
        stands_alone = len(guesses) <= MAX_ONE_BY_ONE or guess == turn.guess
        return guess if stands_alone else _cost_cell(words, reviewed, guess)

    return [list(neighbours) for _, neighbours in groupby(guesses, column_key)]


def _cost_cell(words: SearchWords, reviewed: TurnReview, guess: int) -> StyledText:
    if reviewed.is_best_hidden and guess != reviewed.turn.guess:
        return StyledText("?", "$muted")  # it would give away a puzzle that is not solved yet
    cost = worst_case_of(words.rules, reviewed.turn, guess).total
    if cost is None:
        return CROSS
    if cost <= reviewed.budget_left:
        return StyledText(f"{TICK.text}{cost}", f"bold {TICK.style}")
    return StyledText(str(cost))


def _wrapped_table(labels: list[str], columns: list[Column], width: int) -> Content:
    """Draw the columns beside their rows' labels. Those that do not fit go in a block below."""
    label_width = max(map(len, labels))
    longest_cell = max(len(cell.text) for column in columns for cell in column)
    column_width = 1 + max(NARROWEST_CELL, longest_cell)
    columns_per_block = max(1, (width - label_width) // column_width)
    lines: list[Content] = []
    for block in in_rows(columns, columns_per_block):
        if lines:
            lines.append(Content())
        rows = zip(*block, strict=True)
        for label, cells in zip(labels, rows, strict=True):
            parts: list[str | StyledText] = [StyledText(label.ljust(label_width), "$muted")]
            for cell in cells:
                parts += [" " * (column_width - len(cell.text)), cell]
            lines.append(Content.assemble(*parts))
    return join_lines(lines)
