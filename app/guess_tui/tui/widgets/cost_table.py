"""A review's table of the guesses that could have been made at one turn, and what each needed.

What a guess needs is its worst-case cost: the lives or coins that a sure win takes, starting with
that guess. It gets a tick if the player had that much, and a cross if no amount would do.

`reviewed` is the turn, with the best guess and the `budget_left` (lives or coins) before it.
`words` has the game's rules and its sentences. In some games each number has its own price.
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
MAX_COLUMNS = 12  # a longer table keeps only the part around the player's guess and the best one
COLUMNS_ON_EACH_SIDE = 1  # of those two guesses
NARROWEST_CELL = 3
HIDDEN = StyledText("?", "$muted")
LEFT_OUT = StyledText("…", "$muted")

Column = list[StyledText]  # its cells, from the top


def cost_table(words: SearchWords, reviewed: TurnReview, width: int) -> Content:
    """Draw a caption, a column for each guess, and a legend of the signs that the columns have."""
    labels = [tr("guess"), tr("needs")]
    if words.prices():
        labels.insert(1, tr("price"))
    groups = _shortened(_guesses_by_column(words, reviewed), reviewed)
    columns = [
        _column(words, reviewed, guesses) if guesses else [LEFT_OUT] * len(labels)
        for guesses in groups
    ]
    caption = tr(words.UNIT.needed, turn=reviewed.turn.number)
    legend = _legend(words, reviewed, costs=[column[-1] for column in columns])
    return join_lines([caption, _wrapped_table(labels, columns, width), *legend])


def _column(words: SearchWords, reviewed: TurnReview, guesses: list[int]) -> Column:
    """Return the cells for these guesses: their numbers, any price, and what each needs."""
    first = guesses[0]
    name = f"{first}-{guesses[-1]}" if len(guesses) > 1 else str(first)
    was_played = first == reviewed.turn.guess
    column = [StyledText(name, "bold reverse $primary" if was_played else "bold")]
    if prices := words.prices():
        column.append(StyledText(prices[first], "$accent"))
    return [*column, _cost_cell(words, reviewed, first)]


def _legend(words: SearchWords, reviewed: TurnReview, costs: list[StyledText]) -> list[Content]:
    budget = words.UNIT.amount(reviewed.budget_left)
    meanings = {
        TICK: tr("With {budget}, this guess can win.", budget=budget),
        CROSS: tr(words.SUDDEN_LOSS),
        HIDDEN: tr("I hide this until you solve the puzzle."),
    }
    return [
        Content.assemble(sign, " ", (meaning, "$muted"))
        for sign, meaning in meanings.items()
        if any(cost.text.startswith(sign.text) for cost in costs)
    ]


def _shortened(groups: list[list[int]], reviewed: TurnReview) -> list[list[int]]:
    """Cut a long table down to the columns that matter. An empty group stands for each cut."""
    if len(groups) <= MAX_COLUMNS:
        return groups
    main_guesses = {reviewed.turn.guess, reviewed.best}
    main_places = [place for place, guesses in enumerate(groups) if main_guesses & set(guesses)]
    kept: list[list[int]] = []
    for place, guesses in enumerate(groups):
        if any(abs(place - main) <= COLUMNS_ON_EACH_SIDE for main in main_places):
            kept.append(guesses)
        elif not kept or kept[-1]:  # neighbours that are left out share one empty group
            kept.append([])
    return kept


def _guesses_by_column(words: SearchWords, reviewed: TurnReview) -> list[list[int]]:
    """Group the guesses into columns. The guess that was played always has one to itself."""
    turn = reviewed.turn
    guesses = sorted({*range(turn.before.low, turn.before.high + 1), turn.guess})

    def column_key(guess: int) -> object:
        stands_alone = len(guesses) <= MAX_ONE_BY_ONE or guess == turn.guess
        return guess if stands_alone else _cost_cell(words, reviewed, guess)

    return [list(neighbours) for _, neighbours in groupby(guesses, column_key)]


def _cost_cell(words: SearchWords, reviewed: TurnReview, guess: int) -> StyledText:
    """Return what a guess needs: with a tick if it was affordable, or a cross if nothing wins."""
    if reviewed.is_best_hidden and guess != reviewed.turn.guess:
        return HIDDEN  # it would give away a puzzle that is not solved yet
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
